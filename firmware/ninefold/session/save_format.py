"""What every save is made of: fields, sealed with a checksum. See docs/saves.md."""

from binascii import crc32
from struct import calcsize, pack, unpack

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

MAGIC = b"NINE"
_VERSION = const(2)
_FIRST_FIELD = const(5)  # after the magic and the version
_CHECKSUM_BYTES = const(4)
NOBODY = const(255)  # as the opponent of a finished game: the same as of the next

# The tags. Each field after a NAME belongs to that game.
SETTINGS, WAITING, NAME, IDENTITY, SIDES, RULE, AUTO, PROGRESS, TALLIES, MOVES = b"CWGISRAPTM"
LADDER = ord("L")
NEWCOMER = ord("N")  # holds nothing, and is there only while the board invites to the lesson
HELPED = ord("H")  # holds nothing, and is there only while the setting is on
OPENING = ord("O")
LAYOUTS = {
    SETTINGS: "<4B",
    IDENTITY: "<IH",
    SIDES: "<5B",
    RULE: "<2B",
    OPENING: "<2B",
    LADDER: "<BHB",
    PROGRESS: "<H",
}


def field(tag: int, *numbers: int) -> bytes:
    return raw_field(tag, pack(LAYOUTS[tag], *numbers))


def raw_field(tag: int, content: bytes) -> bytes:
    return bytes((tag, len(content))) + content


def tallies_field(tallies: "Sequence[int]") -> bytes:
    """Only the opponents that have been played: a small save costs fewer erases."""
    played, scores = 0, b""
    for opponent in range(len(tallies) // 3):
        score = tallies[3 * opponent : 3 * opponent + 3]
        if any(score):
            played |= 1 << opponent
            scores += pack("<3H", *score)
    return raw_field(TALLIES, pack("<H", played) + scores)


def fields_in(body: bytes) -> "Iterator[tuple[int, bytes]]":
    at = 0
    while at < len(body):
        require(at + 2 <= len(body) and at + 2 + body[at + 1] <= len(body))
        yield body[at], body[at + 2 : at + 2 + body[at + 1]]
        at += 2 + body[at + 1]


def numbers_in(tag: int, content: bytes) -> "tuple[int, ...]":
    require(len(content) == calcsize(LAYOUTS[tag]))
    return unpack(LAYOUTS[tag], content)


def seal(fields: "list[bytes]") -> bytes:
    data = MAGIC + bytes((_VERSION,)) + b"".join(fields)
    return data + pack("<I", crc32(data))


def unseal(data: bytes) -> "tuple[int, bytes]":
    """The version, and what stands between it and the checksum."""
    end = len(data) - _CHECKSUM_BYTES
    require(end > _FIRST_FIELD and data.startswith(MAGIC), "it is not a save")
    version = data[len(MAGIC)]
    require(version <= _VERSION, "it is from a newer version")
    require(_is_sealed_at(data, end), "its checksum is wrong")
    require(version > 0)
    return version, data[_FIRST_FIELD:end]


def save_at_start(data: bytes) -> bytes:
    """The save that `data` starts with, up to the first field that a true checksum follows."""
    end = _FIRST_FIELD
    while end + _CHECKSUM_BYTES < len(data):
        end += 2 + data[end + 1]
        if _is_sealed_at(data, end):
            return data[: end + _CHECKSUM_BYTES]
    return b""


def _is_sealed_at(data: bytes, end: int) -> bool:
    return data[end : end + _CHECKSUM_BYTES] == pack("<I", crc32(data[:end]))


def require(condition: bool, complaint: str = "it holds an impossible value") -> None:
    if not condition:
        raise ValueError(complaint)
