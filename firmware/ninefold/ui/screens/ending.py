"""What the screens at the end of a game share. They follow one another by themselves."""

from ...compat import const
from ...config import MENU, UNDO
from ..show import tunes
from ..show.pictures import PICTURES
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_PAUSE_MS = const(700)  # a press sooner than this after the last is drumming, and no decision


class Ending(Screen):
    after_game = True
    lasts_ms = 0

    def successor(self) -> str:
        return "score"

    def tick(self, age: int) -> None:
        if age >= self.lasts_ms:
            self.stage.go(self.successor())

    def press_grid(self, key: int) -> None:
        """Skip to the score, unless this is the hand that was playing, still at it."""
        game = self.table.game
        if PICTURES[game.name].move_at(key) != game.moves[-1]:
            self.press_hint()

    def press_hint(self) -> None:
        if self.stage.quiet_ms >= _PAUSE_MS:
            self.stage.go("score")

    def press_undo(self) -> None:
        self.table.undo()
        self.stage.go("play")
        self.stage.tell("undo", None, tunes.TAKE_BACK)

    def controls(self) -> "Sequence[int]":
        return MENU, UNDO
