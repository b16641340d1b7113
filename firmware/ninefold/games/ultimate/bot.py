"""The Ultimate bot: plain tic-tac-toe at level 1, and the kernel's search above it."""

from ...compat import const
from ..classic.bot import choose
from ..classic.rules import outcome
from ..game import BOARD_OF, CELLS_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ...engine.search import Search
    from .kernels.search import Search as Kernel

DEEPEST = const(63)  # plies, which is what fits a hash entry

# Level: the budget of work, the most plies, and the noise in 256ths of a logit.
_LEVELS = {
    2: (0, 2, 1900),
    3: (4_000, 3, 720),
    4: (10_500, 4, 320),
    5: (15_000, DEEPEST, 150),
    6: (58_000, DEEPEST, 72),
    7: (420_000, DEEPEST, 28),
    8: (6_100_000, DEEPEST, 6),
}
_WORK_PER_MS = const(3130)
_SET_UP_MS = const(7)
_WORK_PER_EFFORT = const(50)
# The tables are learnt from games with random moves in them, where a lead is worth less than in
# earnest play. This many 16ths make up for it, under the usual rule and under most boards.
_CONFIDENCE = const((22, 29))


def think(search: "Search") -> "Iterator[None]":
    if search.level == 1:
        yield from _play_tic_tac_toe(search)
    else:
        yield from deepen(search, *_LEVELS[search.level])


def analyse(search: "Search") -> "Iterator[None]":
    if (yield from deepen(search, (search.budget_ms - _SET_UP_MS) * _WORK_PER_MS)):
        search.prove(search.value)
    else:
        search.estimate(search.value * _CONFIDENCE[search.option_on] // 16)


def deepen(
    search: "Search", work: int, plies: int = DEEPEST, noise: int = 0, selective: bool = True
) -> "Generator[None, None, bool]":
    """Answer the search, misjudging each move by up to `noise`. True if its value is proven."""
    kernel: "Kernel" = search.block.kernel("ultimate", "search")
    kernel.set_up(search.tell_moves(kernel), search.option_on)
    for count, cell in enumerate(search.legal if noise else ()):
        kernel.misjudge(cell, search.dice.below(noise + 1))
        if count % 9 == 8:
            yield
    yield
    yield from kernel.deepen(work, plies, selective, search.effort * _WORK_PER_EFFORT)
    search.take_answer(kernel)
    return bool(kernel.solved)


def _play_tic_tac_toe(search: "Search") -> "Iterator[None]":
    """Play each board as a game of its own, blind to where that sends the opponent."""
    cells = search.cells
    boards = [bytes(cells[cell] for cell in board) for board in CELLS_OF]
    board = BOARD_OF[search.legal[0]]
    yield
    if any(BOARD_OF[cell] != board for cell in search.legal):
        yield from choose(search, [outcome(squares) for squares in boards], 9)
        board = search.move
    yield from choose(search, boards[board], 9)
    search.move = CELLS_OF[board][search.move]
