"""Moves that were never made, played out over a real position. Their marks are pale, and wink."""

from ...compat import const
from ...games.game import BOARD_OF, CELLS_OF
from .ink import BRIGHT, HUE_BITS, O_HUE, PALE, SOFT, X_HUE, blinks, shade
from .pictures import PICTURES, draw_line, draw_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...games.game import Game

_EARLIER = const(12)  # the shade of all but the latest


class Variation:
    def __init__(self, real: "Game") -> None:
        self.game = real.copy()
        self.plies = 0
        self._keys: "list[int]" = []
        self._latest: "Sequence[int]" = ()

    def play(self, move: int) -> None:
        game = self.game
        game.play(move)
        self._latest = PICTURES[game.name].keys_of(move)
        if game.closed_a_board():
            self._latest = CELLS_OF[BOARD_OF[move]]
        self._keys.extend(self._latest)
        self.plies += 1

    def draw(self, canvas: bytearray, strength: int) -> None:
        """With guides of this `strength` or, at the end of the game, with the winning line."""
        if self.game.result:
            standing_out = draw_line(canvas, self.game)
        else:
            draw_turn(canvas, self.game, strength)
            standing_out = self._latest
        shade(canvas, self._keys, _EARLIER)
        shade(canvas, standing_out, BRIGHT)
        for key in self._keys:
            if canvas[key] & HUE_BITS in (X_HUE, O_HUE):
                canvas[key] += PALE

    def animate(self, canvas: bytearray, age: int) -> None:
        if blinks(age):
            shade(canvas, self._keys, SOFT)
