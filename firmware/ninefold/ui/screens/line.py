"""The final position, with the winning line blinking."""

from ..show.ink import SOFT, blinks, shade
from ..show.pictures import draw_line
from .ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..stage import Stage


class Line(Ending):
    name = "line"
    lasts_ms = 2500

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        stage.session.count_games()

    def successor(self) -> str:
        if self.stage.tile:
            return "score"
        return "count" if self.table.game.final_count() else "verdict"

    def draw(self, canvas: bytearray) -> None:
        self._line = draw_line(canvas, self.table.game)

    def animate(self, canvas: bytearray, age: int) -> None:
        if blinks(age):
            shade(canvas, self._line, 3 * SOFT)  # still well above the other marks


SCREEN = Line
