"""Free-style Gomoku on 9 x 9."""

from ..game import DRAWN, EMPTY, Game, O, Option, X

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # rows down, columns right
OPENINGS = 128  # lines of the file, after its heading
OPENINGS_FILE = __file__[: __file__.rindex("rules.")] + "openings.txt"


def _starts(down: int, right: int) -> int:
    """X | O in the byte of each cell from which five cells in this direction fit on the board."""
    fits = (cell // 9 + 4 * down < 9 and 0 <= cell % 9 + 4 * right < 9 for cell in range(81))
    return int.from_bytes(bytes(X | O if fit else EMPTY for fit in fits), "little")


# For each direction: the bits from one cell to the next, and where a five can start.
_WINDOWS = tuple((8 * (down * 9 + right), _starts(down, right)) for down, right in DIRECTIONS)


class Gomoku(Game):
    """Five or more in a row win.

    With `sharp_openings`, `give_opening` lays six stones that leave X an edge.
    """

    name = "gomoku"
    size = 9
    emblem = "..o .o. o.."
    option = Option("Sharp openings", "... .x. ...", "xo. .xo o.x")
    has_lesson = has_puzzles = favours_opener = True

    def __init__(self, sharp_openings: bool = False) -> None:
        super().__init__()
        self.option_on = sharp_openings

    def give_opening(self, number: int) -> None:
        if not self.option_on:
            return
        with open(OPENINGS_FILE, "rb") as file:
            for _ in range(1 + number % OPENINGS):
                file.readline()
            for move in file.readline().split():
                self.play(int(move))
        self.given = len(self.moves)

    def winning_cells(self) -> "list[int]":
        return self._five_through(self.moves[-1]) if self.moves else []

    def is_dead(self) -> bool:
        """Whether every five cells in a line hold both colours."""
        if len(self.moves) < 32:  # 16 fives that share no cell fit on the board
            return False
        # The board as one long number, a byte to a cell: a loop over 140 fives is slow on a Pico.
        stones = int.from_bytes(self.cells, "little")
        for step, starts in _WINDOWS:
            seen = stones | (stones >> step)
            seen |= seen >> (2 * step)
            seen |= seen >> step  # each byte has the colours of the five cells that start there
            if (seen & starts) != starts:
                return False
        return True

    def zones_of_play(self) -> "Iterator[Iterable[int]]":
        """For each stone, the cells within two steps of it along any line."""
        for stone in self.moves or [40]:
            row, column = divmod(stone, 9)
            yield [
                stone + step * (9 * down + right)
                for down, right in DIRECTIONS
                for step in range(-2, 3)
                if 0 <= row + step * down < 9 and 0 <= column + step * right < 9
            ]

    def _result_after(self, move: int) -> int:
        if self._five_through(move):
            return self.cells[move]
        return DRAWN if len(self.moves) == 81 else EMPTY

    def _five_through(self, cell: int) -> "list[int]":
        for down, right in DIRECTIONS:
            behind = self._run(cell, -down, -right)
            ahead = self._run(cell, down, right)
            if behind + 1 + ahead >= 5:
                return [cell + step * (down * 9 + right) for step in range(-behind, ahead + 1)]
        return []

    def _run(self, cell: int, down: int, right: int) -> int:
        """How many stones like the one on `cell` follow it in one direction."""
        cells = self.cells
        row, column, count = cell // 9 + down, cell % 9 + right, 0
        while 0 <= row < 9 and 0 <= column < 9 and cells[row * 9 + column] == cells[cell]:
            row, column, count = row + down, column + right, count + 1
        return count
