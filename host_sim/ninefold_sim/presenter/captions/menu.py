"""The captions of the menu's pages, and the names of its squares."""

from dataclasses import replace

from ninefold.config import HINT, MENU, UNDO
from ninefold.games.ultimate.rules import BOARD_OF
from ninefold.session.menu import FIRST, GAME, SETTING, Item, items_on

from ...status import Status
from ...text import phrases
from ...text.games import profile_of
from .caption import Caption

SCREENS = ("menu", "scoreboard", "sample")
# The words for each value of a setting.
VALUES = {
    "opener": tuple(phrases.OPENERS.values()),
    "option": ("off", "on"),
    "sound": ("off", "on"),
    "helped": ("off", "on"),
    "brightness": ("low", "medium", "high"),
    "guides": ("faint", "medium", "strong"),
}
_PURPOSES = {
    "Two players": "Two players take turns to open, and keep their colours.",
    "New game": "New game: press twice.",
    "Computer": "Choose how well the computer plays.",
    "Lesson": "Learn this game by playing it, in a few minutes.",
    "Puzzles": "Find the move. Your game waits meanwhile.",
    "Settings": "Who opens, the score, sound and light.",
    "Auto": "Auto gets stronger when you win, and weaker when you lose.",
    "Who opens": "Who opens against the computer",
    "Most boards": "With no line at the end, more boards win",
    "Sharp openings": "Start from six stones that favour the opener, and swap sides each game",
    "Clear score": "Clear the score: press twice.",
    "Help for orange": "Between two players, orange's guides leave out losing keys",
    "Guides": "The dim keys that show where to play",
}


def menu(status: Status, pointer: int | None, plain: Caption) -> Caption:
    page, asking = status.facts["page"], status.facts["asking"]
    items = items_on(page, status.session, status.tile)
    if asking is not None:
        advice = f"Press the blinking square again to {_loss(status, items[asking])}."
    elif page == FIRST:
        advice = "Press a square to choose. Press Menu to go back to the game."
    else:
        advice = "Press a square to choose. Undo goes back a page, and Menu to the game."
    legend = [("Game", plain.title), ("Opponent", phrases.opponent(status.table.opponent))]
    if settings := [item for item in items if item and item.action == SETTING]:
        legend = [(item.name, _value(status, item)) for item in settings]
    return replace(
        plain,
        headline="Menu" if page == FIRST else page.capitalize(),
        advice=advice,
        pointer="" if pointer is None else _explain(status, pointer, items),
        digits="a big square",
        legend=tuple(legend),
    )


def scoreboard(status: Status, pointer: int | None, plain: Caption) -> Caption:
    advice = "Press any key of the grid for the menu."
    return replace(plain, headline="Score", news=f"{plain.score}.", advice=advice)


def sample(status: Status, pointer: int | None, plain: Caption) -> Caption:
    return replace(
        plain,
        headline=f"Guides: {VALUES['guides'][status.session.guides]}",
        news="Marks beside guides, as in Ultimate and, in the bottom row, as in Gomoku.",
        advice="Press the bottom left key for the next strength, or any other to go back.",
        digits="a big square",
    )


def menu_names(status: Status | None) -> tuple[str, ...]:
    """A name for each big square of the menu's page, or none unless the menu is up."""
    if status is None or status.name != "menu":
        return ()
    session = status.session

    def name(item: Item) -> str:
        shown = session.game_on(item.value) if item.action == GAME else item.value
        # A further game shares a square, and lends it its name.
        return item.name if shown == item.value else profile_of(session.tables[shown].game).title

    items = items_on(status.facts["page"], session, status.tile)
    return tuple(name(item) if item else "" for item in items)


def _loss(status: Status, item: Item | None) -> str:
    if item and item.name == "Clear score":
        return "clear the score"
    return "give up this game" if status.table.under_way else "start a new game"


def _value(status: Status, item: Item, step: int = 0) -> str:
    words = VALUES[item.value]
    return words[(int(getattr(status.session, item.value)) + step) % len(words)]


def _explain(status: Status, key: int, items: list[Item | None]) -> str:
    if key == HINT:
        return "" if status.tile else "Hint: show the score."
    if key in (MENU, UNDO):
        leaves = key == MENU or status.facts["page"] == FIRST
        return "Back to the game." if leaves else "Back to the first page."
    item = items[BOARD_OF[key]]
    if item is None:
        return "This square does nothing here."
    if item.action == GAME:
        game = status.session.tables[status.session.game_on(item.value)].game
        return f"Play {profile_of(game).title}. Each game keeps its position."
    purpose = _PURPOSES.get(item.name, item.name)
    if item.action == SETTING:
        return f"{purpose}. Press for: {_value(status, item, 1)}."
    if item.name not in _PURPOSES:
        return (
            f"Play the computer at level {item.value}. Level 1 is the easiest, and 8 the hardest."
        )
    return purpose
