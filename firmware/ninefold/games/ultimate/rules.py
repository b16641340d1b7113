"""Ultimate Tic-Tac-Toe. Boards, and the squares within a board, count 0 to 8 in reading order."""

from ..classic.rules import outcome, three_in_a_row
from ..game import BOARD_OF, CELLS_OF, DRAWN, EMPTY, SQUARE_OF, Game, O, Option, X

__all__ = ["BOARD_OF", "CELLS_OF", "SQUARE_OF", "Ultimate"]


class Ultimate(Game):
    """Nine local boards. The square just played names the board in which the opponent plays.

    With `most_boards`, a game that ends with no line goes to whoever has won more boards.
    """

    name = "ultimate"
    size = 9
    emblem = "xox oxo xox"
    option = Option("Most boards", "... x.o x.o", "x.. x.o x.o")
    has_lesson = has_puzzles = True

    def __init__(self, most_boards: bool = False) -> None:
        super().__init__()
        self.option_on = most_boards
        self.boards = bytearray(9)  # EMPTY while open, then X, O or DRAWN

    @property
    def most_boards(self) -> bool:
        return self.option_on

    @property
    def forced_board(self) -> "int | None":
        """The board in which the next move must be played, or None on a free move."""
        if not self.moves:
            return None
        board = SQUARE_OF[self.moves[-1]]
        return None if self.boards[board] else board

    def undo(self) -> None:
        if self.moves:
            self.boards[BOARD_OF[self.moves[-1]]] = EMPTY  # it was open, or it took no move
        super().undo()

    def winning_cells(self) -> "list[int]":
        """Every cell of the three boards in a row, or of all the boards that won by their count."""
        won = three_in_a_row(self.boards)
        if not won and self.result in ("X", "O"):
            winner = self._leader()
            won = tuple(board for board in range(9) if self.boards[board] == winner)
        return [cell for board in won for cell in CELLS_OF[board]]

    def closed_a_board(self) -> bool:
        return bool(self.boards[BOARD_OF[self.moves[-1]]])

    def final_count(self) -> "tuple[int, int] | None":
        if not (self.result and self.most_boards) or three_in_a_row(self.boards):
            return None
        owners = list(self.boards)
        return owners.count(X), owners.count(O)

    def __str__(self) -> str:
        rows = [f"{r[:5]} | {r[6:11]} | {r[12:]}" for r in super().__str__().split("\n")]
        return "\n------+-------+------\n".join("\n".join(rows[r : r + 3]) for r in (0, 3, 6))

    def _result_after(self, move: int) -> int:
        board = BOARD_OF[move]
        cells = self.cells
        self.boards[board] = outcome([cells[cell] for cell in CELLS_OF[board]])
        verdict = outcome(self.boards) if self.boards[board] else EMPTY
        return self._leader() if verdict == DRAWN and self.most_boards else verdict

    def _leader(self) -> int:
        """Who has won more boards: X, O, or DRAWN if neither has."""
        lead = sum((owner == X) - (owner == O) for owner in self.boards)
        return X if lead > 0 else O if lead < 0 else DRAWN

    def _open_cells(self) -> "list[int]":
        cells, boards, forced = self.cells, self.boards, self.forced_board
        if forced is not None:
            return [cell for cell in CELLS_OF[forced] if not cells[cell]]
        return [cell for cell in range(81) if not (cells[cell] or boards[BOARD_OF[cell]])]

    def _objection(self, move: int) -> "str | None":
        objection = super()._objection(move)
        if objection:
            return objection
        if self.forced_board not in (None, BOARD_OF[move]):
            return "that is not the board you were sent to"
        if self.boards[BOARD_OF[move]]:
            return "that board is closed"
        return None
