"""The score so far, from the menu."""

from ...config import MENU, UNDO
from ..show import tunes
from ..show.score import PAGE_MS, draw_score, score_pages
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..stage import Stage


class Scoreboard(Screen):
    name = "scoreboard"
    _page = 0

    def __init__(self, stage: "Stage", menu_page: str = "settings") -> None:
        super().__init__(stage)
        self._menu_page = menu_page

    def press(self, key: int) -> None:
        if key == MENU:
            self.leave()
        else:
            self.stage.go("menu", self._menu_page)
            self.stage.tell("menu", None, tunes.CLICK)

    def tick(self, age: int) -> None:
        page = age // PAGE_MS % score_pages(self.table)
        if page != self._page:
            self._page = page
            self.stage.redraw()

    def controls(self) -> "Sequence[int]":
        return MENU, UNDO

    def draw(self, canvas: bytearray) -> None:
        draw_score(canvas, self.table, self._page)


SCREEN = Scoreboard
