"""What the three boards have in common: the virtual one, the emulated Pico and a linked Pico."""

from abc import ABC, abstractmethod
from collections import deque

from ninefold.config import KEY_COUNT, Config
from ninefold.games.game import Game

from .status import Status

Colour = tuple[int, int, int]
Lights = tuple[Colour, ...]  # by key

DARK: Lights = ((0, 0, 0),) * KEY_COUNT


class AnyBoard(ABC):
    """Keys, lights and a clock. No time passes except in `advance` and the methods built on it."""

    config: Config

    @abstractmethod
    def advance(self, ms: float) -> None: ...

    @abstractmethod
    def hold(self, key: int) -> None:
        """Close a key's contact."""

    @abstractmethod
    def release(self, key: int) -> None: ...

    def tap(self, key: int, ms: float = 60) -> None:
        """Hold `key` for `ms`, then leave it open for as long."""
        self.hold(key)
        self.advance(ms)
        self.release(key)
        self.advance(ms)

    @property
    @abstractmethod
    def now(self) -> float:
        """The board's time, in ms."""

    @property
    @abstractmethod
    def held(self) -> frozenset[int]: ...

    @property
    @abstractmethod
    def lights(self) -> Lights:
        """As last sent down the LED wire."""


class ReportingBoard(AnyBoard):
    """A board that also tells what it is doing and takes games, as the presenter needs."""

    tones: deque[tuple[int, int]]  # changes of pitch, as ms and Hz. The reader may remove them.
    keeps_games_in_reach = False

    @abstractmethod
    def advance(self, ms: float, think_for: float | None = None) -> None:
        """If the engine runs on this computer, `think_for` seconds of wall time are its limit."""

    @abstractmethod
    def load(self, game: Game) -> None:
        """Put a copy of `game` on the board, in place of the one of its kind."""

    @abstractmethod
    def go_to(self, move: int) -> None:
        """Open the review of a finished game or, if it is open, show this move, from 0."""

    @abstractmethod
    def keep_awake(self) -> None:
        """From now on, neither dim nor sleep."""

    def kept_games(self) -> bytes:
        """The file of finished games, if `keeps_games_in_reach`."""
        return b""

    @property
    @abstractmethod
    def now(self) -> int: ...

    @property
    @abstractmethod
    def status(self) -> Status | None:
        """None while the app is not running."""

    def place_of(self, name: str) -> str:
        """Where the user can find one of the board's files."""
        return f"{name} on the Pico"

    @property
    def trouble(self) -> str:
        """Why the board cannot be reached, or nothing."""
        return ""
