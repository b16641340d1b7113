"""Prints the emulated figures in docs/teaching.md: python tests/teaching/measure.py GAME"""

import sys
from itertools import count, pairwise

from ninefold.config import HINT, LOG_FILE, SAVE_FILE
from ninefold.games import GAMES
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold.session.table import PERSON
from ninefold.ui.show import tunes
from ninefold_sim.emulator.pico import EmulatedPico
from ninefold_tools.contest.players import Level
from ninefold_tools.pico.build import build

# The positions with the most moves to search. No key is far from these stones.
WIDEST = {"ultimate": (), "classic": (), "gomoku": (20, 24, 60, 56, 40, 13, 37, 43, 67, 0)}
# Ctrl-C leaves the app's objects alive, and the search with them.
FREE_HEAP = "import gc; gc.collect(); print(gc.mem_free())"


def long_game(rules):
    """The first game of level 5 against itself that lasts 60 moves, or in Classic 9."""
    for seed in count():
        game = rules()
        while not game.adjudicate():
            game.play(Level(5).move(game, seed))
        if len(game.moves) == min(60, len(game.cells)):
            return game.moves


def boot(files, rules, moves):
    session = Session(lambda: 1)
    session.current = GAMES.index(rules)
    session.table.set_opener(PERSON)
    session.table.set_opponent(3)
    for move in moves:
        session.table.play(move)
    pico = EmulatedPico({**files, SAVE_FILE: encode(session)})
    pico.run_until(lambda: any(map(any, pico.lights[:81])))
    pico.advance(400)
    return pico


def until_tune(pico, tune, key=None):
    """The ms from the contact of `key` until `tune` begins."""
    start, known = pico.now, len(pico.tones)
    if key is not None:
        pico.tap(key, 40)
    pico.run_until(lambda: any(abs(t.hz - tune[0]) < 20 for t in pico.tones[known:]), 20_000)
    return pico.now - start


def longest_gap(pico, since):
    return max(after - before for before, after in pairwise(pico.scans) if before >= since)


def free_heap(pico):
    assert LOG_FILE not in pico.files() and not pico.resets
    return f"{int(pico.exec(FREE_HEAP, fresh=False)):,} bytes free"


def main(name):
    files, rules = build(), next(rules for rules in GAMES if rules.name == name)
    pico = boot(files, rules, WIDEST[name])
    pico.tap(HINT, 40)
    start, ms = pico.now, until_tune(pico, tunes.HINT_FOUND, HINT)
    print(f"coach: {ms:.0f} ms, keys scanned every {longest_gap(pico, start):.0f} ms", flush=True)
    pico.tap(HINT, 60)
    pico.tap(HINT, 100)
    print(f"the coach: {free_heap(pico)}", flush=True)

    moves = long_game(rules)
    pico = boot(files, rules, moves)
    start, ms = pico.now, until_tune(pico, tunes.HINT_FOUND, HINT)
    pico.advance(300)
    pico.tap(0, 100)
    pico.tap(free_key(pico), 40)
    print(f"review: {ms:.0f} ms, keys scanned every {longest_gap(pico, start):.0f} ms", flush=True)
    until_tune(pico, tunes.OTHER_MOVE)
    pico.tap(HINT, 100)
    print(f"a hint in practice: {free_heap(pico)}", flush=True)


def free_key(pico):
    """A guide, which is the dimmest of the keys that are lit. Key 0 would make a double tap."""
    return min((sum(pico.lights[key]), key) for key in range(1, 81) if any(pico.lights[key]))[1]


if __name__ == "__main__":
    main(sys.argv[1])
