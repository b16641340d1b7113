"""The tic-tac-toe bot: minimax, deeper at each level."""

from ...compat import const
from ..game import EMPTY, O, X

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...engine.search import Search
    from .kernels.search import Search as Kernel

# Plies by level. One takes a win, two blocks, three forks, four sees a fork coming, six is perfect.
_DEPTHS = const((1, 2, 3, 4, 6, 7, 8, 9))


def think(search: "Search") -> "Iterator[None]":
    return choose(search, search.cells, _DEPTHS[search.level - 1])


def analyse(search: "Search") -> "Iterator[None]":
    """Solve the position, whatever the budget."""
    yield from choose(search, search.cells, 9)
    search.prove(search.value)


def choose(search: "Search", squares: "Sequence[int]", depth: int) -> "Iterator[None]":
    """Set `search.move` to one of the best of nine `squares`, looking `depth` plies ahead.

    The marks need not have come in turn, and a DRAWN square is of use to neither player.
    """
    kernel: "Kernel" = search.block.kernel("classic", "search")
    marks = [0, 0, 0, 0]
    for square in range(9):
        marks[squares[square]] |= 1 << square
    mine, theirs = (marks[O], marks[X]) if len(search.moves) % 2 else (marks[X], marks[O])
    if marks[EMPTY] == 0o777:
        depth = min(depth, 6)  # the last plies find the same draw, in four times as long

    best = -99
    equals: "list[int]" = []
    for square in range(9):
        if squares[square] == EMPTY:
            # The window starts just under `best`, so that a tie is told from a worse move.
            value = kernel.value_of(1 << square, mine, theirs, marks[EMPTY], depth, best - 1)
            search.positions += kernel.positions
            if value > best:
                best, equals = value, []
            if value == best:
                equals.append(square)
            yield
    search.move = search.dice.choice(equals)
    search.depth, search.value = depth, best
