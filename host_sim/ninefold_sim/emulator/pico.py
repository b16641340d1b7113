"""The whole board, driven as a person would: power, keys, lights, sound and the USB cable."""

import json
from collections.abc import Callable, Mapping

from rp2040py.device.load_flash import load_uf2
from rp2040py.rp2040 import RP2040

from ninefold.config import CONFIG_FILE, Config

from .. import filesystem, micropython_image
from ..flash_times import ERASE_MS, Span
from ..interface import DARK, AnyBoard, Lights
from .chip import Chip, UsbSerial
from .flash import SlowFlash
from .wiring import Frame, KeyMatrix, LedChain, Piezo, Tone

INTERRUPT = b"\x03"
ENTER_RAW_REPL = b"\x01"
END = b"\x04"  # runs what was typed, or reboots if nothing was; also closes each reply
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
STARTED_MS = 50  # USB comes up a moment before main.py, and a Ctrl-C in between is lost


class ScriptError(Exception):
    """A script raised on the Pico. The message is its traceback."""


class EmulatedPico(AnyBoard):
    """A board with `files` on its flash, just plugged in.

    It is wired as the config among `files` says. `frames`, `tones`, `resets`, `flash_writes`,
    `erases`, `scans` and `printed` record what it has done since it was last plugged in.
    """

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        image = micropython_image.find()
        if image is None:
            raise FileNotFoundError(micropython_image.ADVICE)
        files = files or {}
        self.config = Config(json.loads(files.get(CONFIG_FILE, b"{}")))
        self.erase_ms = ERASE_MS
        self._closed: set[int] = set()

        def program(rp2040: RP2040) -> None:
            load_uf2(image, rp2040)
            rp2040.flash[filesystem.START : filesystem.END] = filesystem.pack(files)

        self._plug_in(program)

    def _plug_in(self, program: Callable[[RP2040], None]) -> None:
        self.frames: list[Frame] = []
        self.tones: list[Tone] = []
        self.resets: list[str] = []  # "watchdog", or "software" for machine.reset()
        self.flash_writes: list[str] = []  # "erase" or "program"
        self.erases: list[Span] = []
        self.printed = bytearray()
        self._chip = Chip(program, self._on_reset)
        SlowFlash(self._chip.rp2040, lambda: self.erase_ms, self._on_flash_write)
        self._usb = UsbSerial(self._chip, self._on_printed)
        self._matrix = KeyMatrix(self._chip, self.config, self._closed)
        self.scans = self._matrix.scans
        self._leds = LedChain(self._chip, self.config, self._on_frame)
        Piezo(self._chip, self.config, self.tones.append)

    def power_cycle(self) -> None:
        """Pull the plug at this instant and put it back. Only the flash and held keys remain."""
        kept = bytes(self.flash)

        def program(rp2040: RP2040) -> None:
            rp2040.flash[: len(kept)] = kept

        self._plug_in(program)

    @property
    def flash(self) -> memoryview:
        """All 2 MB. Change it as the boot ROM would, and then cut the power."""
        return memoryview(self._chip.rp2040.flash)[: filesystem.END]

    @property
    def now(self) -> float:
        """Emulated time since power-on."""
        return float(self._chip.clock.nanos) / 1e6

    @property
    def held(self) -> frozenset[int]:
        return frozenset(self._closed)

    @property
    def lights(self) -> Lights:
        return self.frames[-1].colours if self.frames else DARK

    @property
    def pulses(self) -> set[tuple[int, int]]:
        """Each kind of bit in the latest frame: ns high on the LED wire, then ns low."""
        return self._leds.pulses()

    def files(self) -> dict[str, bytes]:
        """What is on the flash."""
        return filesystem.unpack(bytes(self.flash[filesystem.START :]))

    def advance(self, ms: float) -> None:
        end = self.now + ms
        while end - self.now > 1e-6:
            self._chip.run(end - self.now)

    def run_until(self, condition: Callable[[], object], within_ms: float = 10_000) -> float:
        """Run until `condition` holds, and return how many ms that took.

        It is tested after each frame, reset, flash write and packet, and at least every 10 ms.
        """
        start = self.now
        while not condition():
            left = start + within_ms - self.now
            if left < 1e-6:
                raise TimeoutError(
                    f"still waiting after {within_ms:g} emulated ms; "
                    f"the Pico last printed {bytes(self.printed[-500:])!r}"
                )
            self._chip.run(min(left, 10))
        return self.now - start

    def hold(self, key: int) -> None:
        self._closed.add(key)
        self._matrix.settle()

    def release(self, key: int) -> None:
        self._closed.discard(key)
        self._matrix.settle()

    run, press = advance, AnyBoard.tap  # as the released manual shows them

    def type(self, data: bytes) -> None:
        """Type `data` down the USB cable."""
        self._usb.write(data)

    def read_port(self, reading: bool) -> None:
        """Stop reading what the Pico prints, though its port stays open, or start again."""
        self._usb.read(reading)

    def exec(
        self,
        script: str,
        *,
        fresh: bool = True,
        within_ms: float = 600_000,
        on_output: Callable[[str], object] | None = None,
    ) -> str:
        """Break in as mpremote does, run `script` and return what it printed.

        `fresh` empties the heap first, by a soft reset that does not run main.py. `on_output`
        gets each line as soon as it is printed.
        """
        self.run_until(lambda: self._usb.connected)
        self.advance(max(0, STARTED_MS - self.now))
        self.type(b"\r" + INTERRUPT)
        self.advance(5)
        self._ask(b"\r" + ENTER_RAW_REPL, RAW_PROMPT)
        if fresh:
            self._ask(END, b"soft reboot\r\n" + RAW_PROMPT)
        start = len(self.printed) + len(b"OK")
        reported = start

        def finished() -> bool:
            nonlocal reported
            while on_output and END not in self.printed[start:reported]:
                line, newline, _ = self.printed[reported:].partition(b"\n")
                if not newline or END in line:
                    break
                on_output(_text(line + newline))
                reported += len(line) + 1
            return self.printed.endswith(END + b">") and self.printed.count(END, start) >= 2

        self.type(script.encode() + b"\n" + END)
        self.run_until(finished, within_ms)
        output, error, _ = self.printed[start:].rsplit(END, 2)
        if error:
            raise ScriptError(_text(output + error))
        return _text(output)

    def _ask(self, request: bytes, reply: bytes) -> None:
        start = len(self.printed)
        self.type(request)
        self.run_until(lambda: self.printed.endswith(reply, start))

    def _on_frame(self, frame: Frame) -> None:
        self.frames.append(frame)
        self._chip.stop()

    def _on_flash_write(self, write: str, span: Span) -> None:
        self.flash_writes.append(write)
        if write == "erase":
            self.erases.append(span)
        self._chip.stop()

    def _on_printed(self, data: bytes) -> None:
        self.printed += data
        self._chip.stop()

    def _on_reset(self, cause: str) -> None:
        self.resets.append(cause)
        self._usb.disconnect()
        self._matrix.settle()
        self._chip.stop()


def _text(data: bytes | bytearray) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")
