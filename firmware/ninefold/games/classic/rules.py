"""Tic-tac-toe, and the three-in-a-row rule that Ultimate uses on both of its scales."""

from ..game import DRAWN, EMPTY, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LINES = (
    (0, 1, 2), (3, 4, 5), (6, 7, 8),
    (0, 3, 6), (1, 4, 7), (2, 5, 8),
    (0, 4, 8), (2, 4, 6),
)  # fmt: skip


def three_in_a_row(squares: "Sequence[int]") -> "tuple[int, ...]":
    """A line of the nine `squares` that one player holds, or an empty tuple."""
    for line in LINES:
        a, b, c = line
        if EMPTY != squares[a] == squares[b] == squares[c] != DRAWN:
            return line
    return ()


def outcome(squares: "Sequence[int]") -> int:
    """Who has won nine `squares`: X, O, DRAWN if they are full, or EMPTY while they are open."""
    line = three_in_a_row(squares)
    if line:
        return squares[line[0]]
    return DRAWN if all(squares) else EMPTY


class Classic(Game):
    """Three in a row on 3 x 3."""

    name = "classic"
    size = 3
    emblem = "x.x .x. x.x"
    has_lesson = True

    def winning_cells(self) -> "list[int]":
        return list(three_in_a_row(self.cells))

    def _result_after(self, move: int) -> int:
        return outcome(self.cells)
