"""Trains Ultimate's tables: play with those so far, fit better ones, and play again."""

from functools import partial

import numpy as np

from ..fitting import REMEMBERED, PlayAll, seeds_by_round
from . import shapes, tables
from .model import Groups, Model, constrain, fit
from .patterns import BALANCED, CLOSED, first_guess
from .self_play import Samples, describe, join, play

MOST_BOARDS = (4, 2)  # its rounds have the most games halved so many times
GAMES_PER_TASK = 200


def untrained() -> Model:
    """One weight for each class, on any kind of board, reasoned from the rules alone."""
    groups = Groups(np.arange(len(CLOSED)), np.flatnonzero(BALANCED))
    chance = 0.8 * first_guess()
    weights = np.array([chance, 0.2 * CLOSED, 0.1 + 0.4 * CLOSED, 0.15 * ~CLOSED, chance / 2])
    return Model(groups, constrain(weights, groups))


def games_by_round(rounds: int, games: int) -> list[int]:
    """They double up to `games`, since early tables are not worth many. Most boards comes last."""
    return [max(games >> halvings, 1) for halvings in (*reversed(range(rounds)), *MOST_BOARDS)]


def train(rounds: int, games: int, seed: int, play_all: PlayAll) -> bytes:
    seeds = seeds_by_round(games_by_round(rounds, games), seed)

    def self_play(usual: Model, model: Model, most_boards: bool, seeds: range) -> Samples:
        tasks = [seeds[at : at + GAMES_PER_TASK] for at in range(0, len(seeds), GAMES_PER_TASK)]
        return join(play_all(partial(play, tables.to_bytes(usual, model), most_boards), tasks))

    fine = untrained()
    history: list[Samples] = []
    model = shapes.merge(fine, describe(np.zeros(0, dtype=np.int64)))
    for each in seeds[:rounds]:
        history = [*history, self_play(model, model, False, each)][-REMEMBERED:]
        recent = join(history)
        fine = fit(fine, recent, seed=each.start, pull=20)
        model = fit(shapes.merge(fine, recent), recent, seed=each.start, pull=60)

    # Most boards keeps the shapes, which are most of the bytes.
    usual = model = tables.rounded(model)
    history = []
    for each in seeds[rounds:]:
        history.append(self_play(usual, model, True, each))
        model = fit(model, join(history), seed=each.start, pull=20)
    return tables.to_bytes(usual, model)
