"""Prints the figures in docs/puzzles.md, from the emulated Pico: python tests/puzzles/measure.py"""

from itertools import pairwise

from ninefold.config import MENU, SAVE_FILE
from ninefold.games import GAMES
from ninefold.puzzles import book
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold.ui.show import tunes
from ninefold_sim.emulator import EmulatedPico
from ninefold_tools import unix_port
from ninefold_tools.pico.build import build

LESSON_KEY, PUZZLES_KEY = 64, 67
REPLIES = (tunes.OTHER_MOVE, tunes.SQUARE_LOST, tunes.ENDINGS["loss"])
FREE_HEAP = "import gc; gc.collect(); print(gc.mem_free())"
# The judge's steps for the first move that takes most, the progress that leads to it, and the move.
SLOWEST = """
from ninefold.bots.search import Arena
from ninefold.games import GAMES
from ninefold.puzzles import book, judge
arena, counts, found = Arena(), [0] * 7, (0,)
for line in open(book.path_of(GAMES[{index}].name)):
    if line[0] != "#":
        length, *moves = map(int, line.split())
        game, progress = GAMES[{index}](), counts[length] * 16 + 3 * (length - 2)
        counts[length] += 1
        for move in moves:
            game.play(move)
        for move in game.legal_moves():
            game.play(move)
            found = max(found, (len(list(judge.defence(game, length - 1, arena))), progress, move))
            game.undo()
print(*found)
"""


def enter(files, index, progress, key):
    """A Pico on which the person is to move, and the moment at which the menu was left."""
    session = Session(lambda: 1)
    session.current = index
    session.table.progress = progress
    session.table.set_opponent(0)
    pico = EmulatedPico({**files, SAVE_FILE: encode(session)})
    pico.run_until(lambda: any(map(any, pico.lights[:81])))
    pico.tap(MENU, 200)
    began = pico.now
    pico.tap(key)
    wait_for_tune(pico, [tunes.QUESTION], pico.now)
    return pico, began


def wait_for_tune(pico, wanted, since):
    def heard():
        tones = (tone for tone in pico.tones if tone.ms > since)
        return any(abs(tone.hz - tune[0]) < 15 for tone in tones for tune in wanted)

    pico.run_until(heard)


def report(pico, began):
    gap = max(after - before for before, after in pairwise(pico.scans) if after > began)
    heap = int(pico.exec(FREE_HEAP, fresh=False))
    print(f"  longest gap between scans {gap:.0f} ms, free heap {heap:,} bytes", flush=True)


def main():
    files = build()
    for index, rules in enumerate(GAMES):
        if rules.name in book.GAMES:
            with unix_port.start("-c", SLOWEST.format(index=index)) as process:
                steps, progress, move = map(int, process.communicate()[0].split())
            pico, began = enter(files, index, progress, PUZZLES_KEY)
            print(f"{rules.name}: the puzzle shows after {pico.now - began:.0f} ms")
            pico.advance(400)
            pressed = pico.now
            pico.tap(move)
            wait_for_tune(pico, REPLIES, pressed + 400)
            print(f"  slowest reply, of {steps} steps: {pico.now - pressed:.0f} ms")
            report(pico, began)
    pico, began = enter(files, 0, 0, LESSON_KEY)
    pico.tap(32, 500)
    print("lesson:")
    report(pico, began)


if __name__ == "__main__":
    main()
