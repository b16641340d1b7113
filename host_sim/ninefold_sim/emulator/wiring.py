"""What is soldered to the Pico: the key matrix, the LED chain and the piezo."""

from collections.abc import Callable
from typing import NamedTuple

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.sio import GPIO_IN

from ninefold.config import Config

from ..interface import DARK, Lights
from .chip import Chip

# SK6812: a 0 is high for about 300 ns and a 1 for about 700, and 80 µs of quiet ends a frame.
LONGEST_ZERO_NS = 500
LATCH_NS = 80_000


class Frame(NamedTuple):
    ms: float  # since power-on, when the LEDs latched it
    colours: Lights  # red, green and blue, by key


class Tone(NamedTuple):
    ms: float  # since power-on, when it began
    hz: int  # 0 is silence


class KeyMatrix:
    """A column reads low while a closed key's diode joins it to a row that is driven low."""

    def __init__(self, chip: Chip, config: Config, closed: set[int]) -> None:
        self._closed = closed
        self._position = config.position
        self._rows = [chip.rp2040.gpio[pin] for pin in config.row_pins]
        self._columns = [chip.rp2040.gpio[pin] for pin in config.column_pins]
        self._pulled_low: set[int] = set()
        for row in self._rows:
            row.add_listener(self.settle)
        self.scans: list[float] = []  # ms at which the columns were read, at most one in each ms
        self._clock = chip.clock
        self._read_sio = chip.rp2040.sio.read_uint32
        chip.rp2040.sio.read_uint32 = self._note_scan  # type: ignore[method-assign]

    def _note_scan(self, offset: int) -> float:
        if offset == GPIO_IN:
            now = self._clock.nanos / 1e6
            if not self.scans or now - self.scans[-1] >= 1:
                self.scans.append(now)
        return self._read_sio(offset)

    def settle(self, *_: object) -> None:
        if not (self._closed or self._pulled_low):
            return
        contacts = map(self._position, self._closed)
        low = {column for row, column in contacts if self._rows[row].value == GPIOPinState.LOW}
        for column in low - self._pulled_low:
            self._columns[column].set_input_value(False)
        for column in self._pulled_low - low:
            self._columns[column].release_input()
        self._pulled_low = low


class LedChain:
    """Reads the data wire as the LEDs do, by the width of each pulse."""

    def __init__(self, chip: Chip, config: Config, on_frame: Callable[[Frame], None]) -> None:
        self._clock = chip.clock
        self._config = config
        self._on_frame = on_frame
        self._colours = list(DARK)
        self._edges: list[float] = []  # ns: rise, fall, rise, fall...
        self._latched: list[float] = []  # the edges of the latest frame
        self._latch = chip.clock.create_alarm(self._latch_if_quiet)
        chip.rp2040.gpio[config.led_pin].add_listener(self._edge)

    def pulses(self) -> set[tuple[int, int]]:
        edges = self._latched
        bits = zip(edges[::2], edges[1::2], edges[2::2], strict=False)
        return {(round(fall - rise), round(end - fall)) for rise, fall, end in bits}

    def _edge(self, level: GPIOPinState, previous: GPIOPinState) -> None:
        if self._edges:
            self._edges.append(self._clock.nanos)
        elif level == GPIOPinState.HIGH:
            self._edges.append(self._clock.nanos)
            self._latch.schedule(LATCH_NS)

    def _latch_if_quiet(self) -> None:
        wait = self._edges[-1] + LATCH_NS - self._clock.nanos
        if wait >= 1:
            self._latch.schedule(wait)
            return
        edges, self._edges = self._edges, []
        widths = (fall - rise for rise, fall in zip(edges[::2], edges[1::2], strict=False))
        bits = "".join("1" if width > LONGEST_ZERO_NS else "0" for width in widths)
        if len(bits) >= 8 * len(self._config.colour_order):
            self._latched = edges
            self._show([int(bits[at : at + 8], 2) for at in range(0, len(bits) - 7, 8)])

    def _show(self, data: list[int]) -> None:
        order = self._config.colour_order
        red, green, blue = (data[order.index(channel) :: len(order)] for channel in "RGB")
        for key, *colour in zip(self._config.led_order, red, green, blue, strict=False):
            self._colours[key] = (colour[0], colour[1], colour[2])
        self._on_frame(Frame(self._clock.nanos / 1e6, tuple(self._colours)))


class Piezo:
    """Hears the pitch on its pin, from the time between rising edges."""

    SILENCE_NS = 20_000_000  # the period of 50 Hz, which is below anything that a piezo plays

    def __init__(self, chip: Chip, config: Config, on_tone: Callable[[Tone], None]) -> None:
        self._clock = chip.clock
        self._on_tone = on_tone
        self._hz = 0
        self._last_rise: float | None = None
        self._last_period = 0.0
        self._silence = chip.clock.create_alarm(self._fall_silent)
        chip.rp2040.gpio[config.piezo_pin].add_listener(self._edge)

    def _edge(self, level: GPIOPinState, previous: GPIOPinState) -> None:
        if level != GPIOPinState.HIGH:
            return
        now = self._clock.nanos
        if self._last_rise is not None and now > self._last_rise:
            period = now - self._last_rise
            # It takes two like periods to make a pitch: the one between notes is neither's.
            if abs(period - self._last_period) < period / 100:
                self._hear(round(1e9 / period), since=now - 2 * period)
            self._last_period = period
        self._last_rise = now
        self._silence.schedule(self.SILENCE_NS)

    def _fall_silent(self) -> None:
        self._hear(0, since=self._clock.nanos - self.SILENCE_NS)
        self._last_rise = None

    def _hear(self, hz: int, since: float) -> None:
        if abs(hz - self._hz) > self._hz / 100:
            self._hz = hz
            self._on_tone(Tone(since / 1e6, hz))
