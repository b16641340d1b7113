"""How long a hint, the coach, a reply and the review keep a person waiting, emulated."""

from collections.abc import Sequence
from itertools import count

from ninefold.bots import best_move
from ninefold.config import HINT, MENU
from ninefold.games.game import Game
from ninefold.session.table import TWO_PLAYERS
from ninefold.ui.show import tunes
from ninefold_sim.emulator import EmulatedPico

from ..pico.build import build
from .on_pico import boot, free_heap, hear, longest_gap, save_file

OPENING = 8  # plies


def long_game(rules: type[Game]) -> Game:
    """The first game of level 5 against itself that lasts 60 moves."""
    game, seeds = rules(), count()
    while len(game.moves) != 60:
        game, seed = rules(), next(seeds)
        while not game.adjudicate():
            game.play(best_move(game, 5, seed))
    return game


def time_key(pico: EmulatedPico, key: int, title: str, *tune: Sequence[int]) -> None:
    """From the contact to the tune of its answer."""
    start = pico.now
    pico.tap(key, 40)
    ms, gap = hear(pico, start, *tune) - start, longest_gap(pico, start)
    print(f"{title}: {ms:.0f} ms, keys scanned every {gap:.0f} ms", flush=True)


def one_turn(files: dict[str, bytes], game: Game) -> None:
    pico = boot(EmulatedPico(files | save_file(type(game), 8, game.moves)))
    began = pico.now
    for seconds, title in ((3, "a hint"), (5, "the coach")):
        pico.advance(max(0, began + 1000 * seconds - pico.now))
        time_key(pico, HINT, f"{title} after {seconds} s", tunes.HINT_FOUND)
    if len(game.legal_moves()) <= 9:
        pico.tap(HINT)
        pico.advance(began + 30_000 - pico.now)
        move = next(move for move in game.legal_moves() if move != best_move(game))
        time_key(pico, move, "the reply after 30 s", tunes.OTHER_MOVE, tunes.SQUARE_LOST)
    print(f"the longest gap between scans was {longest_gap(pico, began):.0f} ms")
    print(f"{free_heap(pico):,} bytes free", flush=True)


def reviews(files: dict[str, bytes], game: Game) -> None:
    """The first leaves the analyses that play would. `ninefold measure ahead` counts the rest."""
    pico = boot(EmulatedPico(files | save_file(type(game), TWO_PLAYERS, game.moves)))
    pico.advance(400)
    time_key(pico, HINT, "the review of a loaded game", tunes.HINT_FOUND)
    pico.tap(MENU, 250)
    time_key(pico, HINT, "the review with every analysis ready", tunes.HINT_FOUND)
    print(f"{free_heap(pico):,} bytes free", flush=True)


def main(rules: type[Game]) -> None:
    files, game, opening = build(), long_game(rules), rules()
    for move in game.moves[:OPENING]:
        opening.play(move)
    one_turn(files, opening)
    reviews(files, game)
