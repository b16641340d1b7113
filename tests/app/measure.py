"""Prints the figures in docs/firmware.md, from the emulated Pico: python tests/app/measure.py"""

import random
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from ninefold.config import HINT, SAVE_FILE, UNDO
from ninefold.games import GAMES
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold.session.table import PERSON
from ninefold.ui.show import tunes
from ninefold_sim.emulator.pico import EmulatedPico
from ninefold_tools.pico.build import build
from support import on_pico
from support.scans import gaps

NAMES = [rules.name for rules in GAMES]
OPENINGS = {"ultimate": (40, 30, 10, 31), "classic": (), "gomoku": (40, 30, 48, 32, 31)}
PRESSES = 25
SEED = 1

SEARCH_ALONE = """
import time
from ninefold.bots import start_search
from ninefold.bots.search import Arena
from ninefold.games import GAMES
import ninefold.bots.{name}
game, arena = GAMES[{index}](), Arena()
for move in {moves}:
    game.play(move)
start = time.ticks_us()
search = start_search(game, 8, {seed}, arena)
while not search.step():
    pass
print(time.ticks_diff(time.ticks_us(), start) / 1000)
"""


def boot(files, name):
    """Two players in the opening of one game, while the others stand late in theirs."""
    session = Session(lambda: SEED)
    session.turn_to(name)
    session.table.set_opener(PERSON)
    session.table.set_opponent(0)
    for table in session.tables:
        game = table.game
        if table is session.table:
            for move in OPENINGS[name]:
                game.play(move)
        else:
            while not table.result:
                game.play(random.Random(len(game.moves)).choice(game.legal_moves()))
    pico = on_pico.boot(EmulatedPico({**files, SAVE_FILE: encode(session)}))
    return pico, session.table.game


def latencies(pico, game):
    """Presses at random moments: during saves, collections, animations and searches for a hint."""
    dice, times, opening = random.Random(SEED), [], len(game.moves)
    for _ in range(PRESSES):
        if dice.random() < 0.3:
            pico.tap(HINT)
        pico.advance(dice.uniform(0, 400))
        game.play(move := dice.choice(game.legal_moves()))
        times.append(on_pico.place(pico, on_pico.key_for(game, move)))
        if game.result or len(game.moves) > 3 + opening:
            pico.tap(UNDO, 100)
            game.undo()
    assert on_pico.wait_for_moves(pico, len(game.moves)).moves == game.moves
    return times


def share(files, name):
    """A hint's search on a bare Pico, and in the app, which also has the bot to load."""
    pico, game = boot(files, name)
    pico.advance(600)
    pico.tap(HINT)
    pico.run_until(lambda: began(pico, tunes.HINT_FOUND))
    in_app = began(pico, tunes.HINT_FOUND) - began(pico, tunes.CLICK)
    script = SEARCH_ALONE.format(name=name, index=NAMES.index(name), moves=game.moves, seed=SEED)
    return float(pico.exec(script)), in_app


def began(pico, tune):
    return next((tone.ms for tone in pico.tones if abs(tone.hz - tune[0]) < 20), None)


def main(names):
    files = build()
    for name in names:
        pico, game = boot(files, name)
        ready = pico.now
        print(f"{name}: first light {pico.frames[0].ms:.0f} ms, the game {ready:.0f} ms")
        times = list(filter(None, latencies(pico, game)))
        median, most = statistics.median(times), max(times)
        print(f"  contact to light, {len(times)} presses: median {median:.1f} ms, most {most:.1f}")
        longest = max(end - start for start, end in gaps(pico.scans, ready))
        print(f"  longest gap between scans {longest:.0f} ms, with {len(pico.erases)} erases")
        if name != "classic":  # which is solved in a few steps
            alone, in_app = share(files, name)
            print(f"  search: {alone:.0f} ms alone, {in_app:.0f} in the app: {alone / in_app:.0%}")


if __name__ == "__main__":
    main(sys.argv[1:] or NAMES)
