"""How long the coach and the review take on the emulated Pico, and the heap that they leave."""

from collections.abc import Sequence
from itertools import count

from ninefold.bots import best_move
from ninefold.config import HINT
from ninefold.games.game import Game
from ninefold.ui.show import tunes
from ninefold_sim.emulator import EmulatedPico

from ..pico.build import build
from .on_pico import boot, free_heap, hear, longest_gap, save_file

# The positions with the most moves to search. No key is far from these stones.
WIDEST = {"ultimate": (), "classic": (), "gomoku": (20, 24, 60, 56, 40, 13, 37, 43, 67, 0)}


def long_game(rules: type[Game]) -> list[int]:
    """The first game of level 5 against itself that lasts 60 moves, or in Classic 9."""
    game, seeds = rules(), count()
    while len(game.moves) != min(60, len(game.cells)):
        game, seed = rules(), next(seeds)
        while not game.adjudicate():
            game.play(best_move(game, 5, seed))
    return game.moves


def plug_in(files: dict[str, bytes], rules: type[Game], moves: Sequence[int]) -> EmulatedPico:
    pico = boot(EmulatedPico(files | save_file(rules, moves=moves)))
    pico.advance(400)
    return pico


def time_hint(pico: EmulatedPico, title: str) -> None:
    """From the contact of Hint to the tune of its answer."""
    start = pico.now
    pico.tap(HINT, 40)
    ms, gap = hear(pico, start, tunes.HINT_FOUND) - start, longest_gap(pico, start)
    print(f"{title}: {ms:.0f} ms, keys scanned every {gap:.0f} ms", flush=True)


def main(rules: type[Game]) -> None:
    files = build()
    pico = plug_in(files, rules, WIDEST[rules.name])
    pico.tap(HINT, 40)
    time_hint(pico, "coach")
    pico.tap(HINT, 60)
    pico.tap(HINT, 100)
    print(f"the coach: {free_heap(pico):,} bytes free", flush=True)

    pico = plug_in(files, rules, long_game(rules))
    time_hint(pico, "review")
    pico.advance(300)
    pico.tap(0, 100)
    pico.tap(free_key(pico), 40)
    hear(pico, pico.now, tunes.OTHER_MOVE)
    pico.tap(HINT, 100)
    print(f"a hint in practice: {free_heap(pico):,} bytes free", flush=True)


def free_key(pico: EmulatedPico) -> int:
    """A guide, which is the dimmest of the keys that are lit. Key 0 would make a double tap."""
    return min((sum(pico.lights[key]), key) for key in range(1, 81) if any(pico.lights[key]))[1]
