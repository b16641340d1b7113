"""A caption for each screen. Captions read the board's status and change nothing."""

from collections.abc import Callable
from dataclasses import replace

from ninefold.session.table import TWO_PLAYERS, Table

from ...status import Status
from ...text import phrases
from ...text.games import PLACES, profile_of
from . import exercises, menu, play, review
from .caption import Caption
from .menu import menu_names

__all__ = ["CAPTIONS", "Caption", "caption_for", "menu_names"]

# Each takes the key under the pointer, and a caption of the game on the board to change.
CAPTIONS: dict[str, Callable[[Status, int | None, Caption], Caption]] = {
    "play": play.play,
    "line": play.ending,
    "count": play.ending,
    "verdict": play.ending,
    "rise": play.rise,
    "score": play.score,
    "review": review.review,
    "practice": review.practice,
    "menu": menu.menu,
    "scoreboard": menu.scoreboard,
    "sample": menu.sample,
    "lesson": exercises.lesson,
    "puzzles": exercises.puzzles,
}


def caption_for(
    status: Status | None,
    pointer: int | None,
    square: int | None = None,
    colours: tuple[str, str] = ("orange", "blue"),
) -> Caption:
    """`square` is the big square that a typed digit has chosen, if a second digit is due."""
    if status is None:
        return Caption("Starting")
    table, profile = status.table, profile_of(status.game)
    opened = table.from_elsewhere and status.name not in menu.SCREENS
    plain = Caption(
        "",
        title=profile.title,
        opponent=_players(table, colours),
        score="This game counts in no score" if opened else phrases.score(table, colours),
        rules=profile.rules,
    )
    caption = CAPTIONS[status.name](status, pointer, plain)
    if status.event[0] == "damaged":
        caption = replace(
            caption, advice="A file of the engine is damaged. Install Ninefold again."
        )
    if square is None:
        return caption
    waiting = f"The {PLACES[square]} square. Type a second digit for the key in it."
    return replace(caption, pointer=waiting)


def _players(table: Table, colours: tuple[str, str]) -> str:
    """Whose score it is. A finished game may have had other players."""
    opponent = phrases.opponent(table.opponent)
    if table.rival != table.opponent:
        return f"Next game: {opponent}"
    if table.opponent == TWO_PLAYERS:
        x, o = colours if table.person == "X" else colours[::-1]
        return f"Two players: {x} is X, and {o} is O"
    return f"You are {table.person}, against {opponent}"
