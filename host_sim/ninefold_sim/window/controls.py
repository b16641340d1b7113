"""The mouse and the keyboard. All that they can do to the board is to press its keys."""

from collections import deque
from collections.abc import Callable

import pygame

from ninefold.config import HINT, MENU, UNDO
from ninefold.games.ultimate.rules import CELLS_OF

from ..interface import ReportingBoard
from ..presenter.move_list import game_on_grid
from .finger import Finger
from .keyboard import key_code

KeyAt = Callable[[tuple[int, int]], int | None]

CENTRE = 40
MENUS = ("menu", "scoreboard", "sample")
ENDINGS = ("line", "count", "verdict", "rise", "score")  # where any key of the grid will do
SHORTCUTS = {pygame.K_m: MENU, pygame.K_u: UNDO, pygame.K_BACKSPACE: UNDO, pygame.K_h: HINT}
PRESS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {
    pygame.K_UP: (-1, 0),
    pygame.K_DOWN: (1, 0),
    pygame.K_LEFT: (0, -1),
    pygame.K_RIGHT: (0, 1),
}
# Places in a 3 x 3. The digits count in reading order; the keypad is a 3 x 3 already.
PLACES = {getattr(pygame, f"K_{digit}"): place for place, digit in enumerate("123456789")}
PLACES |= {getattr(pygame, f"K_KP{digit}"): place for place, digit in enumerate("789456123")}


class Controls:
    def __init__(self, board: ReportingBoard) -> None:
        self._board = board
        self._finger = Finger(board)
        self.pointer: int | None = None  # the key under the mouse, or where the arrows have led
        self._chosen: tuple[int, int] | None = None  # a big square, and the event count then
        self._down: set[int] = set()
        self.events: deque[pygame.Event] = deque()

    @property
    def busy(self) -> bool:
        return bool(self.events) or not self._finger.ready

    @property
    def square(self) -> int | None:
        """The big square that a first digit chose, until a second comes or anything happens."""
        status = self._board.status
        if self._chosen and status and status.event_count == self._chosen[1]:
            return self._chosen[0]
        return None

    def act(self, key_at: KeyAt) -> None:
        """Take `events` in turn. Each waits for the press before it, which may change its sense."""
        while self.events and self._finger.ready:
            self._handle(self.events.popleft(), key_at)
        self._finger.move()

    def tap(self, key: int) -> None:
        self._finger.press(key, None)

    def _handle(self, event: pygame.Event, key_at: KeyAt) -> None:
        if event.type == pygame.MOUSEMOTION:
            self.pointer = key_at(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.pointer = key_at(event.pos)
            if self.pointer is not None:
                self._finger.press(self.pointer, "mouse")
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._finger.lift("mouse")
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._down.discard(key_code(event))
            self._finger.lift(key_code(event))
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        elif event.type == pygame.WINDOWFOCUSLOST:  # the release will go to another window
            self._down.clear()
            self._finger.lift()

    def _key_down(self, event: pygame.Event) -> None:
        code = key_code(event)
        if code in ARROWS:
            self._chosen = None
            at, tile = self.pointer, self._board.config.tile
            self.pointer = CENTRE if at is None else _step(at, *ARROWS[code], tile)
            return
        repeat = code in self._down
        self._down.add(code)
        if repeat or event.mod & (pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI):
            return
        status = self._board.status
        if code in SHORTCUTS:
            self._finger.press(SHORTCUTS[code], code)
        elif status and status.asleep:
            self._finger.press(CENTRE, code)
        elif code in PLACES:
            self._digit(PLACES[code], code)
        elif code in PRESS and self.pointer is not None:
            self._finger.press(self.pointer, code)
        elif code in PRESS and status and status.name in ENDINGS:
            self._finger.press(CENTRE, code)
        elif code in PRESS:
            self.pointer = CENTRE
        elif code == pygame.K_ESCAPE and self.square is not None:
            self._chosen = None
        elif code == pygame.K_ESCAPE and status and status.name in MENUS:
            self._finger.press(MENU, code)

    def _digit(self, place: int, code: int) -> None:
        """A big square and then a key in it, or only one of the two where that says it all."""
        status = self._board.status
        if status is None:
            return
        square, key = self.square, CELLS_OF[place][4]
        if square is not None:
            key = CELLS_OF[square][place]
        elif status.name not in MENUS + ENDINGS and (game := game_on_grid(status)).size > 3:
            square = None if game.result else getattr(game, "forced_board", None)
            if square is None:
                self._chosen, self.pointer = (place, status.event_count), key
                return
            key = CELLS_OF[square][place]
        self._chosen, self.pointer = None, key
        self._finger.press(key, code)


def _step(key: int, down: int, right: int, tile: bool) -> int:
    """The next key in a direction. The control keys lie under the middle of the bottom row."""
    lines = range(1, 9, 3) if tile else range(9)
    rows = [[9 * row + column for column in lines] for row in lines]
    margin = (len(lines) - 3) // 2
    rows.append([MENU] * margin + [MENU, UNDO, HINT] + [HINT] * margin)
    row = next(n for n, keys in enumerate(rows) if key in keys)
    column = rows[row].index(key) if key < MENU else margin + key - MENU
    return rows[min(max(row + down, 0), len(rows) - 1)][min(max(column + right, 0), len(lines) - 1)]
