"""A page of the menu. What is chosen, or switched on, is bright."""

from ...compat import const
from ...config import HINT, MENU, UNDO
from ...games.game import BOARD_OF, CELLS_OF
from ...session import menu
from ...session.auto import STEPS_PER_LEVEL
from ...session.table import AUTO, TWO_PLAYERS
from ..show import tunes
from ..show.ink import (
    BRIGHT,
    GUIDE,
    MARK,
    RED,
    SOFT,
    WHITE,
    X_HUE,
    blinks,
    fill,
    guide_shade,
    shade,
    stamp,
)
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..stage import Stage

_CONFIRM_MS = const(4000)
_BECKON_MS = const(500)
_NOT_CHOSEN = const(3)
_PLAIN = const(9)  # the shade of an item that is neither chosen nor not


class Menu(Screen):
    name = "menu"
    facts = ("page", "asking")
    person = "X"

    def __init__(self, stage: "Stage", page: str = menu.FIRST, asking: "int | None" = None) -> None:
        super().__init__(stage)
        self.page = page
        self.asking = asking  # the square that awaits its second press
        self._session = stage.session
        self._items = menu.items_on(page, stage.session, stage.tile)

    press_menu = Screen.leave

    def press_undo(self) -> None:
        if self.page == menu.FIRST:
            self.press_menu()
        else:
            super().press_menu()

    def press_hint(self) -> None:
        if not self.stage.tile:
            self.stage.go("scoreboard", self.page)
            self.stage.tell("menu", "Score", tunes.CLICK)

    def press_grid(self, key: int) -> None:
        stage, session, square = self.stage, self._session, BOARD_OF[key]
        item, asked, self.asking = self._items[square], self.asking, None
        stage.restart()
        if item is None:
            return
        tune: "Sequence[int]" = tunes.CLICK
        if item.action == menu.GAME:
            session.choose_game(item.value)
            self._items = menu.items_on(self.page, session)  # not every game has a lesson
        elif item.action == menu.OPPONENT:
            session.choose_opponent(item.value)
        elif item.action == menu.SETTING:
            setattr(session, item.value, (getattr(session, item.value) + 1) % len(item.emblems))
            if stage.tile and item.value == "guides":  # its one key cannot show both
                stage.go("sample")
        elif item.action == menu.PAGE:
            stage.go("menu", item.value)
        elif item.action == menu.SCREEN:
            stage.go(item.value)
        elif asked != square:
            stage.go("menu", self.page, square)
            tune = tunes.QUESTION
        else:
            item.value(session.table)
            stage.resume()
            stage.tell(item.name.lower(), None, tunes.TAKE_BACK)
            return
        stage.tell("menu", item.name, tune)

    def as_one(self, keys: "Sequence[int]") -> bool:
        """Two keys of a square are a broad finger, and three are a palm."""
        return len(keys) == 2 and BOARD_OF[keys[0]] == BOARD_OF[keys[1]]

    def tick(self, age: int) -> None:
        if age >= _CONFIRM_MS:
            self.asking = None

    def controls(self) -> "Sequence[int]":
        return (UNDO,) if self.stage.tile else (UNDO, HINT)

    def draw(self, canvas: bytearray) -> None:
        canvas[MENU] = WHITE | MARK
        guide = X_HUE | guide_shade(GUIDE, self._session.guides)
        for item, keys in zip(self._items, CELLS_OF):
            if item:
                emblem, amount = self._look(item)
                stamp(canvas, emblem.replace("-", "."), keys[0], WHITE | amount)
                letters = emblem.replace(" ", "")
                fill(canvas, [key for key, it in zip(keys, letters) if it == "-"], guide)

    def animate(self, canvas: bytearray, age: int) -> None:
        if self.asking is not None:
            fill(canvas, CELLS_OF[self.asking], RED | (SOFT if blinks(age, 200) else MARK))
        elif self._session.invites:
            for item, keys in zip(self._items, CELLS_OF):
                if item and item.value == "lesson":
                    shade(canvas, keys, _NOT_CHOSEN if blinks(age, _BECKON_MS) else BRIGHT)

    def _look(self, item: menu.Item) -> "tuple[str, int]":
        """The item's emblem and its shade."""
        session, table = self._session, self._session.table
        if item.action == menu.GAME:
            index = session.game_on(item.value)
            return session.tables[index].game.emblem, _lit(index == session.current)
        if item.action == menu.OPPONENT:
            stands = table.next_auto.strength // STEPS_PER_LEVEL if item.value == AUTO else 0
            return item.emblems[stands], _lit(item.value == table.opponent)
        if item.action == menu.SETTING:
            value = getattr(session, item.value)
            return item.emblems[value], MARK if value or len(item.emblems) > 2 else _NOT_CHOSEN
        if item.value == "computer":
            return item.emblems[0], _lit(table.opponent != TWO_PLAYERS)
        return item.emblems[0], _PLAIN


def _lit(chosen: bool) -> int:
    return BRIGHT if chosen else _NOT_CHOSEN


SCREEN = Menu
