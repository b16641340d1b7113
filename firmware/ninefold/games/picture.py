"""How a game lies on the 81 keys. Each game's picture.py has a `PICTURE`."""

from ..ui.show.ink import FAINT, MARK, hue_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Picture:
    """A game with a cell on each key. Other games override what differs."""

    # The shade of the guides at their weakest. Where every empty key is one, the marks stand out
    # only if they are faint.
    guide = FAINT

    def move_at(self, key: int) -> int:
        return key

    def one_move(self, keys: "Sequence[int]") -> bool:
        return len({self.move_at(key) for key in keys}) == 1

    def keys_of(self, move: int) -> "Sequence[int]":
        return (move,)

    def keys_of_all(self, moves: "Sequence[int]") -> "Sequence[int]":
        return moves

    def draw_mark(self, canvas: bytearray, move: int, player: int) -> None:
        canvas[move] = hue_of(player) | MARK

    def draw(self, canvas: bytearray, game: "Any") -> None:
        """Draw the position on a dark canvas."""
        cells, draw_mark = game.cells, self.draw_mark
        for move in game.moves:
            draw_mark(canvas, move, cells[move])

    def last_keys(self, game: "Any") -> "Sequence[int]":
        """The keys that breathe to show the last move."""
        return self.keys_of(game.moves[-1])

    def took_square(self, game: "Any") -> bool:
        """Whether the last move won something short of the game, which earns a tune."""
        return False

    def animation_ms(self, game: "Any") -> int:
        """How long `animate` runs after the last move."""
        return 0

    def sending_ms(self, game: "Any") -> int:
        """How much of that, at its end, shows where play goes next. Learners see it slowed."""
        return 0

    def animate(self, canvas: bytearray, game: "Any", age: int) -> None:
        """Draw over the position, `age` ms after the last move."""
