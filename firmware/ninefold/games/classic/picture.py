"""Tic-tac-toe on the keys: each cell is a big square."""

from ...ui.show.ink import MARK, hue_of
from ..game import BOARD_OF, CELLS_OF, X
from ..picture import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class ClassicPicture(Picture):
    def move_at(self, key: int) -> int:
        return BOARD_OF[key]

    def keys_of(self, move: int) -> "Sequence[int]":
        return CELLS_OF[move]

    def keys_of_all(self, moves: "Sequence[int]") -> "Sequence[int]":
        return b"".join([CELLS_OF[move] for move in moves])

    def draw_mark(self, canvas: bytearray, move: int, player: int) -> None:
        """Corners and centre for X, and a ring for O."""
        for index, key in enumerate(CELLS_OF[move]):
            lit = index % 2 == 0 if player == X else index != 4
            canvas[key] = hue_of(player) | MARK if lit else 0


PICTURE = ClassicPicture()
