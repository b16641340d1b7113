"""The builder's self-test. It is loaded only when Hint is held at power-on."""

from ..compat import const
from ..config import HINT, KEY_COUNT
from ..ui.show import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..drivers.devices import Devices

_STEP_MS = const(40)  # for each LED of the walk
_WALK_MS = const(3 * 84 * _STEP_MS)  # the tile's shorter chain is walked more slowly
_STUCK_MS = const(2000)
_STUCK_HINT_MS = const(_WALK_MS + 5000)
_BLINK_MS = const(250)

_HEAD = const(160)
_TRAIL = const(24)
_UNTRIED = b"\x00\x00\x0c"
_TRIED = b"\x00\x28\x00"
_DOWN = b"\x50\x50\x50"
_STUCK = b"\xa0\x00\x00"
_DARK = b"\x00\x00\x00"


class SelfTest:
    """Walks the chain in red, green and blue, then shows which keys have been tried."""

    def __init__(self, devices: "Devices") -> None:
        self._devices = devices
        self._chain = devices.config.led_order
        self._player = tunes.Player()
        self._tried: "set[int]" = set()
        self._held = devices.keypad.held()

    def steps(self) -> "Iterator[int]":
        """Runs until the power is cut, unless Hint is itself stuck: then the games must start."""
        clock, keypad = self._devices.clock, self._devices.keypad
        start = frame_at = clock.now()
        self._player.play(tunes.SQUARE_WON)
        while True:
            now = clock.now()
            self._scan(now)
            self._devices.piezo.sound(self._player.pitch(now))
            if now >= frame_at:
                frame_at = now + _STEP_MS // 2
                self._devices.lights.show(self._paint(now, now - start))
                self._devices.usb.drain()
            if now - start >= _STUCK_HINT_MS and HINT in keypad.held(since=start):
                self._devices.piezo.sound(0)
                return
            yield 4

    def _scan(self, now: int) -> None:
        """Every key counts here, however many are down."""
        keypad = self._devices.keypad
        keypad.poll(now)
        keypad.gestures.clear()
        before, self._held = self._held, keypad.held()
        for key in self._held:
            if key not in before:
                last = key not in self._tried and len(self._tried) == len(self._chain) - 1
                self._tried.add(key)
                self._player.play(tunes.ENDINGS["win"] if last else (3000 + 20 * key, 60))

    def _paint(self, now: int, age: int) -> bytearray:
        frame, chain = bytearray(3 * KEY_COUNT), self._chain
        if age < _WALK_MS:
            channel, head = divmod(3 * len(chain) * age // _WALK_MS, len(chain))
            for led in range(head + 1):
                frame[3 * chain[led] + channel] = _HEAD if led == head else _TRAIL
        else:
            for key in chain:
                frame[3 * key : 3 * key + 3] = _TRIED if key in self._tried else _UNTRIED
        stuck = self._devices.keypad.held(since=now - _STUCK_MS)
        blink = _DARK if age // _BLINK_MS % 2 else _STUCK
        for key in self._held:
            frame[3 * key : 3 * key + 3] = blink if key in stuck else _DOWN
        return frame
