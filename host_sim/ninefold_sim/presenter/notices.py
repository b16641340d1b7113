"""A few words beside the board: a piece of news, or a question with its buttons."""

from collections.abc import Callable
from dataclasses import dataclass

from ninefold.config import ASIDE_GAMES_FILE
from ninefold.games.game import Game

from ..interface import ReportingBoard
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


class NoticeBoard:
    """Holds the one `notice` that is up. It tells of the board's damaged files by itself."""

    def __init__(self, board: ReportingBoard) -> None:
        self.notice: Notice | None = None
        self._board = board
        self._told_at = 0
        self._on_yes: Callable[[], None] | None = None
        self._announced: set[str] = set()

    @property
    def asking(self) -> bool:
        return bool(self.notice and self.notice.buttons)

    def tell(self, notice: Notice | None, on_yes: Callable[[], None] | None = None) -> None:
        self.notice, self._told_at, self._on_yes = notice, self._board.now, on_yes

    def answer(self, yes: bool) -> None:
        on_yes = self._on_yes
        self.tell(None)
        if yes and on_yes:
            on_yes()

    def update(self) -> None:
        """Old news goes. Each file that was set aside is told once, and never over a question."""
        board, status = self._board, self._board.status
        if not self.asking and board.now - self._told_at > NEWS_MS:
            self.notice = None
        for name in status.set_aside if status else ():
            if name not in self._announced and not self.asking:
                self._announced.add(name)
                self.tell(set_aside(name, board.place_of(name)))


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
