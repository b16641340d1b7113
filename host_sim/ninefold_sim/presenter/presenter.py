"""Stands between a board and a front end, which feeds it inputs and draws each `View`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from ninefold.config import HINT, MENU, UNDO
from ninefold.games.game import Game

from ..interface import ReportingBoard
from ..text import BadInput, Record, read, read_file
from ..text.games import profile_of
from . import notices
from .browser import Browser
from .controls import ARROWS, MOUSE, PLACES, PRESS, SHORTCUTS, Controls
from .move_list import record_of
from .notices import Notice, NoticeBoard
from .view import View, view_of

Input = TypeVar("Input")

DEAF_MS = 400  # after an answer, so that a double click does not fall through to the keys

# The keyboard's keys for the buttons, and for the rows of the list of past games.
ACTIONS = {"Home": "first", "PageUp": "back", "PageDown": "forward", "End": "last"}
ACTIONS |= {"r": "review", "w": "why", "g": "games"}
SIDEWAYS = {"ArrowLeft": "back", "ArrowRight": "forward"}
ROWS = {"ArrowUp": -1, "ArrowDown": 1, "PageUp": -10, "PageDown": 10, "Home": -99, "End": 99}


class Presenter:
    """Inputs take effect in `advance`. A `warning` stays in sight."""

    def __init__(self, board: ReportingBoard, warning: str = "") -> None:
        self.board = board
        self._warning = warning
        self._controls = Controls(board)
        self._browser = Browser(board, self._controls.switch)
        self._struck: set[str] = set()  # the keyboard's keys that are down
        self._notices = NoticeBoard(board)
        self._deaf_until = 0
        self._waiting: Record | None = None  # for the board to start
        board.keep_awake()

    def advance(self, ms: int, think_for: float | None = None) -> None:
        """Let `ms` pass on the board, and then act on the inputs so far."""
        self._browser.advance(ms, think_for)
        if self._waiting:
            self.offer(self._waiting)
        self._notices.update()
        self._controls.act()

    def close(self) -> None:
        """Put away the spare board, if a past game is being reviewed on one."""
        self._browser.come_home()

    @property
    def busy(self) -> bool:
        """Whether any input has yet to take effect."""
        return self._controls.busy

    @property
    def frame_ms(self) -> int:
        """How soon `advance` is worth calling again."""
        status = self._browser.shown.status
        if self.busy:
            return 12
        return 16 if status and status.thinking else 30

    @property
    def record(self) -> Record | None:
        """The whole of the game in sight."""
        status = self._browser.shown.status
        return record_of(status) if status else None

    def view(self) -> View:
        return view_of(self._browser, self._controls, self._notices.notice, self._warning)

    # The mouse and the keyboard. While a notice awaits its answer, they press nothing.

    def point(self, key: int | None, by_keyboard: bool = False) -> None:
        self._controls.queue(partial(self._controls.point, key, by_keyboard))

    def mouse_down(self, key: int | None) -> None:
        self.point(key)
        if key is not None and self.board.now >= self._deaf_until:
            self._later(self._press, key)

    def mouse_up(self) -> None:
        self._controls.queue(partial(self._controls.let_go, MOUSE))

    def key_down(self, name: str) -> None:
        """controls.py has the names. Only the arrows and the page keys repeat while held."""
        if name in self._struck and name not in (*ARROWS, "PageUp", "PageDown"):
            return
        self._struck.add(name)
        if not self._notices.asking:
            self._later(self._strike, name)
        elif name in notices.ANSWERS:
            self._notices.answer(notices.ANSWERS[name])

    def key_up(self, name: str) -> None:
        self._struck.discard(name)
        self._controls.queue(partial(self._controls.let_go, name))

    def lose_focus(self) -> None:
        """Let go of everything, since the releases will go elsewhere."""
        self._struck.clear()
        self._controls.queue(partial(self._controls.let_go, None))

    def click_button(self, number: int) -> None:
        """One of the notice's, from 0."""
        self._notices.answer(yes=number == 0)
        self._deaf_until = self.board.now + DEAF_MS

    def do(self, action: str) -> None:
        """That of one of the view's `buttons`."""
        self._later(self._browser.do, action)

    def click_move(self, number: int) -> None:
        """One of the scoresheet's `moves`, from 0."""
        self._later(self._browser.show_move, number)

    def click_line(self, number: int) -> None:
        """One of the scoresheet's `line`, from 0."""
        self._later(self._browser.show_line, number)

    def point_game(self, row: int) -> None:
        """One of the past games, from 0, whose ending the board then shows."""
        if self._browser.past:
            self._browser.past.at = row

    def click_game(self, row: int) -> None:
        self._later(self._browser.open_game, row)

    def scroll(self, down: int) -> None:
        """A wheel goes through the past games if they are listed, or else through the moves."""
        if self._browser.past:
            self._browser.past.at += down
        elif down:
            self.do("forward" if down > 0 else "back")

    def _later(self, action: Callable[[Input], None], argument: Input) -> None:
        if not self._notices.asking:
            self._controls.queue(partial(action, argument))

    def _press(self, key: int) -> None:
        """Away from the board's own lights, Undo and Hint step as they do in a review."""
        browser = self._browser
        if not browser.away:
            self._controls.press(key, MOUSE)
        elif key in (UNDO, HINT) and not browser.past:
            browser.do("back" if key == UNDO else "forward")
        else:
            browser.leave()
            self._deaf_until = self.board.now + DEAF_MS

    def _strike(self, name: str) -> None:
        browser, controls, past = self._browser, self._controls, self._browser.past
        if past and name in ROWS:
            past.at += ROWS[name]
        elif past and name in PRESS:
            browser.open_game(past.at)
        elif past and name == "g":
            browser.leave()
        elif name in ACTIONS:
            browser.do(ACTIONS[name])
        elif name in SIDEWAYS and browser.takes_arrows(controls.steering):
            browser.do(SIDEWAYS[name])
        elif browser.away:
            if name in (*SHORTCUTS, *PRESS, *PLACES, "Escape"):
                self._press(SHORTCUTS.get(name, MENU))
        elif name == "Escape" and not controls.steering and browser.shown is not self.board:
            browser.leave()
        else:
            controls.strike(name)

    # Games come and go as text.

    def copy(self, to_clipboard: Callable[[str], object]) -> None:
        if record := self.record:
            to_clipboard(str(record))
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
            self._notices.tell(question, partial(self._load, record))
        else:
            self._load(record)

    def tell(self, notice: Notice) -> None:
        self._notices.tell(notice)

    def _read(self, reader: Callable[[Game | None], Record]) -> None:
        if self.board.status is None:
            self.tell(notices.not_loaded("The board is not running."))
            return
        try:
            self.offer(reader(self.board.status.game))
        except BadInput as error:
            self.tell(notices.not_loaded(error))

    def _load(self, record: Record) -> None:
        self._browser.come_home()
        self.board.load(record.game)
        self.tell(notices.loaded(record))
