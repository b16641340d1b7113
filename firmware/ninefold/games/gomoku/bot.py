"""The Gomoku bot: a ladder of priorities at level 1, and alpha-beta over threats above it."""

from ...compat import const
from ...engine.search import PROVEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ...engine.search import Search
    from .kernels.search import Search as Kernel

MOST_PLIES = const(27)  # whose depth fits a hash entry

# Level: the arguments of `deepen`, which are work, plies, fours, noise, forks and contempt.
_LEVELS = {
    2: (30_000, 1, 0, 2300, False, 0),
    3: (60_000, 2, 0, 850, False, 0),
    4: (100_000, 2, 1, 310, False, 0),
    5: (150_000, 3, 4, 235, True, 4),
    6: (250_000, MOST_PLIES, 4, 130, True, 4),
    7: (700_000, MOST_PLIES, 8, 60, True, 4),
    8: (11_100_000, MOST_PLIES, 8, 3, True, 4),
}
_WORK_PER_MS = const(5780)
_SET_UP_MS = const(6)
_WORK_PER_EFFORT = const(74)

_CENTRE = const(40)
_FEW_CELLS = const(8)  # so few are searched to the end, which can prove a draw


def think(search: "Search") -> "Iterator[None]":
    kernel = yield from set_up(search)
    if not search.moves:
        search.move = _CENTRE
    elif search.level > 1:
        if not kernel.must_block:
            yield from deepen(search, kernel, *_LEVELS[search.level])
    elif not kernel.rung:
        search.move = search.dice.choice((yield from _beside_stones(search.cells, search.legal)))


def analyse(search: "Search") -> "Iterator[None]":
    kernel = yield from set_up(search)
    work = (search.budget_ms - _SET_UP_MS) * _WORK_PER_MS
    yield from deepen(search, kernel, work, selective=len(search.legal) > _FEW_CELLS)
    if abs(search.value) > PROVEN or kernel.solved:
        search.prove(search.value)
    else:
        # With care, a small lead is drawn more often than it was in training.
        search.estimate(search.value * min(abs(search.value), 256) // 256)


def set_up(search: "Search") -> "Generator[None, None, Kernel]":
    """Lay the position out, and answer with a move from the highest rung of the ladder."""
    kernel: "Kernel" = search.block.kernel("gomoku", "search")
    count = kernel.set_up(search.tell_moves(kernel))
    search.move = search.dice.choice(kernel.choices[:count])
    search.value, search.positions = kernel.value, 1
    yield
    return kernel


def deepen(
    search: "Search",
    kernel: "Kernel",
    work: int,
    plies: int = MOST_PLIES,
    fours: int = 8,
    noise: int = 0,
    forks: bool = True,
    contempt: int = 0,
    selective: bool = True,
) -> "Iterator[None]":
    """Improve on the ladder's move, unless that is known to be right.

    It looks `fours` in a row beyond `plies`, and errs by up to `noise` 256ths of a logit. With
    `forks` it knows a win by two threats on sight, and `contempt` makes it play for a win.
    """
    if search.value or kernel.solved:
        return
    key = (search.dice.below(30000) << 15) | search.dice.below(30000)
    kernel.set_style(key, noise, forks, contempt, selective)
    yield from kernel.deepen(search.move, work, plies, fours, search.effort * _WORK_PER_EFFORT)
    search.take_answer(kernel)


def _beside_stones(cells: bytes, empty: bytes) -> "Generator[None, None, list[int]]":
    """The bottom rung: those of the `empty` cells that touch a stone."""
    near = []
    for cell in empty:
        left = cell - (cell % 9 > 0)
        right = cell + (cell % 9 < 8) + 1
        for row in (-9, 0, 9):
            if left + row >= 0 and any(cells[left + row : right + row]):
                near.append(cell)
                break
        if cell % 9 == 8:
            yield
    return near
