"""A score of 0.7 must mean 70% of the points.

`NINEFOLD_CALIBRATION=500 pytest -s tests/bots/ultimate/test_calibration.py` plays more games,
and prints the table in docs/engine.md.
"""

import os

import numpy as np
import pytest

GAMES = int(os.environ.get("NINEFOLD_CALIBRATION", "100"))

# Each game is four random moves, and then the moves of the analysis itself.
SCRIPT = """
from ninefold.bots import analyse
from ninefold.random_numbers import Dice
from ninefold.games import Ultimate

for seed in range({games}):
    game, dice, scores = Ultimate({most_boards}), Dice(seed), []
    for _ in range(4):
        game.play(dice.choice(game.legal_moves()))
    while not game.result:
        seen = analyse(game, 5)
        if not seen.proven:
            scores.append((game.turn, seen.score))
        game.play(seen.move)
    for turn, score in scores:
        print(score, 0.5 if game.result == "draw" else int(game.result == turn))
"""


@pytest.mark.parametrize("most_boards", [False, True])
def test_the_mover_takes_the_points_that_the_score_promises(micropython, most_boards):
    output = micropython("-c", SCRIPT.format(games=GAMES, most_boards=most_boards))
    scores, points = np.loadtxt(output.splitlines()).T
    for tenth in range(1, 10):
        near = np.rint(10 * scores) == tenth
        print(f"{scores[near].mean():.3f}: {points[near].mean():.1%} of {near.sum()}")
    slope = np.sum((scores - 0.5) * (points - 0.5)) / np.sum((scores - 0.5) ** 2)
    assert slope == pytest.approx(1, abs=3 / GAMES**0.5)
