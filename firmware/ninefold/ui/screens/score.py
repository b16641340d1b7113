"""The score, in turn with the final position, until a key of the grid starts the next game."""

from ...compat import const
from ...config import HINT, MENU, UNDO
from ..show import tunes
from ..show.pictures import draw_line
from .ending import Ending
from .scoreboard import PAGE_MS, draw_score, score_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_JUST_APPEARED_MS = const(300)  # a press this soon was meant for the screen before


class Score(Ending):
    name = "score"
    facts = ("digits",)
    _page = 0

    @property
    def digits(self) -> bool:
        """Whether the grid shows the score, and not the position."""
        return self._page < self._pages()

    def tick(self, age: int) -> None:
        page = age // PAGE_MS % (self._pages() + 1)
        if page != self._page:
            self._page = page
            self.stage.redraw()

    def press_grid(self, key: int) -> None:
        if self.stage.age >= _JUST_APPEARED_MS:
            self.table.new_game()
            self.stage.go("play")
            self.stage.tell("new game", None, tunes.CLICK)

    def press_hint(self) -> None:
        if self.stage.age >= _JUST_APPEARED_MS and not self.stage.tile:
            self.stage.go("review")
            self.stage.tell("review", None, tunes.CLICK)

    def controls(self) -> "Sequence[int]":
        return (MENU, UNDO) if self.stage.tile else (MENU, UNDO, HINT)

    def draw(self, canvas: bytearray) -> None:
        if self.digits:
            draw_score(canvas, self.table, self._page)
        else:
            draw_line(canvas, self.table.game)

    def _pages(self) -> int:
        """How many pages of digits come before the position. The tile has no room for any."""
        return 0 if self.stage.tile or self.table.from_elsewhere else score_pages(self.table)


SCREEN = Score
