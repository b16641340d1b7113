"""After a win against Auto: the stairs of its eight levels, and how far up them it has come."""

from ...compat import const
from ...session.auto import STEPS_PER_LEVEL
from ..show.ink import BRIGHT, FAINT, GREEN, MARK, SOFT, WHITE, blinks, fill, stamp
from .ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..stage import Stage

_ARROW = "..#.. .###. ##### ..#.. ..#.."
_TUNE = (2637, 90, 3136, 90, 3520, 90, 4186, 90, 5274, 240)
_BLINK_MS = const(300)


class Rise(Ending):
    name = "rise"
    lasts_ms = 2400

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        stage.tell("rise", None, _TUNE)

    def draw(self, canvas: bytearray) -> None:
        stamp(canvas, _ARROW, 0, WHITE | MARK)
        for level in range(1, 9):
            reached = self.table.next_auto.strength > (level - 1) * STEPS_PER_LEVEL
            fill(canvas, _stair(level), GREEN | MARK if reached else WHITE | FAINT)

    def animate(self, canvas: bytearray, age: int) -> None:
        """The stair that Auto is climbing blinks."""
        level = -(-self.table.next_auto.strength // STEPS_PER_LEVEL)
        fill(canvas, _stair(level), GREEN | (SOFT if blinks(age, _BLINK_MS) else BRIGHT))


def _stair(level: int) -> range:
    return range(9 * (9 - level) + level, 81, 9)


SCREEN = Rise
