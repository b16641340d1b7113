"""Which screen is up, which presses reach it, and when the board dims and sleeps."""

from ..compat import const
from ..config import MENU, UNDO
from ..drivers.keypad import CROWD, PRESS
from ..games import GAMES
from ..ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.thinker import Thinker
    from ..games.game import Game
    from ..session.session import Session
    from ..ui.screens.screen import Screen
    from .screen_loader import ScreenLoader

_REFUSAL_MS = const(600)
_DOUBLE_TAP_MS = const(340)
_DIM_MS = const(120_000)
_SLEEP_MS = const(600_000)
_TILE_GAMES = [rules.name for rules in GAMES if rules.size == 3]


class ScreenManager(Stage):
    """The loop's side of the stage."""

    screen: "Screen"
    rests = True  # dimming and sleep spare the LEDs, and a computer's screen has no need of them

    def __init__(
        self, session: "Session", thinker: "Thinker", loader: "ScreenLoader", tile: bool, now: int
    ) -> None:
        super().__init__(session, thinker, tile, now)
        self._loader = loader
        self._pressed_at = now
        self._spent: "Sequence[int]" = ()  # keys on which a second tap now would be a double tap
        if tile:
            session.turn_to(_TILE_GAMES[0])
        self.resume()
        self.enter()

    def enter(self) -> None:
        """Put the successor up. An import takes much of the stack, so this is called from low."""
        if self.successor:
            (name, arguments), self.successor = self.successor, None
            self.thinker.block.owner = None  # the last search would hold on to its bot
            self.screen = self._loader.load(name)(self, *arguments)

    def load(self, game: "Game") -> None:
        """Put a game from a computer on the board, in place of the one of its kind."""
        if self.tile and game.name not in _TILE_GAMES:
            return self.tell("illegal", "the tile plays only classic tic-tac-toe")
        self.session.turn_to(game.name)
        self.session.table.take(game)
        self.dimmed = self.asleep = False
        self._pressed_at = self.now
        self.resume()
        self.tell("loaded")

    def go_to(self, ply: int) -> None:
        """For a computer: open the review of a finished game or, if it is open, show this move."""
        if self.screen.name == "review":
            self.screen.go_to(ply)  # type: ignore[attr-defined]
        elif self.session.table.result and not self.tile:
            self.go("review")
            self.tell("review")

    @property
    def deserted(self) -> bool:
        """Whether nobody has pressed a key for long enough to dim the board."""
        return self.now - self._pressed_at >= _DIM_MS

    def handle(self, gesture: int, keys: "Sequence[int]", now: int) -> None:
        self.now = now
        gathered, self.gathering = self.gathering, ()
        if gesture == CROWD and not self.asleep:
            if max(keys) < MENU and self.screen.as_one(keys):
                self.gathering = keys
            else:
                self.refuse(keys)
                self.tell("crowd")
        elif gesture == PRESS or (gathered and gesture != CROWD):
            self._press(keys[0])

    def tick(self, now: int) -> None:
        self.now = now
        if self.refused and now - self.refused_at >= _REFUSAL_MS:
            self.refused = ()
        if self.dimmed and not self.rests:
            self.dimmed, self.asleep, self.stale = False, False, True
        if self.asleep:
            return
        self.screen.tick(self.age)
        if self.rests and now - self._pressed_at >= (_SLEEP_MS if self.dimmed else _DIM_MS):
            self.asleep, self.dimmed, self.stale = self.dimmed, True, True

    def report(self) -> "dict[str, object]":
        """All that a caption needs beside the session, as plain values."""
        screen, events = self.screen, self.events
        return {
            "name": screen.name,
            "facts": {name: getattr(screen, name) for name in screen.facts},
            "tile": self.tile,
            "dimmed": self.dimmed,
            "asleep": self.asleep,
            "event": events.latest[:2],
            "event_count": events.count,
        }

    def _press(self, key: int) -> None:
        """A press that wakes the board or changes the screen takes any double tap with it."""
        if key in self._spent and self.now - self._pressed_at < _DOUBLE_TAP_MS:
            return
        screen, woken = self.screen, self.asleep
        self._pressed_at, self._spent = self.now, ()
        self._renewed = self._resumed = False
        if self.dimmed:
            self.dimmed, self.asleep, self.stale = False, False, True
        if woken:
            self.tell("wake")
        else:
            screen.press(key)
        self._stirred_at = self.now
        # Menu and Undo may be pressed quickly, but an Undo too many must not take back a move.
        if woken or (key != MENU and (self._resumed if key == UNDO else self._renewed)):
            # Where a stray tap would place a mark, one that lands on the next key is caught too.
            playing = woken or (self.successor and self.successor[0] == "play")
            beside = _near(key, 1) if playing else []
            self._spent = [key] + beside + [it for it in _near(key, 2) if screen.as_one((key, it))]


def _near(key: int, reach: int) -> "list[int]":
    """The keys of the grid that lie no further than `reach` rows and columns from `key`."""
    row, column = divmod(key, 9)
    rows = range(max(row - reach, 0), min(row + reach + 1, 9)) if key < MENU else ()
    columns = range(max(column - reach, 0), min(column + reach + 1, 9))
    return [9 * down + across for down in rows for across in columns]
