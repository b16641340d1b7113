"""A session as bytes, and back. docs/saves.md describes the format."""

from binascii import crc32
from struct import pack

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .session import Session
    from .table import Table

_MAGIC = b"NINE"
_VERSION = const(2)
_CHECKSUM_BYTES = const(4)
NOBODY = const(255)  # as the opponent of a finished game: the same as of the next

# The tags. Each field after a NAME belongs to that game.
SETTINGS, NAME, IDENTITY, SIDES, RULE, AUTO, PROGRESS, TALLIES, MOVES = b"CGISRAPTM"
LAYOUTS = {SETTINGS: "<4B", IDENTITY: "<IH", SIDES: "<5B", RULE: "<2B", PROGRESS: "<H"}


def encode(session: "Session") -> bytes:
    settings = session.current, session.muted, session.brightness, session.guides
    parts = [field(SETTINGS, *settings), session.unknown]
    for table in session.tables:
        parts += game_fields(table, table.opponent, table.ended_against)
        parts += field(PROGRESS, table.progress), tallies_field(table.tallies), table.unknown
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
        raw_field(AUTO, table.auto.pack()),
        raw_field(MOVES, bytes(game.moves)),
    ]


def tallies_field(tallies: "Sequence[int]") -> bytes:
    """Only the opponents that have been played: a small save costs fewer erases."""
    played, scores = 0, b""
    for opponent in range(len(tallies) // 3):
        score = tallies[3 * opponent : 3 * opponent + 3]
        if any(score):
            played |= 1 << opponent
            scores += pack("<3H", *score)
    return raw_field(TALLIES, pack("<H", played) + scores)


def field(tag: int, *numbers: int) -> bytes:
    return raw_field(tag, pack(LAYOUTS[tag], *numbers))


def raw_field(tag: int, content: bytes) -> bytes:
    return bytes((tag, len(content))) + content


def seal(fields: "list[bytes]") -> bytes:
    data = _MAGIC + bytes((_VERSION,)) + b"".join(fields)
    return data + pack("<I", crc32(data))


def decode(data: bytes, draw_seed: "Callable[[], int]") -> "Session":
    """The session in `data`, or a ValueError that says why it cannot be used."""
    start, end = len(_MAGIC) + 1, len(data) - _CHECKSUM_BYTES
    require(end > start and data.startswith(_MAGIC), "it is not a save")
    version, body = data[start - 1], data[start:end]
    require(version <= _VERSION, "it is from a newer version")
    require(data[end:] == pack("<I", crc32(data[:end])), "its checksum is wrong")
    require(version > 0)
    if version == 1:
        from .save_1 import upgrade

        body = upgrade(body)

    from .restore import restore  # only now: the Pico drops it once it has started

    return restore(body, draw_seed)


def require(condition: bool, complaint: str = "it holds an impossible value") -> None:
    if not condition:
        raise ValueError(complaint)
