"""On the tile: marks beside guides, so that its builder can judge the light for the big board."""

from ...compat import const
from ...config import MENU, UNDO
from ...games.game import BOARD_OF, CELLS_OF
from ...session.session import STRONGEST_GUIDES
from ..show import tunes
from ..show.ink import FAINT, GUIDE, MARK, O_HUE, X_HUE, guide_shade
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_GUIDES_SQUARE = const(6)  # as on the Settings page
# Two rows with Ultimate's guides, and one with Gomoku's fainter ones.
_LIGHTS = (
    (X_HUE, GUIDE), (X_HUE, MARK), (X_HUE, GUIDE),
    (O_HUE, MARK), (O_HUE, GUIDE), (O_HUE, MARK),
    (X_HUE, FAINT), (X_HUE, MARK), (O_HUE, FAINT),
)  # fmt: skip


class Sample(Screen):
    name = "sample"
    person = "X"

    def press_grid(self, key: int) -> None:
        if BOARD_OF[key] != _GUIDES_SQUARE:
            return self.press_undo()
        session = self.stage.session
        session.guides = (session.guides + 1) % (STRONGEST_GUIDES + 1)
        self.stage.redraw()
        self.stage.tell("menu", "Guides", tunes.CLICK)

    def press_undo(self) -> None:
        self.stage.go("menu", "settings")
        self.stage.tell("menu", None, tunes.CLICK)

    press_menu = Screen.leave

    def controls(self) -> "Sequence[int]":
        return MENU, UNDO

    def draw(self, canvas: bytearray) -> None:
        strength = self.stage.session.guides
        for keys, (hue, shade) in zip(CELLS_OF, _LIGHTS):
            canvas[keys[4]] = hue | (MARK if shade == MARK else guide_shade(shade, strength))


SCREEN = Sample
