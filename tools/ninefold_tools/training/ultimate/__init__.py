"""Trains Ultimate's tables: play with those so far, fit better ones, and play again."""

import math
from functools import partial

import numpy as np

from ..fitting import REMEMBERED, PlayAll, seeds_by_round
from . import shapes, tables
from .model import Groups, Model, constrain, fit
from .patterns import BALANCED, CLOSED, first_guess
from .self_play import describe, join, play

ROUNDS_PER_HOUSE_ROUND = 4


def untrained() -> Model:
    """One weight for each class, on any kind of board, reasoned from the rules alone."""
    groups = Groups(np.arange(len(CLOSED)), np.flatnonzero(BALANCED))
    chance = 0.8 * first_guess()
    weights = np.array([chance, 0.2 * CLOSED, 0.1 + 0.4 * CLOSED, 0.15 * ~CLOSED, chance / 2])
    return Model(groups, constrain(weights, groups))


def all_rounds(rounds: int) -> int:
    """`rounds`, and the few that then adapt the tables to most boards."""
    return rounds + math.ceil(rounds / ROUNDS_PER_HOUSE_ROUND)


def train(rounds: int, games: int, seed: int, play_all: PlayAll) -> bytes:
    """The tables after `rounds` of `games` each."""
    seeds = seeds_by_round(all_rounds(rounds), games, seed)
    usual = tables.rounded(_learn(seeds[:rounds], play_all))
    return tables.to_bytes(usual, _adapt(usual, seeds[rounds:], play_all))


def _learn(rounds: list[range], play_all: PlayAll) -> Model:
    fine = untrained()
    model = shapes.merge(fine, describe(np.zeros(0, dtype=np.int64)))
    history = []
    for seeds in rounds:
        history.append(join(play_all(partial(play, tables.to_bytes(model, model), False), seeds)))
        recent = join(history[-REMEMBERED:])
        fine = fit(fine, recent, seed=seeds.start, pull=20)
        model = fit(shapes.merge(fine, recent), recent, seed=seeds.start, pull=60)
    return model


def _adapt(usual: Model, rounds: list[range], play_all: PlayAll) -> Model:
    """The model for most boards. It keeps the shapes, which are most of the bytes."""
    model, history = usual, []
    for seeds in rounds:
        history.append(join(play_all(partial(play, tables.to_bytes(usual, model), True), seeds)))
        model = fit(model, join(history[-REMEMBERED:]), seed=seeds.start, pull=20)
    return model
