"""How quickly the emulated Pico starts, lights a key and finds a hint."""

import random
import statistics

from ninefold.config import HINT, SAVE_FILE, UNDO
from ninefold.games.game import Game
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold.session.table import PERSON
from ninefold.ui.show import tunes
from ninefold_sim.emulator import EmulatedPico

from ..pico.build import build
from . import on_pico

OPENINGS = {"ultimate": (40, 30, 10, 31), "classic": (), "gomoku": (40, 30, 48, 32, 31)}
SEED = 1

SEARCH_ALONE = """
import time
from ninefold.bots import start_search
from ninefold.engine.block import Block
from ninefold.games import GAMES
game, block = next(rules for rules in GAMES if rules.name == {name!r})(), Block()
for move in {moves}:
    game.play(move)
start_search(game, 1, {seed}, block).finish()  # loads the bot
start = time.ticks_us()
search = start_search(game, 8, {seed}, block)
while not search.step():
    pass
print(time.ticks_diff(time.ticks_us(), start) / 1000)
"""


def boot(files: dict[str, bytes], name: str) -> tuple[EmulatedPico, Game]:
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


def latencies(pico: EmulatedPico, game: Game, presses: int) -> list[float]:
    """Presses at random moments: during saves, collections, animations and searches for a hint."""
    dice, times, opening = random.Random(SEED), [], len(game.moves)
    for _ in range(presses):
        if dice.random() < 0.3:
            pico.tap(HINT)
        pico.advance(dice.uniform(0, 400))
        game.play(move := dice.choice(game.legal_moves()))
        times.append(on_pico.place(pico, on_pico.key_for(game, move)))
        if game.result or len(game.moves) > 3 + opening:
            pico.tap(UNDO, 100)
            game.undo()
    return [ms for ms in times if ms is not None]


def hint_times(files: dict[str, bytes], name: str) -> tuple[float, float]:
    """A hint's search on a bare Pico, and in the app, which also has the bot to load."""
    pico, game = boot(files, name)
    began = pico.now  # the search starts unasked
    pico.tap(HINT)
    in_app = on_pico.hear(pico, began, tunes.HINT_FOUND) - began
    return float(pico.exec(SEARCH_ALONE.format(name=name, moves=game.moves, seed=SEED))), in_app


def main(rules: type[Game], presses: int) -> None:
    files = build()
    pico, game = boot(files, rules.name)
    ready = pico.now
    print(f"first light {pico.frames[0].ms:.0f} ms, the game {ready:.0f} ms", flush=True)
    if times := latencies(pico, game, presses):
        median, most = statistics.median(times), max(times)
        print(f"contact to light, {len(times)} presses: median {median:.1f} ms, most {most:.1f}")
    longest = on_pico.longest_gap(pico, ready)
    print(f"longest gap between scans {longest:.0f} ms, with {len(pico.erases)} erases", flush=True)
    if OPENINGS[rules.name]:  # Classic is solved in a few steps
        alone, in_app = hint_times(files, rules.name)
        print(f"search: {alone:.0f} ms alone, {in_app:.0f} in the app: {alone / in_app:.0%}")
