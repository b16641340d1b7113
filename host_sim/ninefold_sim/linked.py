"""The computer's end of the link: a real Pico, with the face of the simulated board."""

import ast
import struct
from collections import deque
from typing import Protocol

from ninefold.config import Config
from ninefold.games.game import Game
from ninefold.link.messages import (
    BYE,
    FRAME,
    GO_TO,
    KEYS,
    LOAD,
    STATUS,
    TONE,
    TONE_LAYOUT,
    seal,
    unseal,
)
from ninefold.session.save import decode

from .interface import DARK, Lights, ReportingBoard
from .status import Status

# Typed at the Pico's REPL.
START = b"from ninefold.link.start import linked; supervisor = linked(); supervisor.run()\r"
PROMPT = b">>> "

REPEAT_MS = 500
SILENCE_MS = 5000
TONE_LAG_MS, MOST_TONE_LAG_MS = 30, 250  # a tune keeps its rhythm, though its notes come in bunches

UNPLUGGED = (
    "The Pico was unplugged, or has restarted. Its games are saved on it. "
    "Run ninefold --pico again to go on."
)
STOPPED = "The firmware on the Pico has stopped. ninefold log shows any errors that it had."
SILENT = "The Pico is not answering."


class Port(Protocol):
    """A serial port whose reads do not wait. It raises OSError once the device has gone."""

    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> object: ...


class LinkedBoard(ReportingBoard):
    """`port` leads to a Pico that has just been told to `START`. Nothing here waits for it."""

    now = 0
    held: frozenset[int] = frozenset()
    lights: Lights = DARK
    status: Status | None = None

    def __init__(self, port: Port, config: Config) -> None:
        self.config = config
        self.tones = deque(maxlen=1000)
        self.lost = ""  # why the link has ended for good
        self._port = port
        self._unread = b""
        self._heard_at = self._repeat_at = 0
        self._notes: deque[tuple[int, int]] = deque()  # tones whose time has not come
        self._hz = 0
        self._clock_offset = 0  # from the Pico's ms to ours

    @property
    def trouble(self) -> str:
        return self.lost or (SILENT if self.now - self._heard_at > SILENCE_MS else "")

    def advance(self, ms: float, think_for: float | None = None) -> None:
        """Catch up with the Pico, `ms` after the last time."""
        self.now += round(ms)
        if self.now >= self._repeat_at:
            self._send_keys()
        *lines, self._unread = (self._unread + self._read()).split(b"\n")
        for line in filter(None, lines):
            self._hear(*unseal(line))
        if any(line.startswith(PROMPT) for line in [*lines, self._unread]):
            self._lose(STOPPED)
        while self._notes and self._notes[0][0] <= self.now:
            self.tones.append(self._notes.popleft())

    def hold(self, key: int) -> None:
        self.held |= {key}
        self._send_keys()

    def release(self, key: int) -> None:
        self.held -= {key}
        self._send_keys()

    def load(self, game: Game) -> None:
        start = 2 * game.given + game.option_on
        self._send(LOAD, f"{game.name} ".encode() + bytes([start, *game.moves]))

    def go_to(self, move: int) -> None:
        self._send(GO_TO, bytes([move]))

    def keep_awake(self) -> None:
        """A Pico does so for as long as it is linked."""

    def close(self) -> None:
        """The Pico plays on alone, and so saves whatever it has been told."""
        self._send(BYE)

    def _hear(self, kind: bytes, content: bytes) -> None:
        if kind:
            self._heard_at = self.now
        if kind == FRAME:
            self.lights = tuple(zip(content[::3], content[1::3], content[2::3], strict=True))
        elif kind == STATUS:
            self.status = _status_in(content)
        elif kind == TONE:
            self._sound(*struct.unpack(TONE_LAYOUT, content))

    def _sound(self, ms: int, hz: int) -> None:
        if hz != self._hz:
            self._hz = hz
            earliest = self._notes[-1][0] if self._notes else self.now
            if not earliest <= ms + self._clock_offset <= self.now + MOST_TONE_LAG_MS:
                self._clock_offset = max(earliest, self.now + TONE_LAG_MS) - ms
            self._notes.append((ms + self._clock_offset, hz))

    def _send_keys(self) -> None:
        """The tile has one key under all nine of a big square."""
        down = {self.config.position(key) for key in self.held}
        self._send(
            KEYS, bytes(key for key in self.config.keys if self.config.position(key) in down)
        )
        self._repeat_at = self.now + REPEAT_MS

    def _send(self, kind: bytes, content: bytes = b"") -> None:
        try:
            if not self.lost:
                self._port.write(b"\n" + seal(kind, content))  # the newline ends any garbage
        except OSError:
            self._lose(UNPLUGGED)

    def _read(self) -> bytes:
        try:
            return b"" if self.lost else self._port.read(1 << 16)
        except OSError:
            self._lose(UNPLUGGED)
            return b""

    def _lose(self, why: str) -> None:
        self.lost = self.lost or why
        self.lights, self.status = DARK, None
        self._sound(0, 0)


def _status_in(content: bytes) -> Status:
    text, _, save = content.partition(b"\n")
    report = ast.literal_eval(text.decode())
    if error := report["save_failed"]:  # MicroPython gives only the error's number
        report["save_failed"] = "the flash is full" if error == "28" else f"flash error {error}"
    return Status.of(decode(save, lambda: 0), report)
