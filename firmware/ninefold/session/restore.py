"""Makes a session from the fields of a save, and refuses any that cannot be."""

from struct import calcsize, unpack

from . import save
from .auto import Auto
from .save import LAYOUTS, NOBODY, raw_field, require
from .session import BRIGHTEST, STRONGEST_GUIDES, Session
from .table import BEHIND, OPPONENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .table import Table


def restore(body: bytes, draw_seed: "Callable[[], int]") -> Session:
    session = Session(draw_seed)
    names = [table.game.name.encode() for table in session.tables]
    order: "list[int]" = []  # the index of each table that has been read
    current = 0
    for tag, content in _fields(body):
        if tag == save.NAME:
            require(content in names, "it holds a game that this version lacks")
            require(names.index(content) not in order)
            order.append(names.index(content))
        elif order:
            _read(session.tables[order[-1]], tag, content)
        elif tag == save.SETTINGS:
            current, muted, session.brightness, session.guides = _numbers(tag, content)
            require(muted <= 1 and session.brightness <= BRIGHTEST)
            require(session.guides <= STRONGEST_GUIDES)
            session.muted = bool(muted)
        else:
            session.unknown += raw_field(tag, content)
    require(current < len(order))
    session.current = order[current]
    for table in session.tables:
        require(bool(table.result) or (table.ended_against is None and table.counts))
    return session


def _fields(body: bytes) -> "Iterator[tuple[int, bytes]]":
    at = 0
    while at < len(body):
        require(at + 2 <= len(body) and at + 2 + body[at + 1] <= len(body))
        yield body[at], body[at + 2 : at + 2 + body[at + 1]]
        at += 2 + body[at + 1]


def _numbers(tag: int, content: bytes) -> "tuple[int, ...]":
    require(len(content) == calcsize(LAYOUTS[tag]))
    return unpack(LAYOUTS[tag], content)


def _read(table: "Table", tag: int, content: bytes) -> None:
    if tag == save.IDENTITY:
        table.seed, table.serial = _numbers(tag, content)
    elif tag == save.SIDES:
        table.opponent, table.opener, second, rival, counts = _numbers(tag, content)
        require(table.opponent < OPPONENTS and (rival < OPPONENTS or rival == NOBODY))
        require(table.opener <= BEHIND and second <= 1 and counts <= 1)
        table.person, table.counts = "XO"[second], bool(counts)
        table.ended_against = None if rival == NOBODY else rival
    elif tag == save.RULE:
        coming, this = _numbers(tag, content)
        require(max(coming, this) == 1 and table.game.option is not None)
        table.option_on = bool(coming)
        table.game.option_on = bool(this)
    elif tag == save.AUTO:
        table.auto = Auto.unpack(content)
    elif tag == save.PROGRESS:
        (table.progress,) = _numbers(tag, content)
    elif tag == save.TALLIES:
        played = int.from_bytes(content[:2], "little")
        places = [at for at in range(3 * OPPONENTS) if played >> (at // 3) & 1]
        require(played < 1 << OPPONENTS and len(content) == 2 + 2 * len(places))
        for at, count in zip(places, unpack("<" + "H" * len(places), content[2:])):
            table.tallies[at] = count
    elif tag == save.MOVES:
        for move in content:
            table.play(move)  # IllegalMove is a ValueError
    else:
        table.unknown += raw_field(tag, content)
