"""Prints the link's figures in docs/pico-tools.md. In tests/, run: python -m pico.measure_link"""

import random
import statistics

from ninefold.config import HINT, UNDO
from ninefold.games import Ultimate
from ninefold_sim.emulator import EmulatedPico
from ninefold_sim.linked import START
from ninefold_tools.pico.build import build
from support.on_link import Linked
from support.on_pico import boot, save_file

OPENING = (40, 30, 10, 31)
DARK_KEYS = (54, 80)  # which may not be played, so that the search goes on
PRESSES = 12
FREE_HEAP = "import gc; gc.collect(); print(gc.mem_free())"


class Alone:
    """The same board with no link, played on its own keys."""

    def __init__(self, files):
        self.pico = pico = boot(EmulatedPico(files))
        self.hold, self.release = pico.hold, pico.release
        self.run, self.until = pico.advance, pico.run_until
        self.lights = lambda: pico.lights


class InWindow(Linked):
    def __init__(self, files):
        pico = EmulatedPico({path: files[path] for path in files if path != "main.py"})
        pico.advance(150)
        pico.type(START)
        pico.run_until(lambda: START + b"\n" in pico.printed)
        super().__init__(pico)
        self.hold, self.release = self.window.hold, self.window.release
        self.lights = lambda: self.window.lights


def tap(board, key):
    board.hold(key)
    board.run(110)
    board.release(key)


def latency(board, key, dice):
    """Of a press at a random moment of a search, which is when the link costs most."""
    board.run(dice.uniform(70, 110))
    board.hold(key)
    ms = board.until(lambda: all(board.lights()[key]))
    board.run(110 - ms)
    board.release(key)
    return ms


def thinking(board):
    """From the click of Hint, which asks level 8, to the tune of its answer."""
    tones = board.pico.tones
    first = len(tones)
    tap(board, HINT)
    board.run(200)
    answer = len(tones)
    board.until(lambda: len(tones) > answer)
    return tones[answer].ms - tones[first].ms


def main():
    files = build() | save_file(Ultimate, opponent=0, moves=OPENING)
    for kind in (Alone, InWindow):
        board = kind(files)
        print(f"{kind.__name__}: level 8 thinks for {thinking(board):.0f} ms", flush=True)
        tap(board, UNDO)
        board.run(100)
        tap(board, HINT)
        dice = random.Random(1)
        times = [latency(board, DARK_KEYS[number % 2], dice) for number in range(PRESSES)]
        print(f"  key to light: median {statistics.median(times):.1f} ms, most {max(times):.1f}")
        print(f"  free heap: {int(board.pico.exec(FREE_HEAP, fresh=False)):,} bytes", flush=True)


if __name__ == "__main__":
    main()
