"""The simulated RP2040: ticks, the watchdog and the USB port, and MicroPython's view of them."""

import random
import sys
import traceback
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, TextIO

from ninefold.config import Config

from .circuit import KeyMatrix, LedChain, Piezo, WiringFault
from .flash import Flash
from .littlefs_times import Littlefs
from .timeline import Timeline
from .timer import Timer

TICKS_PERIOD = 1 << 30
WRAP_AFTER_MS = 1500  # so that every run crosses the wrap, which a real board meets in 12 days
USB_BUFFER_BYTES = 512

WATCHDOG_CLEAR = 0x4005B000
WATCHDOG_ENABLE = 1 << 30
WATCHDOG_SCRATCH = 0x4005800C


class WatchdogReset(BaseException):
    """Unwinds the firmware, which then boots again."""


class CtrlC(KeyboardInterrupt):
    """One that came down the USB cable, and not from the computer's own terminal."""


class Chip:
    def __init__(self, config: Config, flash: Flash, seed: int | None) -> None:
        self.timeline = Timeline()
        self.matrix = KeyMatrix(config, self.timeline, seed)
        self.leds = LedChain(config, self.timeline)
        self.piezo = Piezo(config, self.timeline)
        self.flash = flash
        flash.littlefs = Littlefs(self.timeline, self._stall)
        self.typed = bytearray()  # sent down the USB cable, and not yet read
        self.watchdog_resets = 0
        self._timer = Timer(self.timeline)
        self._noise = random.Random(seed)
        self._scratch = 0
        self._timeout_us = 0
        self._bites_at: int | None = None
        self._in_reset = False

    def reset(self, power_lost: bool) -> None:
        self._bites_at, self._in_reset = None, False
        self._timer.deinit()
        self.piezo.silence()
        self.typed.clear()
        if power_lost:
            self._scratch = 0

    def work(self, us: int) -> None:
        """The firmware is busy or asleep for a while."""
        self._timer.spend(us)
        self._check_watchdog()
        if self.typed and (interrupt := self.typed.find(b"\x03", 0, USB_BUFFER_BYTES)) >= 0:
            del self.typed[: interrupt + 1]
            raise CtrlC

    def _stall(self, us: int, erasing: bool) -> None:
        """The flash is busy. Ctrl-C must wait, and during an erase so must the timer."""
        if self._in_reset:
            raise WatchdogReset
        (self.timeline if erasing else self._timer).spend(us)
        self._check_watchdog()

    def _check_watchdog(self) -> None:
        if self._bites_at is not None and self.timeline.us >= self._bites_at:
            self._bites_at, self._in_reset = None, True
            self.watchdog_resets += 1
            raise WatchdogReset

    # machine.mem32

    def __getitem__(self, address: int) -> int:
        if address != WATCHDOG_SCRATCH:
            raise WiringFault(f"nothing is simulated at {address:#x}")
        return self._scratch

    def __setitem__(self, address: int, value: int) -> None:
        if self._in_reset:
            return
        if address == WATCHDOG_SCRATCH:
            self._scratch = value
        elif (address, value) == (WATCHDOG_CLEAR, WATCHDOG_ENABLE):
            self._bites_at = None
        else:
            raise WiringFault(f"nothing is simulated at {address:#x}")

    def modules(self) -> dict[str, Any]:
        """What the firmware gets when it imports these names."""
        stdin = SimpleNamespace(buffer=SimpleNamespace(read=self._read_usb))
        poller = SimpleNamespace(register=lambda *_: None, poll=lambda _: bool(self.typed))
        flash = self.flash
        return {
            "gc": SimpleNamespace(collect=lambda: None),
            "machine": self._machine(),
            "microcontroller": SimpleNamespace(Pin=int),  # for the NeoPixel library's annotations
            "os": SimpleNamespace(
                listdir=flash.listdir,
                remove=flash.remove,
                rename=flash.rename,
                stat=flash.stat,
                statvfs=flash.statvfs,
                urandom=self._noise.randbytes,
            ),
            "select": SimpleNamespace(poll=lambda: poller, POLLIN=1),
            "sys": SimpleNamespace(
                implementation=sys.implementation,
                modules={},
                print_exception=_print_exception,
                stdin=stdin,
            ),
            "time": SimpleNamespace(
                sleep_ms=lambda ms: self.work(1000 * ms),
                sleep_us=self._spin,
                ticks_diff=_ticks_diff,
                ticks_ms=lambda: self._ticks(1000),
                ticks_us=lambda: self._ticks(1),
            ),
        }

    def _read_usb(self, count: int) -> bytes:
        data = bytes(self.typed[:count])
        del self.typed[:count]
        if b"\x03" in data:
            raise CtrlC
        return data

    def _spin(self, us: int) -> None:
        self.timeline.us += us

    def _ticks(self, unit_us: int) -> int:
        self.timeline.spend(1)  # or a loop that waits on the ticks would never end
        self._check_watchdog()
        return (self.timeline.us - 1000 * WRAP_AFTER_MS) // unit_us % TICKS_PERIOD

    def _feed(self) -> None:
        if self._bites_at is not None:
            self._bites_at = self.timeline.us + self._timeout_us

    def _start_watchdog(self, timeout: int) -> SimpleNamespace:
        self._timeout_us = 1000 * timeout
        self._bites_at = self.timeline.us + self._timeout_us
        return SimpleNamespace(feed=self._feed)

    def _machine(self) -> SimpleNamespace:
        matrix, leds, piezo = self.matrix, self.leds, self.piezo

        class Pin:
            IN, OUT, PULL_UP = 0, 1, 1

            def __init__(self, gpio: int, mode: int = IN, pull: int = 0, value: int = 0) -> None:
                self.gpio, self.mode, self.pull = gpio, mode, pull
                self(value)

            def __call__(self, value: int | None = None) -> bool:
                if value is not None:
                    matrix.drive(self.gpio, low=self.mode == Pin.OUT and not value)
                    return False
                if not self.pull:
                    raise WiringFault(f"GP{self.gpio} was read while it floats")
                return not matrix.pulls_low(self.gpio)

        class PWM:
            def __init__(self, pin: Pin) -> None:
                self._gpio, self._hz, self._duty = pin.gpio, 0, 0

            def freq(self, hz: int) -> None:
                self._hz = hz
                self.duty_u16(self._duty)

            def duty_u16(self, duty: int) -> None:
                self._duty = duty
                piezo.drive(self._gpio, self._hz if duty else 0)

        def bitstream(pin: Pin, encoding: int, timing: Sequence[int], data: bytearray) -> None:
            leds.receive(pin.gpio, timing, bytes(data))

        return SimpleNamespace(
            Pin=Pin,
            PWM=PWM,
            Timer=lambda: self._timer,
            WDT=self._start_watchdog,
            bitstream=bitstream,
            mem32=self,
        )


def _ticks_diff(later: int, earlier: int) -> int:
    half = TICKS_PERIOD // 2
    return (later - earlier + half) % TICKS_PERIOD - half


def _print_exception(error: BaseException, file: TextIO) -> None:
    traceback.print_exception(error, file=file)
