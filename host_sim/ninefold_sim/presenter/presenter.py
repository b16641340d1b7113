"""Stands between a board and a front end, which feeds it inputs and draws each `View`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ninefold.config import HINT
from ninefold.games.game import Game

from ..interface import Lights, ReportingBoard
from ..text import BadInput, Record, read, read_file
from ..text.games import profile_of
from . import notices
from .captions import Caption, caption_for, menu_names
from .controls import ARROWS, ENDINGS, MOUSE, Controls
from .move_list import Scoresheet, record_of, scoresheet_for
from .notices import Notice

DEAF_MS = 400  # after an answer, so that a double click does not fall through to the keys
PATIENCE_MS = 800  # between presses of Hint: an ending ignores those that come sooner


@dataclass(frozen=True)
class View:
    """All that there is to draw. `dataclasses.asdict` makes it fit for JSON."""

    lights: Lights
    held: tuple[int, ...]
    pointer: int | None
    names: tuple[str, ...]  # of the nine big squares, while the menu is up
    caption: Caption
    warning: str  # why the games are not being kept or shown
    scoresheet: Scoresheet
    notice: Notice | None


class Presenter:
    """Inputs take effect in `advance`. A `warning` stays in sight."""

    def __init__(self, board: ReportingBoard, warning: str = "") -> None:
        self.board = board
        self._warning = warning
        self._controls = Controls(board)
        self._struck: set[str] = set()  # the keyboard's keys that are down
        self._notice: Notice | None = None
        self._told_at = self._deaf_until = self._hint_at = 0
        self._waiting: Record | None = None  # for the board to start
        self._asked: Record | None = None  # what the notice asks about
        self._wanted: int | None = None  # the move that was clicked, until the review shows it
        self._announced: set[str] = set()  # files that were set aside

    def advance(self, ms: int, think_for: float | None = None) -> None:
        """Let `ms` pass on the board, and then act on the inputs so far."""
        self.board.advance(ms, think_for)
        if self._waiting:
            self.offer(self._waiting)
        if not self._asking and self.board.now - self._told_at > notices.NEWS_MS:
            self._notice = None
        self._announce()
        self._seek()
        self._controls.act()

    @property
    def busy(self) -> bool:
        """Whether any input has yet to take effect."""
        return self._controls.busy

    @property
    def frame_ms(self) -> int:
        """How soon `advance` is worth calling again."""
        status = self.board.status
        if self.busy:
            return 12
        if status and status.thinking:
            return 16
        return 60 if status and status.asleep else 30

    def view(self) -> View:
        board, controls, status = self.board, self._controls, self.board.status
        caption, warning = caption_for(status, controls.pointer, controls.square), self._warning
        if board.trouble and status is None:
            caption = Caption("Not connected", advice=board.trouble)
        elif board.trouble:
            warning = board.trouble
        elif status and status.save_failed:
            cause = re.sub(r"^\[Errno \d+\] |: '.*", "", status.save_failed)  # less the file's path
            warning = f"Your games are not being saved: {cause.lower()}."
        return View(
            board.lights,
            tuple(sorted(board.held)),
            controls.pointer,
            menu_names(status),
            caption,
            warning,
            scoresheet_for(status),
            self._notice,
        )

    # The mouse and the keyboard. While a notice awaits its answer, they press nothing.

    def point(self, key: int | None) -> None:
        self._controls.point(key)

    def mouse_down(self, key: int | None) -> None:
        self._wanted = None
        self.point(key)
        if key is not None and not self._asking and self.board.now >= self._deaf_until:
            self._controls.press(key, MOUSE)

    def mouse_up(self) -> None:
        self._controls.let_go(MOUSE)

    def key_down(self, name: str) -> None:
        """controls.py has the names. Only the arrows repeat while they are held."""
        if name in self._struck and name not in ARROWS:
            return
        self._struck.add(name)
        self._wanted = None
        if not self._asking:
            self._controls.strike(name)
        elif name in notices.ANSWERS:
            self._answer(notices.ANSWERS[name])

    def key_up(self, name: str) -> None:
        self._struck.discard(name)
        self._controls.let_go(name)

    def lose_focus(self) -> None:
        """Let go of everything, since the releases will go elsewhere."""
        self._struck.clear()
        self._controls.let_go()

    def click_button(self, number: int) -> None:
        """One of the notice's, from 0."""
        self._answer(yes=number == 0)
        self._deaf_until = self.board.now + DEAF_MS

    def click_move(self, number: int) -> None:
        """One of the scoresheet's, from 0."""
        if not self._asking:
            self._wanted, status = number, self.board.status
            if status and status.name == "play" and not status.tile:
                self.tell(Notice("When the game is over, a click on a move reviews it."))

    # Games come and go as text.

    def copy(self, to_clipboard: Callable[[str], object]) -> None:
        if status := self.board.status:
            to_clipboard(str(record_of(status)))
            self.tell(Notice("The game is on the clipboard, as text."))

    def paste(self, text: str) -> None:
        self._read(partial(read, text))

    def drop(self, path: Path) -> None:
        self._read(partial(read_file, path))

    def offer(self, record: Record) -> None:
        """Put a game on the board, but ask first if that would replace one under way."""
        status = self.board.status
        self._waiting = None if status else record  # a Pico may still be starting
        if status is None:
            return
        if status.tile and record.game.name != status.game.name:
            title = profile_of(record.game).title
            self.tell(notices.not_loaded(f"The tile has too few keys for {title}."))
        elif question := notices.before_loading(record, status):
            self.tell(question)
            self._asked = record
        else:
            self._load(record)

    def tell(self, notice: Notice | None) -> None:
        self._notice, self._told_at, self._asked = notice, self.board.now, None

    @property
    def _asking(self) -> bool:
        return bool(self._notice and self._notice.buttons)

    def _announce(self) -> None:
        """Tell of each file that has been set aside, once, and never over a question."""
        status = self.board.status
        for name in status.set_aside if status else ():
            if name not in self._announced and not self._asking:
                self._announced.add(name)
                self.tell(notices.set_aside(name, self.board.place_of(name)))

    def _answer(self, yes: bool) -> None:
        if yes and self._asked:
            self._load(self._asked)
        else:
            self.tell(None)

    def _read(self, reader: Callable[[Game | None], Record]) -> None:
        if self.board.status is None:
            self.tell(notices.not_loaded("The board is not running."))
            return
        try:
            self.offer(reader(self.board.status.game))
        except BadInput as error:
            self.tell(notices.not_loaded(error))

    def _load(self, record: Record) -> None:
        self.board.load(record.game)
        self.tell(notices.loaded(record))

    def _seek(self) -> None:
        """Take a step towards the wanted move, by way of the score and the review's bar."""
        if self._wanted is None:
            return
        board, status = self.board, self.board.status
        if status is None or status.tile or status.name not in (*ENDINGS, "review"):
            self._wanted = None
        elif status.asleep or status.name != "review":
            if board.now >= self._hint_at and not self.busy:
                self._controls.press(HINT)
                self._hint_at = board.now + PATIENCE_MS
        elif status.facts["chances"]:
            board.go_to(self._wanted)
            self._wanted = None
