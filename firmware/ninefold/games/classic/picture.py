"""Tic-tac-toe on the keys: each cell is a big square."""

from ..game import BOARD_OF, CELLS_OF
from ..picture import Picture, draw_square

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
        draw_square(canvas, move, player)


PICTURE = ClassicPicture()
