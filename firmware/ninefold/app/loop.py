"""The one loop that serves keys, lights, sound, saving and thinking, in that order."""

import gc

from ..compat import const
from ..drivers.keypad import CROWD
from ..engine.block import DamagedFile
from ..engine.thinker import Thinker
from ..ui.show.painter import Painter
from ..ui.show.tunes import REFUSAL, Player
from .files import log
from .saves import Saves
from .screen_loader import ScreenLoader
from .screen_manager import ScreenManager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..drivers.devices import Devices
    from ..engine.block import Block
    from ..ui.stage import Event

_FRAME_MS = const(40)
_THINKING_FRAME_MS = const(80)  # a frame costs the search 5 ms
_ANIMATION_MS = const(400)  # a new position has every frame for this long, search or no search
_THINK_MS = const(6)  # no step of a job begins later than this after a scan
_IDLE_MS = const(3)
_MOST_SETTLING_MS = const(15)  # a switch that chatters for ever must not stop the board
_CHORES_MS = const(2000)
_HEALTHY_MS = const(10_000)


class App:
    def __init__(self, devices: "Devices", block: "Block", trust_save: bool = True) -> None:
        self._devices = devices
        loader = ScreenLoader()  # first, so that what reads the save is dropped afterwards
        self.saves = Saves(devices.watchdog.feed)
        session = self.saves.restore(trust_save)
        self._painter = Painter(devices.config)
        self._player = Player()
        now = devices.clock.now()
        thinker = Thinker(block, devices.clock.now)
        self.stage = ScreenManager(session, thinker, loader, devices.config.tile, now)
        self.stage.events.readers += self._sound, self._note_change
        self._started_at = self._frame_at = self._chores_at = self._now = now
        self._touched: "list[int]" = []
        self._unsent = False  # the painter has a canvas that the lights do not show yet
        # A power cut may have come between saving a finished game and keeping it.
        self.unsaved = not trust_save or bool(session.waiting)
        devices.keypad.gestures.clear()

    def turn(self) -> int:
        """Serve the keys, then do the most urgent piece of work. Returns how many ms to rest."""
        devices = self._devices
        devices.watchdog.feed()
        self._serve()
        for watch in devices.watchers:
            watch(self)
        self._now = devices.clock.now()
        work = self._most_urgent()
        if work:
            devices.scan_timer.during(work, self._serve)
            self.stage.events.deliver()
        return 0 if work else _IDLE_MS

    @property
    def behind(self) -> bool:
        """Whether a contact has yet to be acted on and shown."""
        keypad = self._devices.keypad
        return bool(keypad.undecided or keypad.gestures or self.stage.stale or self._unsent)

    def report(self) -> "dict[str, object]":
        """The stage's report, why the latest save failed, and which files were set aside."""
        report = self.stage.report()
        report["save_failed"] = self.saves.failure
        report["set_aside"] = self.saves.set_aside
        return report

    def _serve(self) -> None:
        """Scan, light what is touched, and play the tune. This also runs in the midst of work."""
        devices = self._devices
        clock, keypad = devices.clock, devices.keypad
        began = now = clock.now()
        keypad.poll(now)
        while keypad.settling and now - began < _MOST_SETTLING_MS:
            clock.sleep(1)
            now = clock.now()
            keypad.poll(now)
        if keypad.undecided or self._touched:
            touched = [] if self.stage.asleep else keypad.touched
            if touched and touched != self._touched:
                self._painter.echo(touched)
                self._unsent = True
            self._touched = touched
        if self._unsent:
            self._unsent = False
            devices.lights.show(self._painter.frame())
        if self._player.tune:
            devices.piezo.sound(self._player.pitch(now))

    def _most_urgent(self) -> "Callable[[], None] | None":
        keypad, now = self._devices.keypad, self._now
        if self.stage.successor:
            return self.stage.enter
        if keypad.gestures:
            # One move is saved before the next is made, so a power cut loses only the last.
            overdue = self.unsaved and keypad.gestures[0][0] != CROWD
            return self._save if overdue else self._act
        if self.stage.stale or now >= self._frame_at:
            return self._paint
        if keypad.undecided:  # telling a brush from a press takes frequent scans
            return None
        # An erase blinds the keys. Nobody is pressing just after a change is shown and let go.
        if self.unsaved and not keypad.in_hand:
            return self._save
        if now >= self._chores_at:
            return self._chores
        return self._think if self.stage.thinker.job else None

    def _act(self) -> None:
        gesture, keys = self._devices.keypad.gestures.pop(0)
        self.stage.handle(gesture, keys, self._now)
        self._frame_at = self._now

    def _paint(self) -> None:
        stage = self.stage
        stage.tick(self._now)
        if stage.successor:
            return
        self._painter.paint(stage, stage.screen)
        self._painter.echo(self._touched)
        self._unsent = True
        moving = stage.refused or stage.age < max(_ANIMATION_MS, stage.screen.moving_ms)
        searching = stage.thinker.job and not moving
        self._frame_at = self._now + (_THINKING_FRAME_MS if searching else _FRAME_MS)

    def _save(self) -> None:
        gc.collect()  # or a collection might fall next to an erase, and lengthen its gap
        self.saves.store(self.stage.session)
        self.unsaved = False

    def _think(self) -> None:
        thinker = self.stage.thinker
        try:
            thinker.think(self._now + _THINK_MS)
        except DamagedFile as error:  # no fault of the save's, so the app is not restarted
            log(str(error))
            thinker.job = thinker.block.owner = None
            if self.stage.screen.waiting:
                self.stage.screen.cannot_think()
                self.stage.tell("damaged", None, REFUSAL)
        if not thinker.job:
            self._frame_at = self._now

    def _chores(self) -> None:
        self._chores_at = self._now + _CHORES_MS
        # First: once the scan timer is holding a Ctrl-C back, what follows that is for the REPL.
        self._devices.usb.drain()
        # Collect now, while no contact is waiting, so that work seldom has to.
        gc.collect()
        if self.saves.failure and not self.stage.deserted:  # for ever would wear the flash
            self.unsaved = True
        waiting = self.stage.thinker.job and self.stage.screen.waiting
        if self._now - self._started_at >= _HEALTHY_MS and not waiting:
            self._devices.watchdog.set_strikes(1)  # should it fail now, that is the first time

    def _sound(self, event: "Event") -> None:
        if self.stage.session.muted:
            self._player.play(())
            self._devices.piezo.sound(0)
        elif event[2]:
            self._player.play(event[2])

    def _note_change(self, _: "Event") -> None:
        self.unsaved = True
