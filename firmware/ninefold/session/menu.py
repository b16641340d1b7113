"""The menu as one table, read by the firmware, the window, the card and the engraver.

A page has an item for each big square, in reading order. An emblem is three rows of three keys:
"x" and "o" are the person's colour and the other, "w", "r" and "g" are white, red and green, and
"-" is a guide. A setting has an emblem for each of its values.
"""

from collections import namedtuple

from ..games import GAMES
from .table import AUTO, TWO_PLAYERS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NamedTuple

    from ..games.game import Game, Option
    from .session import Session

    class Item(NamedTuple):
        name: str
        action: str
        value: Any
        emblems: tuple[str, ...]

else:
    Item = namedtuple("Item", ("name", "action", "value", "emblems"))

# The actions, and the value that each takes.
GAME = "game"  # a top square; the emblem is the game's own
OPPONENT = "opponent"  # an opponent
PAGE = "page"  # the page to turn to
SCREEN = "screen"  # the screen to go to
SETTING = "setting"  # the attribute of the session to step
DISCARD = "discard"  # the method of the table to call, after a second press

# As on dice, from one to eight.
PIPS = (
    "... .#. ...", "#.. ... ..#", "#.. .#. ..#", "#.# ... #.#", "#.# .#. #.#",
    "#.# #.# #.#", "#.# ### #.#", "### #.# ###",
)  # fmt: skip
_AUTO = ("... .w. ...",) + tuple(pips.replace("#", "g") for pips in PIPS)  # by its level, from 0


def _level(level: int) -> Item:
    return Item(f"Level {level}", OPPONENT, level, (PIPS[level - 1].replace("#", "o"),))


def _option(option: "Option | None") -> "Item | None":
    return Item(option.title, SETTING, "option", option.emblems) if option else None


FIRST = "first"
PAGES: "dict[str, tuple[Item | None, ...]]" = {
    FIRST: (
        Item("Ultimate", GAME, 0, ()),
        Item("Classic", GAME, 1, ()),
        Item("Gomoku", GAME, 2, ()),
        Item("Two players", OPPONENT, TWO_PLAYERS, ("x.o x.o x.o",)),
        Item("New game", DISCARD, Table.new_game, (".r. rrr .r.",)),
        Item("Computer", PAGE, "computer", ("o.o ... ooo",)),
        Item("Lesson", SCREEN, "lesson", ("g.. g.. ggg",)),
        Item("Puzzles", SCREEN, "puzzles", ("gg. .gg .g.",)),
        Item("Settings", PAGE, "settings", (".w. w.w .w.",)),
    ),
    "computer": tuple(_level(level) for level in range(1, 9))
    + (Item("Auto", OPPONENT, AUTO, _AUTO),),
    "settings": (
        Item("Who opens", SETTING, "opener", ("x.. xx. x..", "o.. oo. o..", "x.. ww. o..")),
        _option(GAMES[0].option),  # `items_on` puts that of the game on the board here
        None,
        Item("Clear score", DISCARD, Table.clear_score, ("r.r .r. r.r",)),
        Item("Sound", SETTING, "sound", ("... .g. gg.", ".gg .g. gg.")),
        Item("Brightness", SETTING, "brightness", ("... ... w..", "... .w. ww.", "..w .ww www")),
        Item("Guides", SETTING, "guides", ("... .x. ---", "... -x- ---", "--- -x- ---")),
        Item("Help for orange", SETTING, "helped", ("x.x xxx .x.", "x.x xgx .x.")),
        None,
    ),
}


def items_on(page: str, session: "Session", tile: bool = False) -> "list[Item | None]":
    """The page's nine items, with None for a square that stays dark."""
    return [item and _offered(item, session.table.game, tile) for item in PAGES[page]]


def fits_tile(item: Item) -> bool:
    return item.action not in (GAME, SCREEN)  # these need more than nine lights


def _offered(item: Item, game: "Game", tile: bool) -> "Item | None":
    if (tile and not fits_tile(item)) or (item.value == "lesson" and not game.has_lesson):
        return None
    return _option(game.option) if item.value == "option" else item
