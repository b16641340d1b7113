"""After a game that was decided by a count: what each side took, counted out side by side."""

from ...compat import const
from ...games.game import O, X
from ..show.ink import FAINT, MARK, fill, hue_of
from .ending import Ending

_STEP_MS = const(250)
_ROWS = ((X, 18), (O, 45))  # each side, and the first key of its two rows


class Count(Ending):
    name = "count"
    lasts_ms = 3000

    def successor(self) -> str:
        return "verdict"

    def draw(self, canvas: bytearray) -> None:
        self._counts = self.table.game.final_count() or ()
        self._light(canvas, 9, FAINT)

    def animate(self, canvas: bytearray, age: int) -> None:
        self._light(canvas, 1 + age // _STEP_MS, MARK)

    def _light(self, canvas: bytearray, most: int, shade: int) -> None:
        for count, (side, first) in zip(self._counts, _ROWS):
            for column in range(min(count, most)):
                fill(canvas, (first + column, first + column + 9), hue_of(side) | shade)


SCREEN = Count
