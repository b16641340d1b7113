"""Fits the move ordering: a cell's priority is the logarithm of its chance of being the best."""

import numpy as np

from ninefold.games.gomoku.kernels.patterns import KINDS, MAKES_FOUR

from ..fitting import Floats, Ints, gather, minibatches, total
from .self_play import NO_BEST, Samples
from .terms import BATCH, Terms, kind_recipe

EPOCHS = 3
RATE = 0.08
TABLES = 6  # the mover's kind and the other's, for each danger

TERMS = Terms(*([list(kind_recipe(kind)) for kind in range(KINDS)],) * TABLES, [[("room", 0.2)]])
# Untrained, a cell comes sooner the higher its prospects and the more room it has.
_FIRST_GUESS = {(table, ("prospects", (n,))): n / 2 for table in range(TABLES) for n in range(7)}
_FIRST_TERMS = np.array([_FIRST_GUESS.get(name, 0.0) for name in TERMS.names[:-1]] + [1.0])
UNTRAINED = TERMS.entries(_FIRST_TERMS)


def fit(samples: Samples) -> Floats:
    """The priorities under which the search's best moves are likeliest."""

    def gradient(priorities: Floats, batch: Ints) -> Floats:
        error = chances(priorities, samples, batch)
        error[np.arange(len(batch)), samples.best[batch]] -= 1
        own, other = _entries(samples, batch)
        slope = gather(own, error, len(priorities)) + gather(other, error, len(priorities))
        slope[-1] = np.cumsum(error * samples.room[batch])[-1]
        return slope

    rows = np.flatnonzero(samples.best != NO_BEST)
    return TERMS.fit(_FIRST_TERMS, gradient, minibatches(rows, BATCH, EPOCHS), RATE)


def chances(priorities: Floats, samples: Samples, rows: Ints) -> Floats:
    """By row and cell. Against a double four, only the cells where a side makes a four have any."""
    own, other = _entries(samples, rows)
    odds = 1 + (priorities[own] + priorities[other] + priorities[-1] * samples.room[rows]) / 1024
    for _ in range(10):  # exp, by squaring, since exp differs between machines in its last bit
        odds *= odds
    in_danger = samples.danger[rows, None] == 2
    odds *= np.where(
        in_danger, (samples.kinds[rows] >= MAKES_FOUR).any(axis=1), samples.empty[rows]
    )
    return np.asarray(odds / total(odds)[:, None])


def to_bytes(priorities: Floats) -> bytes:
    tables = priorities[:-1].reshape(TABLES, KINDS)
    scaled = np.append(16 * (tables - tables.min(axis=1)[:, None]), 256 * priorities[-1])
    return bytes(np.clip(np.rint(scaled), 0, 255).astype(np.uint8)) + bytes(1)  # to a whole word


def _entries(samples: Samples, rows: Ints) -> tuple[Ints, Ints]:
    start = 2 * KINDS * samples.danger[rows, None]
    return start + samples.kinds[rows, 0], start + KINDS + samples.kinds[rows, 1]
