"""Minimax for one 3 x 3 board. A set of squares is a mask, with bit n for square n."""

from array import array

from ..compat import const, micropython, ptr16, ptr32
from ..games.classic.rules import LINES
from ..games.game import EMPTY, O, X

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from .search import Search

_WIN = const(10)  # plus the plies left unsearched, so that a quicker win is worth more
_UNBOUNDED = const(99)

_LINES = array("H", [1 << a | 1 << b | 1 << c for a, b, c in LINES])


def choose(search: "Search", squares: "Sequence[int]", depth: int) -> "Iterator[None]":
    """Set `search.move` to one of the best of nine `squares`, looking `depth` plies ahead.

    The marks need not have come in turn, and a DRAWN square is of use to neither player.
    """
    marks = [0, 0, 0, 0]
    for square in range(9):
        marks[squares[square]] |= 1 << square
    mine, theirs = (marks[O], marks[X]) if len(search.moves) % 2 else (marks[X], marks[O])
    if marks[EMPTY] == 511:
        depth = min(depth, 6)  # the last plies find the same draw, in four times as long
    tally = array("i", [search.positions])

    best = -_UNBOUNDED
    equals: "list[int]" = []
    for square in range(9):
        if squares[square] == EMPTY:
            # The window starts just under `best`, so that a tie is told from a worse move.
            value = _value_of(1 << square, mine, theirs, marks[EMPTY], depth, best - 1, tally)
            if value > best:
                best, equals = value, []
            if value == best:
                equals.append(square)
            yield
    search.move = search.dice.choice(equals)
    search.positions, search.depth, search.value = tally[0], depth, best


def _value_of(
    move: int, mine: int, theirs: int, empty: int, depth: int, alpha: int, tally: "array[int]"
) -> int:
    if move & _completing(mine):
        return _WIN + depth
    return -_minimax(theirs, mine | move, empty ^ move, depth - 1, -_UNBOUNDED, -alpha, tally)


@micropython.viper
def _completing(marks: int) -> int:
    """The squares that would make three in a row of `marks`."""
    lines = ptr16(_LINES)
    squares = 0
    for index in range(8):
        missing = lines[index] & (marks ^ 511)
        if missing & (missing - 1) == 0:
            squares |= missing
    return squares


@micropython.viper
def _minimax(
    mine: int, theirs: int, empty: int, depth: int, alpha: int, beta: int, tally: object
) -> int:
    count = ptr32(tally)
    count[0] += 1
    if depth == 0 or empty == 0:
        return 0
    if int(_completing(mine)) & empty:
        return _WIN + depth
    moves = int(_completing(theirs)) & empty  # any move but a block loses at once
    if moves == 0:
        moves = empty
    if beta > _WIN + depth - 2:
        beta = _WIN + depth - 2  # no quicker win is left
    while moves and alpha < beta:
        move = moves & (0 - moves)
        moves ^= move
        reply = _minimax(theirs, mine | move, empty ^ move, depth - 1, 0 - beta, 0 - alpha, tally)
        if 0 - int(reply) > alpha:
            alpha = 0 - int(reply)
    return alpha
