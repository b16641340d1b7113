"""Trains Ultimate's tables: play with those so far, fit better ones, and play again."""

from functools import partial

import numpy as np

from ..fitting import REMEMBERED, PlayAll, join, seeds_by_round, tasks
from . import network, shapes, tables
from .model import Groups, Model, constrain, fit
from .patterns import BALANCED, CLOSED, first_guess
from .self_play import Samples, describe, play

# How far ahead the labels look. The formula learns as well from near ones, which are less noisy.
# What the network learns takes most of a game to show.
NEAR, FAR = 0.6, 0.97
# Each of these rounds has the most games halved so many times.
NETWORK_ROUNDS = (2, 0)
MOST_BOARDS_ROUNDS = (5, 3)


def untrained() -> Model:
    """One weight for each class, on any kind of board, reasoned from the rules alone."""
    groups = Groups(np.arange(len(CLOSED)), np.flatnonzero(BALANCED))
    chance = 0.8 * first_guess()
    weights = np.array([chance, 0.2 * CLOSED, 0.1 + 0.4 * CLOSED, 0.15 * ~CLOSED, chance / 2])
    return Model(groups, constrain(weights, groups))


def games_by_round(rounds: int, games: int) -> list[int]:
    """First come the formula's `rounds`. They double, since early tables are not worth many."""
    halvings = (*range(rounds + 1, 1, -1), *NETWORK_ROUNDS, *MOST_BOARDS_ROUNDS)
    return [max(games >> count, 1) for count in halvings]


def train(rounds: int, games: int, seed: int, play_all: PlayAll) -> bytes:
    seeds = iter(seeds_by_round(games_by_round(rounds, games), seed))

    def self_play(table: bytes, most_boards: bool, later: float) -> Samples:
        parts: list[Samples] = play_all(
            partial(play, table, most_boards, later), tasks(next(seeds))
        )
        return join(parts)

    fine, rows = untrained(), network.UNTRAINED
    usual = shapes.merge(fine, describe(np.zeros(0, dtype=np.int64)))
    history: list[Samples] = []
    for _ in range(rounds):
        history.append(self_play(tables.to_bytes(rows, usual, usual), False, NEAR))
        recent = join(history[-REMEMBERED:])
        fine = fit(fine, recent, seed, pull=20)
        usual = fit(shapes.merge(fine, recent), recent, seed, pull=60)

    usual, history = tables.rounded(usual), []
    for _ in NETWORK_ROUNDS:
        history.append(self_play(tables.to_bytes(rows, usual, usual), False, FAR))
        rows = network.fit(usual, join(history), seed)

    # Most boards keeps the shapes and the network, which are most of the bytes.
    most_boards, history = usual, []
    for _ in MOST_BOARDS_ROUNDS:
        history.append(self_play(tables.to_bytes(rows, usual, most_boards), True, NEAR))
        recent = join(history)
        beside = network.Features(usual).logits(rows, recent)
        most_boards = fit(most_boards, recent, seed, pull=20, network=beside)
    return tables.to_bytes(rows, usual, most_boards)
