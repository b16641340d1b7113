"""The simulated board: the real main.py and the real drivers, on fake pins and a virtual clock."""

import contextlib
import io
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ninefold.config import GAMES_FILE, Config
from ninefold.games.game import Game

from .interface import DARK, Lights, ReportingBoard
from .status import Status
from .virtual.chip import Chip, CtrlC, WatchdogReset
from .virtual.flash import Flash
from .virtual.loader import Loader
from .virtual.pace import Pace
from .virtual.timeline import PowerCut

if TYPE_CHECKING:
    from ninefold.app.loop import App
    from ninefold.app.supervisor import Supervisor

BOOT_MS = 20
REPL_MS = 10  # between looks at the watchdog, which bites there too if it was left armed
CATCH_UP_MS = 500
SETTLE_LIMIT_MS = 60_000


class Board(ReportingBoard):
    """A board that has just been plugged in, with the keys `held` down.

    Saves go to `folder`, or to a temporary one. `changes` are to `Config`, and the board is wired
    to match. A `seed` makes bounce and the computer's play repeatable; None draws a fresh one.

    The firmware runs a whole turn at a time, so it can get ahead of `now`, by a save at most.
    Input takes effect when that turn has ended. Only `after` reaches into the midst of one.
    """

    keeps_games_in_reach = True

    def __init__(
        self,
        folder: Path | None = None,
        changes: Mapping[str, Any] | None = None,
        held: Iterable[int] = (),
        seed: int | None = 0,
    ) -> None:
        self._cleanup = contextlib.ExitStack()
        if folder is None:
            folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.folder = Path(folder)
        self.config = Config(dict(changes or {}))
        self.chip = Chip(self.config, Flash(self.folder, changes or {}), seed)
        self.tones = self.chip.piezo.tones
        self.on_frame: Callable[[Lights], object] | None = None
        self.running = False  # False at the REPL, or with the power off
        self._rests = True
        self._printed = io.StringIO()
        self._pace = Pace(self.chip.work)
        self._now_us = self._wakes_at_us = 0
        self._supervisor: Supervisor | None = None
        self._steps: Iterator[int] = iter(())
        self.power_cycle(held)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # What goes in.

    def advance(self, ms: float, think_for: float | None = None) -> None:
        """Let `ms` of virtual time pass.

        The engine thinks at a Pico's pace, or flat out for `think_for` seconds of wall time.
        """
        self._pace.allow(ms, think_for)
        if self._app:
            self._app.stage.rests = self._rests
        self._now_us += round(1000 * ms)
        while self.chip.timeline.us < self._now_us:
            self._step()
        frames, self.chip.leds.frames = self.chip.leds.frames, []
        if self.on_frame:
            for frame in frames:
                self.on_frame(frame)

    def hold(self, key: int) -> None:
        """The contact bounces first."""
        self._end_turn()
        self.chip.matrix.move(key, closed=True)

    def release(self, key: int) -> None:
        self._end_turn()
        self.chip.matrix.move(key, closed=False)

    def tap(self, key: int, ms: float = 55) -> None:
        super().tap(key, ms)
        self._wait_until_shown()

    def after(self, ms: float, action: Callable[[], object]) -> None:
        """Arrange for `action`, such as a key's release, to come exactly `ms` from now."""
        self._end_turn()
        self.chip.timeline.after(round(1000 * ms), action)

    def load(self, game: Game) -> None:
        if not self._app:
            raise RuntimeError("the board is not running")
        self._app.stage.load(game.copy())
        self._wait_until_shown()

    def go_to(self, move: int) -> None:
        if self._app:
            self._app.stage.go_to(move)
            self._wait_until_shown()

    def keep_awake(self) -> None:
        self._rests = False

    def settle(self) -> None:
        """Wait for any search or save, and for the lights to finish with the last press."""
        deadline = self.now + SETTLE_LIMIT_MS
        while self._busy():
            if self.now > deadline:
                raise TimeoutError("the board never came to rest")
            self.advance(20)
        self.advance(50)

    def type(self, data: bytes) -> None:
        """Send bytes down the USB cable."""
        self.chip.typed += data

    def interrupt(self) -> None:
        """Send Ctrl-C."""
        self.type(b"\x03")
        self.advance(20)

    def power_cycle(self, held: Iterable[int] = (), after_ms: float = 0) -> None:
        """Pull the plug, even within a save, and put it back with exactly the keys `held` down."""
        self.after(after_ms, self.chip.timeline.cut_power)
        with contextlib.suppress(PowerCut):
            self.advance(after_ms)
        self._power_off()
        self._end_turn()
        self.chip.timeline.restore_power()
        self.chip.matrix.closed = set(held)
        self._steps = self._boot()
        self.advance(BOOT_MS)
        self._wait_until_shown()

    def close(self) -> None:
        """Give a pending save time to be written, and a failed one a last try. Then switch off."""
        try:
            if self._app and self._app.saves.failure:
                self._app.unsaved = True
            for _ in range(60):
                if self._saving():
                    self.advance(50, think_for=0)
        finally:
            self._power_off()
            self._cleanup.close()

    # What comes out.

    @property
    def now(self) -> int:
        """Virtual ms since the board was made."""
        return self._now_us // 1000

    @property
    def held(self) -> frozenset[int]:
        return frozenset(self.chip.matrix.closed)

    @property
    def lights(self) -> Lights:
        return self.chip.leds.lights

    @property
    def frame_count(self) -> int:
        return self.chip.leds.frame_count

    @property
    def tone(self) -> int:
        """The piezo's pitch in Hz, or 0."""
        return self.chip.piezo.hz

    def kept_games(self) -> bytes:
        path = self.folder / GAMES_FILE
        return path.read_bytes() if path.is_file() else b""

    def place_of(self, name: str) -> str:
        return str(self.folder.absolute() / name)

    @property
    def printed(self) -> str:
        return self._printed.getvalue()

    @property
    def status(self) -> Status | None:
        app = self._app
        return Status.of(app.stage.session, app.report()) if app else None

    @property
    def _app(self) -> "App | None":
        return self._supervisor.app if self._supervisor and self.running else None

    def _wait_until_shown(self) -> None:
        """A save may keep the board from showing what it has just been given."""
        deadline = self.now + CATCH_UP_MS
        while self._app and self._app.behind and self.now < deadline:
            self.advance(5)

    def _saving(self) -> bool:
        app = self._app
        return bool(app and (app.behind or app.unsaved))

    def _busy(self) -> bool:
        app = self._app
        return self._saving() or bool(app and (app.stage.screen.busy or app.stage.refused))

    def _end_turn(self) -> None:
        """Bring `now` up to the firmware's time, so that no key is held for less than was asked."""
        self._now_us = max(self._now_us, self.chip.timeline.us)

    def _step(self) -> None:
        """One turn of the firmware, or as much of its rest as lies before `now`."""
        chip, timeline = self.chip, self.chip.timeline
        try:
            if timeline.us >= self._wakes_at_us:
                rest = next(self._steps, None)
                self.running = rest is not None
                self._wakes_at_us = timeline.us + 1000 * (REPL_MS if rest is None else rest)
            chip.work(max(0, min(self._wakes_at_us, self._now_us) - timeline.us))
        except CtrlC:
            if self._supervisor and self.running:
                self._supervisor.stop()
            self._halt()
        except WatchdogReset:
            chip.reset(power_lost=False)
            self._halt()
            self._steps = self._boot()

    def _boot(self) -> Iterator[int]:
        names = {
            "next": self._pace.step,
            "open": self.chip.flash.open,
            "print": partial(print, file=self._printed),
        }
        self._supervisor = supervisor = self._wire(Loader(self.chip.modules(), names))
        self.running = True
        yield from supervisor.steps()

    def _wire(self, loader: Loader) -> "Supervisor":
        supervisor: Supervisor = loader.import_main().supervisor
        return supervisor

    def _halt(self) -> None:
        self._steps, self._wakes_at_us, self.running = iter(()), 0, False

    def _power_off(self) -> None:
        self._halt()
        self.chip.reset(power_lost=True)
        self.chip.leds.lights = DARK
