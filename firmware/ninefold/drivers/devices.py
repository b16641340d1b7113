"""All of the hardware, and whatever stands in for its keys and lights."""

from .clock import Clock
from .keypad import Keypad
from .piezo import Piezo
from .scan_timer import ScanTimer
from .usb import Usb
from .watchdog import Watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from ..config import Config
    from .keypad import Source

    class Sink(Protocol):
        def send(self, frame: bytes) -> None:
            """Show red, green and blue for each of the 84 keys."""


class Lights:
    """The one door by which every frame leaves, and so the place of the current limit."""

    def __init__(self, limit: int, sinks: "Sequence[Sink]") -> None:
        self._limit = limit
        self._sinks = sinks
        self._shown = b""  # the LEDs may still hold a frame from before a reset

    def show(self, frame: "bytes | bytearray") -> None:
        """Send a frame that differs from the last, scaled down if its bytes exceed the limit."""
        if frame == self._shown:
            return
        self._shown = frame = bytes(frame)
        total = sum(frame)
        if total > self._limit:
            frame = bytes(value * self._limit // total for value in frame)
        for sink in self._sinks:
            sink.send(frame)


class Devices:
    def __init__(
        self, config: "Config", sources: "Sequence[Source]", sinks: "Sequence[Sink]"
    ) -> None:
        self.config = config
        self.clock = Clock()
        self.lights = Lights(config.frame_limit, sinks)
        self.keypad = Keypad(sources)
        self.piezo = Piezo(config.piezo_pin)
        self.watchdog = Watchdog()
        self.scan_timer = ScanTimer()
        self.usb = Usb()
        self.watchers: "list[Callable[[Any], None]]" = []  # each is shown the app at every turn
