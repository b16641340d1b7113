"""What is soldered to the simulated Pico: the diode matrix, the LED chain and the piezo."""

import random
from collections import deque
from collections.abc import Sequence

from ninefold.config import KEY_COUNT, Config

from ..interface import DARK, Lights
from .timeline import Timeline

BOUNCE_US = 5000  # the most that an MX switch is allowed
SETTLE_US = 10  # until then, a column still shows what the rows did before
LATCH_US = 280
# What both the SK6812MINI-E and the WS2812B read, in ns: high and low for a 0, then for a 1.
PULSE_LIMITS = ((220, 380), (800, 1600), (580, 750), (580, 1600))
SHORTEST_BIT_NS = 1200


class WiringFault(BaseException):
    """The firmware misused the hardware. It cannot catch this, so the owner gets to see it."""


class KeyMatrix:
    """A column reads low while a closed key's diode joins it to a row that is driven low."""

    def __init__(self, config: Config, timeline: Timeline, seed: int | None) -> None:
        self.closed: set[int] = set()
        self.scans: deque[float] = deque(maxlen=100_000)  # ms, at most one in each ms
        self._note_at = 0
        self._timeline = timeline
        self._chatter = random.Random(seed)
        self._bouncing_until: dict[int, int] = {}
        self._gpios = [
            (config.row_pins[row], config.column_pins[column])
            for row, column in map(config.position, range(KEY_COUNT))
        ]
        self._low = self._low_before = 0  # a bit for each GPIO that is driven low
        self._settled_at = 0

    def move(self, key: int, closed: bool) -> None:
        if not 0 <= key < KEY_COUNT:
            raise ValueError(f"a key is a number from 0 to {KEY_COUNT - 1}, not {key!r}")
        if closed != (key in self.closed):
            self.closed ^= {key}
            bounce = self._chatter.randrange(BOUNCE_US)
            self._bouncing_until[key] = self._timeline.us + bounce

    def drive(self, gpio: int, low: bool) -> None:
        if self._timeline.us >= self._settled_at:
            self._low_before = self._low
        self._low = self._low | 1 << gpio if low else self._low & ~(1 << gpio)
        self._settled_at = self._timeline.us + SETTLE_US

    def pulls_low(self, gpio: int) -> bool:
        now = self._timeline.us
        if now >= self._note_at:
            self.scans.append(now / 1000)
            self._note_at = now + 1000
        if not (self.closed or self._bouncing_until):
            return False
        touching = self.closed
        if self._bouncing_until:
            bouncing = {key: end for key, end in self._bouncing_until.items() if end > now}
            self._bouncing_until = bouncing
            touching = touching ^ {key for key in bouncing if self._chatter.random() < 0.5}
        low = self._low if now >= self._settled_at else self._low_before
        for key in touching:
            row, column = self._gpios[key]
            if column == gpio and low >> row & 1:
                return True
        return False


class LedChain:
    """Latches the bytes that come down the wire. `frames` queues them for the owner."""

    def __init__(self, config: Config, timeline: Timeline) -> None:
        self.lights = DARK
        self.frame_count = 0
        self.frames: list[Lights] = []
        self._config = config
        self._timeline = timeline
        self._quiet_at = 0

    def receive(self, gpio: int, timing: Sequence[int], data: bytes) -> None:
        pulses = zip(timing, PULSE_LIMITS, strict=True)
        bit = min(timing[0] + timing[1], timing[2] + timing[3])
        if bit < SHORTEST_BIT_NS or not all(low <= ns <= high for ns, (low, high) in pulses):
            raise WiringFault(f"an SK6812 cannot read pulses of {timing} ns")
        if self._timeline.us < self._quiet_at:
            raise WiringFault("a frame began before the last one had latched")
        self._timeline.us += len(data) * 8 * (timing[0] + timing[1]) // 1000
        self._quiet_at = self._timeline.us + LATCH_US
        if gpio != self._config.led_pin:
            return
        order = self._config.colour_order
        red, green, blue = (data[order.index(name) :: len(order)] for name in "RGB")
        chain = list(zip(red, green, blue, strict=True))
        if "W" in order:
            whites = data[order.index("W") :: len(order)]
            chain = [(r + w, g + w, b + w) for (r, g, b), w in zip(chain, whites, strict=True)]
        lights = list(DARK)
        for key, colour in zip(self._config.led_order, chain, strict=False):
            lights[key] = colour
        self.lights = tuple(lights)
        self.frame_count += 1
        self.frames.append(self.lights)


class Piezo:
    def __init__(self, config: Config, timeline: Timeline) -> None:
        self.hz = 0
        self.tones: deque[tuple[int, int]] = deque(maxlen=1000)  # ms, Hz
        self._gpio = config.piezo_pin
        self._timeline = timeline

    def drive(self, gpio: int, hz: int) -> None:
        if gpio == self._gpio and hz != self.hz:
            self.hz = hz
            self.tones.append((self._timeline.us // 1000, hz))

    def silence(self) -> None:
        self.drive(self._gpio, 0)
