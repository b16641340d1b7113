"""The tic-tac-toe bot: minimax, deeper at each level."""

from ..compat import const
from . import three

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .search import Search

# Plies by level. One takes a win, two blocks, three forks, four sees a fork coming, six is perfect.
_DEPTHS = const((1, 2, 3, 4, 6, 7, 8, 9))


def think(search: "Search") -> "Iterator[None]":
    return three.choose(search, search.cells, _DEPTHS[search.level - 1])


def judge(search: "Search") -> "Iterator[None]":
    """Solve the position, whatever the budget."""
    yield from three.choose(search, search.cells, 9)
    search.prove(search.value)
