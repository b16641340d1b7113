"""What the mouse and the keyboard mean. All that they can do to the board is to press its keys.

The keyboard's keys are named much as a browser names them: "m", "5", "Numpad5", "ArrowUp".
"""

from collections import deque
from collections.abc import Callable

from ninefold.config import HINT, MENU, UNDO
from ninefold.games.game import CELLS_OF

from ..interface import ReportingBoard
from ..text.games import profile_of
from .captions.menu import SCREENS as MENUS
from .move_list import game_on_grid

HOLD_MS = 110  # by then the firmware has acted, and takes the next contact for another press
GAP_MS = 40  # longer than a contact bounces and the firmware waits

CENTRE = 40
ENDINGS = ("line", "count", "verdict", "rise", "score")  # where any key of the grid will do
MOUSE = "mouse"
SHORTCUTS = {"m": MENU, "u": UNDO, "Backspace": UNDO, "h": HINT}
PRESS = ("Space", "Enter")
ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
# Places in a 3 x 3. The digits count in reading order; the keypad is a 3 x 3 already.
PLACES = {digit: place for place, digit in enumerate("123456789")}
PLACES |= {f"Numpad{digit}": place for place, digit in enumerate("789456123")}


class Controls:
    """Inputs wait in a queue, since the press before one may change its sense.

    However quick they are, they come out as presses that one finger could have made. So a fast
    typist's overlapping keys are not taken for a palm.
    """

    def __init__(self, board: ReportingBoard) -> None:
        self._board = board
        self.pointer: int | None = None  # the key under the mouse, or where the arrows have led
        self.steering = False  # whether the keyboard has the pointer, and so all four arrows
        self._chosen: tuple[int, int] | None = None  # a big square, and the event count then
        self._queue: deque[Callable[[], None]] = deque()
        self._next: int | None = None  # the board's key that is to go down
        self._down: int | None = None  # and the one that is down
        self._source: str | None = None  # the input that keeps the latest press down
        self._free_at = 0

    @property
    def busy(self) -> bool:
        return bool(self._queue) or not self._ready

    @property
    def square(self) -> int | None:
        """The big square that a first digit chose, until a second comes or anything happens."""
        status = self._board.status
        if self._chosen and status and status.event_count == self._chosen[1]:
            return self._chosen[0]
        return None

    def queue(self, action: Callable[[], None]) -> None:
        """`action` may call the methods below, when the presses before it have been noticed."""
        self._queue.append(action)

    def switch(self, board: ReportingBoard) -> None:
        """Let go of this board's keys, and press those of another from now on."""
        if self._down is not None:
            self._board.release(self._down)
        self._board, self._free_at = board, 0
        self._next = self._down = self._source = self._chosen = None

    def act(self) -> None:
        """Take what inputs can be taken, and make the next change to the contacts if it is due."""
        while self._queue and self._ready:
            self._queue.popleft()()
        board = self._board
        if board.now < self._free_at:
            return
        if self._down is None and self._next is not None:
            self._down, self._next = self._next, None
            board.hold(self._down)
            self._free_at = board.now + HOLD_MS
        elif self._down is not None and (self._next is not None or self._source is None):
            board.release(self._down)
            self._down = None
            self._free_at = board.now + GAP_MS

    @property
    def _ready(self) -> bool:
        """Whether the firmware has had time to notice every press so far."""
        return self._next is None and self._board.now >= self._free_at

    def point(self, key: int | None, steering: bool = False) -> None:
        self.pointer, self.steering = key, steering

    def press(self, key: int, source: str | None) -> None:
        """Hold `key` until `source` lets go."""
        self._next, self._source = key, source

    def let_go(self, source: str | None) -> None:
        """With no source, everything has."""
        if source in (None, self._source):
            self._source = None

    def strike(self, name: str) -> None:
        """A key of the keyboard has gone down."""
        status = self._board.status
        if name in ARROWS:
            self._chosen, self.steering = None, True
            at, tile = self.pointer, self._board.config.tile
            self.pointer = CENTRE if at is None else _step(at, *ARROWS[name], tile)
        elif name in SHORTCUTS:
            self.press(SHORTCUTS[name], name)
        elif name in PLACES:
            self._digit(name)
        elif name in PRESS and self.pointer is not None:
            self.press(self.pointer, name)
        elif name in PRESS and status and status.name in ENDINGS:
            self.press(CENTRE, name)
        elif name in PRESS:
            self.pointer, self.steering = CENTRE, True
        elif name == "Escape" and self.square is not None:
            self._chosen = None
        elif name == "Escape" and status and status.name in MENUS:
            self.press(MENU, name)
        elif name == "Escape":
            self.point(None)

    def _digit(self, name: str) -> None:
        """A big square and then a key in it, or only one of the two where that says it all."""
        status, place = self._board.status, PLACES[name]
        if status is None:
            return
        square, key = self.square, CELLS_OF[place][4]
        if square is not None:
            key = CELLS_OF[square][place]
        elif status.name not in MENUS + ENDINGS and (game := game_on_grid(status)).size > 3:
            square = None if game.result else profile_of(game).forced_square
            if square is None:
                self._chosen, self.pointer = (place, status.event_count), key
                return
            key = CELLS_OF[square][place]
        self._chosen, self.pointer = None, key
        self.press(key, name)


def _step(key: int, down: int, right: int, tile: bool) -> int:
    """The next key in a direction. The control keys lie under the middle of the bottom row."""
    lines = range(1, 9, 3) if tile else range(9)
    rows = [[9 * row + column for column in lines] for row in lines]
    margin = (len(lines) - 3) // 2
    rows.append([MENU] * margin + [MENU, UNDO, HINT] + [HINT] * margin)
    row = next(n for n, keys in enumerate(rows) if key in keys)
    column = rows[row].index(key) if key < MENU else margin + key - MENU
    return rows[min(max(row + down, 0), len(rows) - 1)][min(max(column + right, 0), len(lines) - 1)]
