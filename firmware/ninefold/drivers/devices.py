"""All of the hardware, and whatever stands in for its keys and lights."""

from .clock import Clock
from .keypad import Keypad
from .lights import Lights
from .piezo import Piezo
from .scan_timer import ScanTimer
from .usb import Usb
from .watchdog import Watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..config import Config
    from .keypad import Source
    from .lights import Sink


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
