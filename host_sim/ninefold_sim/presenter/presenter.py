"""Stands between a board and a front end, which feeds it inputs and draws each `View`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from ninefold.config import HINT, MENU, UNDO
from ninefold.games.game import Game
from ninefold.ui.show.pictures import PICTURES

from ..interface import Lights, ReportingBoard
from ..status import Status
from ..text import BadInput, Record, read, read_file
from ..text.games import profile_of
from . import labels, notices
from .browser import Browser, Button
from .captions import Caption, caption_for, menu_names
from .captions.menu import SCREENS as MENUS
from .colours import colour_names
from .controls import ARROWS, MOUSE, PLACES, PRESS, SHORTCUTS, Controls
from .labels import Labels
from .move_list import (
    Scoresheet,
    game_on_grid,
    person_of,
    record_of,
    scoresheet_for,
    shows_position,
)
from .notices import Notice
from .past_games import GameList

Input = TypeVar("Input")

DEAF_MS = 400  # after an answer, so that a double click does not fall through to the keys

# The keyboard's keys for the buttons, and for the rows of the list of past games.
ACTIONS = {"Home": "first", "PageUp": "back", "PageDown": "forward", "End": "last"}
ACTIONS |= {"r": "review", "w": "why", "g": "games"}
SIDEWAYS = {"ArrowLeft": "back", "ArrowRight": "forward"}
ROWS = {"ArrowUp": -1, "ArrowDown": 1, "PageUp": -10, "PageDown": 10, "Home": -99, "End": 99}


@dataclass(frozen=True)
class Sending:
    """Where the key under the pointer would send the opponent."""

    squares: tuple[int, ...]  # big ones
    side: str  # the opponent's colour, as `Caption.side`


@dataclass(frozen=True)
class View:
    """All that there is to draw. `dataclasses.asdict` makes it fit for JSON."""

    lights: Lights
    held: tuple[int, ...]
    pointer: int | None
    token: str  # the pointed key's move as the scoresheet would write it, if it can be played
    sending: Sending | None
    labels: Labels
    caption: Caption
    inputs: tuple[tuple[str, str], ...]  # the keyboard's keys, and what they do now
    warning: str  # why the games are not being kept or shown
    scoresheet: Scoresheet
    buttons: tuple[Button, ...]
    past_games: GameList | None  # while it is open, in place of the caption and the scoresheet
    notice: Notice | None


class Presenter:
    """Inputs take effect in `advance`. A `warning` stays in sight."""

    def __init__(self, board: ReportingBoard, warning: str = "") -> None:
        self.board = board
        self._warning = warning
        self._controls = Controls(board)
        self._browser = Browser(board, self._controls.switch)
        self._struck: set[str] = set()  # the keyboard's keys that are down
        self._notice: Notice | None = None
        self._told_at = self._deaf_until = 0
        self._waiting: Record | None = None  # for the board to start
        self._asked: Record | None = None  # what the notice asks about
        self._announced: set[str] = set()  # files that were set aside
        board.keep_awake()

    def advance(self, ms: int, think_for: float | None = None) -> None:
        """Let `ms` pass on the board, and then act on the inputs so far."""
        self._browser.advance(ms, think_for)
        if self._waiting:
            self.offer(self._waiting)
        if not self._asking and self.board.now - self._told_at > notices.NEWS_MS:
            self._notice = None
        self._announce()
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
        browser, pointer = self._browser, self._controls.pointer
        board, status, still = browser.shown, browser.shown.status, browser.still
        caption, sheet, lights = self._caption(status), scoresheet_for(status), board.lights
        written, token, sending = labels.of_picture(menu_names(status)), "", None
        if status and still:
            lights = still.lights(board.config, status.session)
            caption = still.caption(caption, pointer)
            written = labels.of_position(still.game, status.tile)
            if still.in_line is not None:
                sheet = replace(sheet, line_at=still.in_line)
            elif not browser.past:
                sheet = replace(sheet, at=len(still.game.moves) - 1 if still.game.moves else None)
        elif status and shows_position(status):
            game = game_on_grid(status)
            written = labels.of_position(game, status.tile, status.hint)
            token, sending = _pointed(status, game, None if browser.past else pointer)
        return View(
            lights,
            tuple(sorted(board.held)),
            pointer,
            token,
            sending,
            written,
            caption,
            self._inputs(caption),
            self._trouble(),
            sheet,
            browser.buttons(),
            browser.past.view() if browser.past else None,
            self._notice,
        )

    def _caption(self, status: Status | None) -> Caption:
        board, controls = self.board, self._controls
        if board.trouble and status is None:
            return Caption("Not connected", advice=board.trouble)
        caption = caption_for(status, controls.pointer, controls.square, colour_names(board.config))
        if self._browser.shown is board:
            return caption
        explained = "Menu: back to your own game." if controls.pointer == MENU else caption.pointer
        return replace(caption, score="A past game. Your own is waiting.", pointer=explained)

    def _inputs(self, caption: Caption) -> tuple[tuple[str, str], ...]:
        arrows = ("Left and right", "step through the game"), ("Up or down", "point at a key")
        if not self._arrows_step:
            arrows = ("Arrows, then Space", "press a key"), ("Esc", "put the pointer away")
        return *arrows, ("1 to 9", caption.digits), ("M, U, H", "Menu, Undo, Hint")

    def _trouble(self) -> str:
        board, status = self.board, self.board.status
        if status and board.trouble:
            return board.trouble
        if status and status.save_failed:
            cause = re.sub(r"^\[Errno \d+\] |: '.*", "", status.save_failed)  # less the file's path
            return f"Your games are not being saved: {cause.lower()}."
        return self._warning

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
        if not self._asking:
            self._later(self._strike, name)
        elif name in notices.ANSWERS:
            self._answer(notices.ANSWERS[name])

    def key_up(self, name: str) -> None:
        self._struck.discard(name)
        self._controls.queue(partial(self._controls.let_go, name))

    def lose_focus(self) -> None:
        """Let go of everything, since the releases will go elsewhere."""
        self._struck.clear()
        self._controls.queue(partial(self._controls.let_go, None))

    def click_button(self, number: int) -> None:
        """One of the notice's, from 0."""
        self._answer(yes=number == 0)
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

    def _later(self, action: Callable[[Input], None], argument: Input) -> None:
        if not self._asking:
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
        elif name in SIDEWAYS and self._arrows_step:
            browser.do(SIDEWAYS[name])
        elif browser.away:
            if name in (*SHORTCUTS, *PRESS, *PLACES, "Escape"):
                self._press(SHORTCUTS.get(name, MENU))
        elif name == "Escape" and not controls.steering and browser.shown is not self.board:
            browser.leave()
        else:
            controls.strike(name)

    @property
    def _arrows_step(self) -> bool:
        """Whether left and right step through the game. Otherwise they move the pointer."""
        status = self._browser.shown.status
        if self._browser.away:
            return True
        if status is None or status.name in MENUS or self._controls.steering:
            return False
        return bool(status.facts.get("moves", status.game.moves))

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
        self._browser.come_home()
        self.board.load(record.game)
        self.tell(notices.loaded(record))


def _pointed(status: Status, game: Game, key: int | None) -> tuple[str, Sending | None]:
    """The token of the move at `key` and where it sends, if the person may make it now."""
    if key is None or key >= MENU or status.thinking == "move":
        return "", None
    profile, move = profile_of(game), PICTURES[game.name].move_at(key)
    if move not in game.legal_moves() or game.adjudicate():
        return "", None
    squares = profile.sends_to(move)
    opponent = "O" if game.turn == person_of(status) else "X"
    return profile.notation.token(move), Sending(squares, opponent) if squares else None
