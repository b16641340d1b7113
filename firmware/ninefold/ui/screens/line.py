"""The final position, with the winning line blinking."""

from ...games.classic.rules import three_in_a_row
from ..show.ink import SOFT, blinks, shade
from ..show.position import draw_line
from .ending import Ending


class Line(Ending):
    name = "line"
    lasts_ms = 2500

    def successor(self) -> str:
        if self.stage.tile:
            return "score"
        game = self.table.game
        counted = getattr(game, "most_boards", False) and not three_in_a_row(game.boards)  # type: ignore[attr-defined]
        return "count" if counted else "verdict"

    def draw(self, canvas: bytearray) -> None:
        self._line = draw_line(canvas, self.table.game)

    def animate(self, canvas: bytearray, age: int) -> None:
        if blinks(age):
            shade(canvas, self._line, 3 * SOFT)  # still well above the other marks


SCREEN = Line
