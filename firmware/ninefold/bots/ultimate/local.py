"""Level 1: plays each board as ordinary tic-tac-toe, blind to where that sends the opponent."""

from ...games.classic.rules import outcome
from ...games.ultimate.rules import BOARD_OF, CELLS_OF
from .. import three

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..search import Search


def think(search: "Search") -> "Iterator[None]":
    cells = search.cells
    boards = [bytes(cells[cell] for cell in board) for board in CELLS_OF]
    board = BOARD_OF[search.legal[0]]
    yield
    if any(BOARD_OF[cell] != board for cell in search.legal):
        yield from three.choose(search, [outcome(squares) for squares in boards], 9)
        board = search.move
    yield from three.choose(search, boards[board], 9)
    search.move = CELLS_OF[board][search.move]
