"""Reads a save of version 1, by rewriting it as today's fields."""

from struct import calcsize, unpack_from

from .save_format import (
    IDENTITY,
    MOVES,
    NAME,
    NOBODY,
    SETTINGS,
    SIDES,
    field,
    raw_field,
    require,
    tallies_field,
)
from .table import AUTO, TWO_PLAYERS

_RECORD = "<3BI27HB"  # opponent, opener, person is O, seed, tallies, number of moves


def upgrade(body: bytes) -> bytes:
    """`body` is what stands between the version and the checksum."""
    require(len(body) >= 4)
    current, muted, brightness, count = body[:4]
    fields, at = [field(SETTINGS, current, muted, brightness, 0)], 4
    for _ in range(count):
        require(at < len(body) and at + 1 + body[at] + calcsize(_RECORD) <= len(body))
        name = body[at + 1 : at + 1 + body[at]]
        at += 1 + len(name)
        numbers = unpack_from(_RECORD, body, at)
        opponent, opener, second, seed = numbers[:4]
        require(opponent < AUTO and second <= 1)
        at += calcsize(_RECORD) + numbers[-1]
        fields += (
            raw_field(NAME, name),
            field(IDENTITY, seed, 0),
            # Between two players, X had the first colour and the first place in the score.
            field(SIDES, opponent, opener, second and opponent != TWO_PLAYERS, NOBODY, 1),
            tallies_field(numbers[4:-1]),
            raw_field(MOVES, body[at - numbers[-1] : at]),
        )
    require(at == len(body))
    return b"".join(fields)
