"""Plays a match: each opening twice, with the sides swapped, on several cores."""

import functools
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ninefold.games.game import Game
from ninefold_sim.text.games import profile_of

from ..workers import Workers
from .players import Player


@dataclass(frozen=True)
class Unaware:
    """A player who is not told of the house rule."""

    player: Player

    def __str__(self) -> str:
        return f"{self.player}, unaware of the rule"

    def move(self, game: Game, seed: int) -> int:
        plain = type(game)()
        for move in game.moves:
            plain.play(move)
        return self.player.move(plain, seed)


Entrant = Player | Unaware
Rules = Callable[[], Game]


def opening(rules: Rules, number: int, seed: int) -> Game:
    """A game after its given opening of that `number`, or else after a random move or two."""
    game, dice = rules(), random.Random(seed)
    profile = profile_of(game)
    game.give_opening(number)
    for _ in range(0 if game.given else profile.opening_plies):
        moves = [move for move in game.legal_moves() if move in profile.opening_moves]
        game.play(dice.choice(moves))
    return game


def play_pair(
    rules: Rules, first: Entrant, second: Entrant, deal: tuple[int, int]
) -> tuple[float, float]:
    """The points of `first` as X and as O. The `deal` is the pair's number and its seed."""
    number, seed = deal

    def points(side: str) -> float:
        game = opening(rules, number, seed)
        while not game.adjudicate():
            game.play((first if game.turn == side else second).move(game, seed))
        return 0.5 if game.result in (None, "draw") else float(game.result == side)

    return points("X"), points("O")


def play_match(
    rules: Rules, first: Entrant, second: Entrant, pairs: int, seed: int, workers: Workers
) -> Iterator[tuple[float, float]]:
    """The result of each pair. They do not depend on the number of workers."""
    seeds = random.Random(seed).sample(range(1 << 24), pairs)
    deals = list(enumerate(seeds, seeds[0]))  # so no given opening returns before all have come
    return workers.map(functools.partial(play_pair, rules, first, second), deals)
