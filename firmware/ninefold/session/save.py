"""A session as bytes, and back. Reading refuses any session that cannot be."""

from struct import unpack

from .auto import Auto
from .ladder import Progress
from .save_format import (
    AUTO,
    HELPED,
    IDENTITY,
    LADDER,
    MOVES,
    NAME,
    NEWCOMER,
    NOBODY,
    OPENING,
    PROGRESS,
    RULE,
    SETTINGS,
    SIDES,
    TALLIES,
    WAITING,
    field,
    fields_in,
    numbers_in,
    raw_field,
    require,
    seal,
    tallies_field,
    unseal,
)
from .session import BRIGHTEST, STRONGEST_GUIDES, Session
from .table import BEHIND, OPPONENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .table import Table


def encode(session: Session) -> bytes:
    settings = session.current, session.muted, session.brightness, session.guides
    waiting = b"" if session.waiting is None else raw_field(WAITING, bytes(session.waiting))
    parts = [field(SETTINGS, *settings), waiting, session.unknown]
    if session.newcomer:
        parts.append(raw_field(NEWCOMER, b""))
    if session.helped:
        parts.append(raw_field(HELPED, b""))
    for table in session.tables:
        parts += game_fields(table, table.opponent, table.ended_against)
        progress = table.progress.numbers
        parts.append(field(LADDER, *progress) if any(progress) else b"")
        parts += tallies_field(table.tallies), table.unknown
    return seal(parts)


def game_fields(table: "Table", opponent: int, ended_against: "int | None") -> "list[bytes]":
    """The fields of the game on the board. The first two tell it from any other."""
    game = table.game
    rival = NOBODY if ended_against is None else ended_against
    rule = table.option_on, game.option_on
    return [
        raw_field(NAME, game.name.encode()),
        field(IDENTITY, table.seed, table.serial),
        field(SIDES, opponent, table.opener, table.person == "O", rival, table.counts),
        field(RULE, *rule) if any(rule) else b"",
        field(OPENING, table.openings, game.given) if table.openings or game.given else b"",
        raw_field(AUTO, table.auto.pack()),
        raw_field(MOVES, bytes(game.moves)),
    ]


def decode(data: bytes, draw_seed: "Callable[[], int]") -> Session:
    """The session in `data`, or a ValueError that says why it cannot be used."""
    version, body = unseal(data)
    if version == 1:
        from .save_version_1 import upgrade  # seldom needed, so it is dropped with the screen

        body = upgrade(body)
    session = Session(draw_seed)
    session.newcomer = False
    names = [table.game.name.encode() for table in session.tables]
    order: "list[int]" = []  # the index of each table that has been read
    current, waiting = 0, None
    for tag, content in fields_in(body):
        if tag == NAME:
            require(content in names, "it holds a game that this version lacks")
            require(names.index(content) not in order, "it holds a game twice")
            order.append(names.index(content))
        elif order:
            _read(session.tables[order[-1]], tag, content)
        elif tag == SETTINGS:
            current, muted, session.brightness, session.guides = numbers_in(tag, content)
            require(muted <= 1 and session.brightness <= BRIGHTEST)
            require(session.guides <= STRONGEST_GUIDES)
            session.muted = bool(muted)
        elif tag == NEWCOMER:
            session.newcomer = True
        elif tag == HELPED:
            session.helped = 1
        elif tag == WAITING:
            waiting = content
        else:
            session.unknown += raw_field(tag, content)
    require(current < len(order))
    session.current = order[current]
    for table in session.tables:
        require(bool(table.result) or (table.ended_against is None and table.counts))
        require(table.game.given <= len(table.game.moves))
    session.waiting = None
    if waiting is not None:
        require(all(place < len(order) for place in waiting) and len(set(waiting)) == len(waiting))
        session.waiting = [order[at] for at in waiting if session.tables[order[at]].result]
    return session


def _read(table: "Table", tag: int, content: bytes) -> None:
    if tag == IDENTITY:
        table.seed, table.serial = numbers_in(tag, content)
    elif tag == SIDES:
        table.opponent, table.opener, second, rival, counts = numbers_in(tag, content)
        require(table.opponent < OPPONENTS and (rival < OPPONENTS or rival == NOBODY))
        require(table.opener <= BEHIND and second <= 1 and counts <= 1)
        table.person, table.counts = "XO"[second], bool(counts)
        table.ended_against = None if rival == NOBODY else rival
    elif tag == RULE:
        coming, this = numbers_in(tag, content)
        require(max(coming, this) == 1 and table.game.option is not None)
        table.option_on = bool(coming)
        table.game.option_on = bool(this)
    elif tag == OPENING:
        table.openings, table.game.given = numbers_in(tag, content)
    elif tag == AUTO:
        table.auto = Auto.unpack(content)
    elif tag == LADDER:
        table.progress = Progress(*numbers_in(tag, content))
    elif tag == PROGRESS:
        table.progress = Progress.from_short_ladder(*numbers_in(tag, content))
    elif tag == TALLIES:
        played = int.from_bytes(content[:2], "little")
        places = [at for at in range(3 * OPPONENTS) if played >> (at // 3) & 1]
        require(played < 1 << OPPONENTS and len(content) == 2 + 2 * len(places))
        for at, count in zip(places, unpack("<" + "H" * len(places), content[2:])):
            table.tallies[at] = count
    elif tag == MOVES:
        for move in content:
            table.play(move)  # IllegalMove is a ValueError
    else:
        table.unknown += raw_field(tag, content)
