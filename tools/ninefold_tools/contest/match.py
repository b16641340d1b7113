"""Plays a match: each opening twice, with the sides swapped, on several cores."""

import functools
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ninefold.games import Classic, Gomoku
from ninefold.games.game import Game

from ..workers import Workers
from .players import Player

# Stones far from the middle would only be wasted moves.
GOMOKU_MIDDLE = {row * 9 + column for row in range(2, 7) for column in range(2, 7)}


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


def opening(rules: Rules, seed: int) -> Game:
    """A game after a random move by each side; after X's alone where O's could lose at once."""
    game, dice = rules(), random.Random(seed)
    for _ in range(1 if type(game) is Classic else 2):
        moves = game.legal_moves()
        if type(game) is Gomoku:
            moves = [move for move in moves if move in GOMOKU_MIDDLE]
        game.play(dice.choice(moves))
    return game


def play_pair(rules: Rules, first: Entrant, second: Entrant, seed: int) -> tuple[float, float]:
    """The points of `first` as X and as O."""

    def points(side: str) -> float:
        game = opening(rules, seed)
        while not game.adjudicate():
            game.play((first if game.turn == side else second).move(game, seed))
        return 0.5 if game.result in (None, "draw") else float(game.result == side)

    return points("X"), points("O")


def play_match(
    rules: Rules, first: Entrant, second: Entrant, pairs: int, seed: int, workers: Workers
) -> Iterator[tuple[float, float]]:
    """The result of each pair. They do not depend on the number of workers."""
    seeds = random.Random(seed).sample(range(1 << 24), pairs)
    return workers.map(functools.partial(play_pair, rules, first, second), seeds)
