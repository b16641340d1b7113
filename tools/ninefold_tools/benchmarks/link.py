"""What the USB link costs the emulated Pico: the same presses on its own keys and in the window."""

import random
import statistics
from collections.abc import Callable

from ninefold.config import HINT, UNDO, Config
from ninefold.games import Ultimate
from ninefold_sim.emulator import EmulatedPico
from ninefold_sim.linked import START, LinkedBoard

from ..pico.build import build
from .on_pico import boot, free_heap, save_file

OPENING = (40, 30, 10, 31)
DARK_KEYS = (54, 80)  # which may not be played, so that the search goes on


class Linked:
    """A link that the Pico has started, with no socket between, so that times repeat exactly.

    `window` is the computer's end.
    """

    def __init__(self, pico: EmulatedPico) -> None:
        self.pico = pico
        self._taken = len(pico.printed)
        self._began = pico.now
        self.window = LinkedBoard(self, Config())
        self.until(lambda: self.window.status)

    def read(self, size: int) -> bytes:
        data = bytes(self.pico.printed[self._taken :])
        self._taken += len(data)
        return data

    def write(self, data: bytes) -> None:
        self.pico.type(data)

    def until(self, condition: Callable[[], object], within_ms: float = 10_000) -> float:
        """Returns how many ms it took."""

        def holds() -> object:
            self.window.advance(int(self.pico.now - self._began) - self.window.now)
            return condition()

        return self.pico.run_until(holds, within_ms)

    def run(self, ms: float) -> None:
        end = self.pico.now + ms
        self.until(lambda: self.pico.now >= end - 0.001, ms + 0.01)


def main(presses: int) -> None:
    files = build() | save_file(Ultimate, opponent=0, moves=OPENING)
    print("Alone", flush=True)
    pico = boot(EmulatedPico(files))
    _measure(pico, pico, pico.advance, pico.run_until, presses)

    print("In the window", flush=True)
    pico = EmulatedPico({path: files[path] for path in files if path != "main.py"})
    pico.advance(150)
    pico.type(START)
    pico.run_until(lambda: START + b"\n" in pico.printed)
    linked = Linked(pico)
    _measure(pico, linked.window, linked.run, linked.until, presses)


def _measure(
    pico: EmulatedPico,
    board: EmulatedPico | LinkedBoard,
    run: Callable[[float], None],
    until: Callable[[Callable[[], object]], float],
    presses: int,
) -> None:
    def tap(key: int) -> float:
        """The ms until a dark key is white."""
        board.hold(key)
        ms = until(lambda: all(board.lights[key])) if key in DARK_KEYS else 0
        run(110 - ms)
        board.release(key)
        return ms

    click = len(pico.tones)
    tap(UNDO)  # the search for a hint starts with the turn
    run(100)
    tap(HINT)
    run(200)
    answer = len(pico.tones)
    until(lambda: len(pico.tones) > answer)
    print(f"level 8 thinks for {pico.tones[answer].ms - pico.tones[click].ms:.0f} ms", flush=True)

    tap(UNDO)
    run(100)
    tap(HINT)
    dice, times = random.Random(1), []
    for number in range(presses):  # at random moments of a search, when the link costs most
        run(dice.uniform(70, 110))
        times.append(tap(DARK_KEYS[number % 2]))
    print(f"key to light: median {statistics.median(times):.1f} ms, most {max(times):.1f}")
    print(f"free heap: {free_heap(pico):,} bytes", flush=True)
