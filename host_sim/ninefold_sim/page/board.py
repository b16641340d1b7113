"""The simulated board as a browser needs it: without pins, cheap at rest, and saved at once."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ninefold.games.game import Game
from ninefold.session.table import TWO_PLAYERS

from ..board import Board
from ..interface import DARK, Lights
from ..virtual.littlefs_times import Littlefs
from ..virtual.loader import Loader

if TYPE_CHECKING:
    from ninefold.app.supervisor import Supervisor

LONGEST_FRAME_MS = 100
GLANCE_MS = 10  # enough turns to do what has fallen due, and to paint it
MOST_SKIPPED_MS = 1000  # well within the watchdog's patience


class PageBoard(Board):
    """It is itself the firmware's source of keys, and its sink for frames."""

    def __init__(self, folder: Path | None = None, changes: Mapping[str, Any] | None = None):
        self._held: frozenset[int] = frozenset()
        self._lights = DARK
        self._writes_taken = 0
        super().__init__(folder, changes, seed=None)
        self.chip.flash.littlefs = Littlefs(self.chip.timeline, lambda *_: None)  # takes no time

    def advance(self, ms: float, think_for: float | None = None) -> None:
        """If nothing is going on, a long time passes for the price of a few turns."""
        if ms > LONGEST_FRAME_MS and not (self.moving or self.thinking):
            self.chip.timeline.us += round(1000 * min(ms - GLANCE_MS, MOST_SKIPPED_MS))
            self._end_turn()
            ms = GLANCE_MS
        super().advance(min(ms, LONGEST_FRAME_MS), think_for)
        # The firmware would save once the finger has lifted, but a tab can be gone by then.
        if (app := self._app) and app.unsaved:
            app.saves.store(app.stage.session)
            app.unsaved = False

    def seat_two_players(self, game: Game) -> None:
        """At the table of `game`'s kind, which is about to be loaded."""
        if app := self._app:
            app.stage.session.turn_to(game.name)
            app.stage.session.table.set_opponent(TWO_PLAYERS)

    def take_files(self) -> dict[str, bytes] | None:
        """All that is on the flash, if it has been written since the last call."""
        if self._writes_taken == self.chip.flash.writes:
            return None
        self._writes_taken = self.chip.flash.writes
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def restart_with(self, files: Mapping[str, bytes]) -> None:
        """In place of all that is on the flash."""
        for path in list(self.folder.iterdir()):
            path.unlink()
        for name, content in files.items():
            (self.folder / name).write_bytes(content)
        self._held, self._writes_taken = frozenset(), self.chip.flash.writes
        self.power_cycle()

    @property
    def moving(self) -> bool:
        """Whether the screen is in the midst of something that will end without a press."""
        return bool(self._held) or self._busy()

    @property
    def thinking(self) -> bool:
        return bool(self._app and self._app.stage.thinker.job)

    def place_of(self, name: str) -> str:
        return f"{name} in this browser's storage."

    # In place of the key matrix and the LED chain.

    def hold(self, key: int) -> None:
        self._held |= {key}

    def release(self, key: int) -> None:
        self._held -= {key}

    @property
    def held(self) -> frozenset[int]:
        return self._held

    def scan(self) -> tuple[int, ...]:
        return tuple(self._held)

    def send(self, frame: bytes) -> None:
        self._lights = tuple(zip(frame[::3], frame[1::3], frame[2::3], strict=True))

    @property
    def lights(self) -> Lights:
        return self._lights

    def _wire(self, loader: Loader) -> "Supervisor":
        wiring = loader.import_module("ninefold.drivers.devices")
        devices = wiring.Devices(self.config, sources=[self], sinks=[self])
        supervisor: Supervisor = loader.import_module("ninefold.app.supervisor").Supervisor(devices)
        return supervisor
