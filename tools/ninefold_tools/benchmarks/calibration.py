"""Whether a score of 0.7 from `analyse` means 70% of the points."""

import functools
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ninefold.bots import analyse
from ninefold.games import Gomoku, Ultimate
from ninefold.games.game import Game
from ninefold.random_numbers import Dice

RANDOM_OPENING = 4  # plies
OFF_THE_EDGE = [cell for cell in range(10, 71) if 0 < cell % 9 < 8]


def scores_and_points(rules: Callable[[], Game], games: int) -> NDArray[np.float64]:
    """Two rows: the score of each unproven position, and what its mover went on to take."""
    first = 2000 if rules is Gomoku else 0  # Gomoku's scale was fitted on other seeds
    return np.array([pair for n in range(games) for pair in _play(rules(), first + n)]).T


def _play(game: Game, seed: int) -> Iterator[tuple[float, float]]:
    gomoku, dice, scores = isinstance(game, Gomoku), Dice(seed), []
    for _ in range(RANDOM_OPENING):
        game.play(dice.choice([n for n in game.legal_moves() if not gomoku or n in OFF_THE_EDGE]))
    while not (result := game.adjudicate()):
        seen = analyse(game, 6 if gomoku else 5)
        if not seen.proven:
            scores.append((game.turn, seen.score))
        game.play(seen.move)
    for turn, score in scores:
        yield score, 0.5 if result == "draw" else float(result == turn)


def main(rules: type[Game], games: int) -> None:
    _print_table(*scores_and_points(rules, games))
    if rules is Ultimate:
        print("By most boards")
        _print_table(*scores_and_points(functools.partial(Ultimate, most_boards=True), games))


def _print_table(scores: NDArray[np.float64], points: NDArray[np.float64]) -> None:
    print("score  points  positions")
    tenths = np.rint(10 * scores)
    for near in (tenths == tenth for tenth in np.unique(tenths)):
        print(f"{scores[near].mean():5.2f}{points[near].mean():8.0%}{near.sum():11,}", flush=True)
