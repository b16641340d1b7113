"""What stones along a line could become, as tables that are compiled into the kernel.

The opponent's stones cut a line into stretches, and on a line of nine at most one of them has room
for five. A *shape* is that stretch as a number: a bit for each own stone, under a 1 that marks the
length. So `.XX.X.` is 0b1_010110, read from the low bit up. Shapes below 32 are dead.

A shape's *rank* says how near it is to five. A cell's *prospect* on a line is the rank, less two,
to which a stone there would raise the shape. It is 0 for less than an open two, or for no rise.

A cell's *code*, for one player, is its four prospects as octal digits. Its *kind* numbers the same
prospects without their order, from 0 for none, so that a higher kind has a higher best one.
Its *grade* is a rougher number, from the best two alone.

A player's *life* is what they have to attack with: each five that they have begun and can still
make, and each cell where two of their prospects cross.
"""

from functools import cache
from itertools import combinations
from math import comb

SHAPES = 1024
SHORTEST = 1 << 5  # the least shape with room for five

# Ranks. The best stone that can be added raises a shape by two, so gaps need no special case.
OPEN_TWO = 3  # and a three is 4
OPEN_THREE = 5
FOUR = 6
OPEN_FOUR = 7  # two ways to make five
FIVE = 8

# The first kind that makes:
MAKES_TWO_OPEN_THREES = 25
MAKES_FOUR = 35
MAKES_ATTACK = 36  # a four, and on another line something from which more fours can follow
MAKES_FOUR_AND_OPEN_THREE = 45
MAKES_DOUBLE_FOUR = 55  # two ways to make five, on one line or two
MAKES_FIVE = 56
KINDS = 57
GRADES = 12

# A player's *threats* count the cells of these sorts, in six bits each. No count can overflow, so
# one comparison tells the most urgent threat.
HAS_FOUR = 1
HAS_ATTACK = 1 << 6
HAS_FORK = 1 << 12  # an open three with a four or with another
HAS_DOUBLE_FOUR = 1 << 18
HAS_FIVE = 1 << 24
FOUR_COUNT = 63 * HAS_FOUR
ATTACK_COUNT = 63 * HAS_ATTACK

FIVE_LIFE = (0, 4, 13, 26, 26, 26)  # by the stones that it has so far

# The lines that have room for five: rows, columns, falling diagonals, rising diagonals.
LINES = 36
FIRST_CELLS = (*range(0, 81, 9), *range(9), 36, 27, 18, 9, *range(5), *range(4, 9), 17, 26, 35, 44)
STEPS = (1,) * 9 + (9,) * 9 + (10,) * 9 + (8,) * 9
LENGTHS = (9,) * 18 + (5, 6, 7, 8, 9, 8, 7, 6, 5) * 2


@cache
def _rank(shape: int) -> int:
    if "11111" in f"{shape:b}"[1:]:
        return FIVE
    empty = [place for place in range(shape.bit_length() - 1) if not shape >> place & 1]
    raised = [_rank(shape | 1 << place) for place in empty]
    return OPEN_FOUR if raised.count(FIVE) > 1 else max([2, *raised]) - 2


def _prospects(shape: int) -> int:
    """An octal digit for each cell of the shape."""
    raised = [_rank(shape | 1 << place) for place in range(shape.bit_length() - 1)]
    least = max(_rank(shape) + 1, OPEN_TWO)
    return sum((rank - 2) << 3 * place for place, rank in enumerate(raised) if rank >= least)


def _kind(code: int) -> int:
    digits = sorted(code >> shift & 7 for shift in (0, 3, 6, 9))
    if digits[-1] >= FIVE - 2:
        return MAKES_FIVE
    lesser_sets = sum(comb(digit + place, place + 1) for place, digit in enumerate(digits))
    return min(lesser_sets, MAKES_DOUBLE_FOUR)


def _threats(kind: int) -> int:
    forks = kind >= MAKES_FOUR_AND_OPEN_THREE or MAKES_TWO_OPEN_THREES <= kind < MAKES_FOUR
    return (
        HAS_FOUR * (kind >= MAKES_FOUR)
        + HAS_ATTACK * (kind >= MAKES_ATTACK)
        + HAS_FORK * forks
        + HAS_DOUBLE_FOUR * (kind >= MAKES_DOUBLE_FOUR)
        + HAS_FIVE * (kind == MAKES_FIVE)
    )


def _grade(kind: int) -> int:
    *_, second, best = sorted(KIND_OF.index(kind) >> shift & 7 for shift in (0, 3, 6, 9))
    return min(comb(min(best, 4) + 1, 2) + second + (best > 4), GRADES - 1)


def _shape_life(shape: int) -> int:
    stones = f"{shape:b}"[1:]
    return sum(FIVE_LIFE[stones[at : at + 5].count("1")] for at in range(len(stones) - 4))


def _kind_life(kind: int) -> int:
    prospects = [min(KIND_OF.index(kind) >> shift & 7, 3) for shift in (0, 3, 6, 9)]
    return 3 * sum(one * other for one, other in combinations(prospects, 2)) // 2


def _crossings() -> tuple[int, ...]:
    crossings = [LINES] * (4 * 81)
    for line in range(LINES):
        for place in range(LENGTHS[line]):
            crossings[4 * (FIRST_CELLS[line] + place * STEPS[line]) + line // 9] = place << 8 | line
    return tuple(crossings)


RANK_OF = tuple(map(_rank, range(SHAPES)))
PROSPECTS_OF = tuple(map(_prospects, range(SHAPES)))
KIND_OF = tuple(map(_kind, range(0o6666 + 1)))  # by code
THREATS_OF = tuple(map(_threats, range(KINDS)))
GRADE_OF = tuple(map(_grade, range(KINDS)))
SHAPE_LIFE = tuple(map(_shape_life, range(SHAPES)))
KIND_LIFE = tuple(map(_kind_life, range(KINDS)))
# For the four lines through each cell: (its place on the line << 8) | the line. A diagonal that is
# too short is line number LINES.
CROSSINGS = _crossings()
