"""A score of 0.7 must mean 70% of the points.

`NINEFOLD_CALIBRATION=600 pytest -s tests/bots/gomoku/test_calibration.py` plays more games, and
prints the table in docs/gomoku.md.
"""

import os

import numpy as np

GAMES = int(os.environ.get("NINEFOLD_CALIBRATION", "40"))

# Each game is four random stones off the edge, and then the moves of the analysis itself.
SELF_PLAY = f"""
from ninefold.bots import analyse
from ninefold.random_numbers import Dice
from ninefold.games import Gomoku

for seed in range(2000, 2000 + {GAMES}):
    game, dice, seen = Gomoku(), Dice(seed), []
    while len(game.moves) < 4:
        game.play(dice.choice([n for n in game.legal_moves() if 9 < n < 71 and 0 < n % 9 < 8]))
    while not game.adjudicate():
        seen.append((game.turn, analyse(game, 6)))
        game.play(seen[-1][1].move)
    points = {{"X": 1, "O": 0}}.get(game.result, 0.5)
    for turn, (_, score, proven) in seen:
        if not proven:
            print(score, points if turn == "X" else 1 - points)
"""


def test_the_points_that_the_mover_takes_rise_as_the_score_does(micropython):
    promised, taken = np.loadtxt(micropython("-c", SELF_PLAY).splitlines()).T
    tenths = np.rint(10 * promised)
    for near in (tenths == tenth for tenth in np.unique(tenths)):
        print(f"{promised[near].mean():.3f}: {taken[near].mean():.1%} of {near.sum()}")
    slope = np.polyfit(promised, taken, 1)[0]
    assert abs(slope - 1) < 2.5 / GAMES**0.5
