"""A few words laid over the board: a piece of news, or a question with its buttons."""

from dataclasses import dataclass

from ninefold.config import ASIDE_GAMES_FILE
from ninefold.games.game import Game

from ..status import Status
from ..text import Record
from ..text.games import profile_of

NEWS_MS = 2500
OK = ("OK (Enter)",)
ANSWERS = {"Enter": True, "Escape": False}  # for the first button, and for the second


@dataclass(frozen=True)
class Notice:
    text: str
    buttons: tuple[str, ...] = ()  # with none it is news, and goes after `NEWS_MS`


def before_loading(record: Record, status: Status) -> Notice | None:
    """The question to ask, if `record` would replace a game under way."""
    for table in status.session.tables:
        if table.game.name == record.game.name and table.under_way:
            question = (
                f"A game of {profile_of(record.game).title} is under way, after "
                f"{_moves(table.game)}. Replace it with this one, of {_moves(record.game)}?"
            )
            return Notice(question, ("Replace (Enter)", "Cancel (Esc)"))
    return None


def loaded(record: Record) -> Notice:
    which = f"game {record.number:,} of {record.among:,}, " if record.among > 1 else ""
    return Notice(f"Loaded {which}{_moves(record.game)}.")


def not_loaded(reason: object) -> Notice:
    return Notice(f"Nothing was loaded. {reason}", OK)


def set_aside(name: str, place: str) -> Notice:
    """For the board's file of this `name`, which the user can find at `place`."""
    if name.startswith(ASIDE_GAMES_FILE.partition("{")[0]):
        news = "The file of finished games was damaged. Every whole game in it is still kept."
    else:
        news = "Your save could not be used, so the board has started afresh."
    return Notice(f"{news} The old file has been set aside as {place}", OK)


def _moves(game: Game) -> str:
    return "1 move" if len(game.moves) == 1 else f"{len(game.moves)} moves"
