"""Chooses what runs at power-on, restarts the app when it fails, and lets Ctrl-C through."""

import gc

from ..compat import collect_every, const
from ..config import HINT, KEY_COUNT, MENU, UNDO
from .files import log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..drivers.devices import Devices
    from ..engine.block import Block
    from .loop import App

_STUCK_MENU_MS = const(10_000)
# Failures in a row, with no ten healthy seconds between them.
_SUSPECT_SAVE = const(3)
_GIVE_UP = const(6)
# Bytes between collections while the app loads. Each import drops a 1 KB file buffer, and unless
# the next imports reuse those, all the free heap is left in pieces of that size.
_LOADING_GARBAGE = const(24_000)

_GLOW = b"\x07\x07\x07"
_WHITE = b"\x38\x38\x38"
_RED = b"\x80\x00\x00"


class Supervisor:
    def __init__(self, devices: "Devices") -> None:
        self._devices = devices
        self._block: "Block | None" = None
        self.app: "App | None" = None

    def run(self) -> None:
        """Returns, or raises KeyboardInterrupt, only with the watchdog stopped."""
        devices = self._devices
        try:
            try:
                for ms in self.steps():
                    if ms:
                        devices.clock.sleep(ms)
            finally:
                devices.watchdog.disarm()
        except KeyboardInterrupt:
            self.stop()  # which disarms again, in case a second Ctrl-C cut the first attempt short
            raise

    def stop(self) -> None:
        """What Ctrl-C leaves: no watchdog, no sound, and a glow on Menu."""
        self._devices.watchdog.disarm()
        self._devices.piezo.sound(0)
        self._light(_GLOW, MENU)

    def steps(self) -> "Iterator[int]":
        """All that the board does, a turn at a time. Each yields the ms to rest before the next."""
        if not (yield from self._wants_games()):
            return
        watchdog = self._devices.watchdog
        if watchdog.strikes():
            log("The app hung or ran out of memory, and the watchdog restarted the board.")
        while watchdog.strikes() < _GIVE_UP:
            strikes = watchdog.strikes()
            watchdog.set_strikes(strikes + 1)  # in advance, since a hang leaves no chance to
            watchdog.arm()
            try:
                self.app = self._start_app(strikes < _SUSPECT_SAVE)
                while True:
                    yield self.app.turn()
            except Exception as error:
                self.app = None
                self._devices.piezo.sound(0)
                gc.collect()
                log("The app failed, and was restarted.", error)
                while isinstance(error, MemoryError):  # only a reset gives a clean heap
                    yield 100  # until the watchdog bites
        log("The app fails even with nothing saved, so it has stopped. Flash the board again.")
        self._light(_RED, MENU, UNDO, HINT)
        watchdog.disarm()

    def _wants_games(self) -> "Generator[int, None, bool]":
        """Hint held at power-on runs the self-test, and Menu held and let go skips the games."""
        clock, keypad = self._devices.clock, self._devices.keypad
        self._light(_GLOW, MENU, UNDO, HINT)  # a sign of life while the rest loads
        held = keypad.held()
        if HINT in held:
            from .selftest import SelfTest

            yield from SelfTest(self._devices).steps()
        elif MENU in held:
            self._light(_WHITE, MENU)
            while MENU in keypad.held() and clock.now() < _STUCK_MENU_MS:
                yield 10
                keypad.poll(clock.now())
            return MENU in keypad.held()  # then it is stuck, and must not lock the games away
        return True

    def _start_app(self, trust_save: bool) -> "App":
        # Imported here, so that a fault in loading is logged like any other.
        from ..engine.block import Block

        self._block = self._block or Block()
        self._devices.watchdog.feed()
        collect_every(_LOADING_GARBAGE)
        from .loop import App

        collect_every(-1)  # from now on the app chooses the moments
        return App(self._devices, self._block, trust_save)

    def _light(self, colour: bytes, *keys: int) -> None:
        frame = bytearray(3 * KEY_COUNT)
        for key in keys:
            frame[3 * key : 3 * key + 3] = colour
        self._devices.lights.show(frame)
