"""The score as digits, and the screen that shows it from the menu."""

from ...compat import const
from ...config import MENU, UNDO
from ...session.menu import FIRST
from ..show import tunes
from ..show.ink import MARK, O_HUE, SOFT, WHITE, X_HUE, fill, stamp
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...session.table import Table
    from ..stage import Stage

# fmt: off
_DIGITS = (
    "###  .#.  ###  ###  #.#  ###  ###  ###  ###  ###  "
    "#.#  ##.  ..#  ..#  #.#  #..  #..  ..#  #.#  #.#  "
    "#.#  .#.  ###  ###  ###  ###  ###  ..#  ###  ###  "
    "#.#  .#.  #..  ..#  ..#  ..#  #.#  ..#  #.#  ..#  "
    "###  ###  ###  ###  ..#  ###  ###  ..#  ###  ###  "
)
# fmt: on

PAGE_MS = const(2500)
_DIGITS_ROW = const(18)  # the first key of the row on which digits begin
_DASH = const(40)
_DRAWS_ROW = const(72)


def score_pages(table: "Table") -> int:
    """Two digits fill the grid, so from 10 on each side has a page of its own."""
    return 1 if max(table.score[:2]) < 10 else 2


def draw_score(canvas: bytearray, table: "Table", page: int) -> None:
    """The person comes first. Each draw is a white light along the bottom."""
    score = table.score
    hues = (X_HUE, O_HUE) if table.person == "X" else (O_HUE, X_HUE)
    if score_pages(table) == 1:
        _draw_digit(canvas, score[0], 0, hues[0])
        _draw_digit(canvas, score[1], 6, hues[1])
        canvas[_DASH] = WHITE | SOFT
    else:
        tens, units = divmod(min(score[page], 99), 10)
        if tens:
            _draw_digit(canvas, tens, 1, hues[page])
        _draw_digit(canvas, units, 5 if tens else 3, hues[page])
    fill(canvas, range(_DRAWS_ROW, _DRAWS_ROW + min(score[2], 9)), WHITE | SOFT)


def _draw_digit(canvas: bytearray, digit: int, column: int, hue: int) -> None:
    rows = [_DIGITS[at : at + 3] for at in range(5 * digit, len(_DIGITS), 50)]
    stamp(canvas, " ".join(rows), _DIGITS_ROW + column, hue | MARK)


class Scoreboard(Screen):
    name = "scoreboard"
    _page = 0

    def __init__(self, stage: "Stage", menu_page: str = FIRST) -> None:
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
