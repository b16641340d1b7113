"""Fits the move ordering: a cell's priority is the logarithm of its chance of being the best."""

from collections.abc import Iterable

import numpy as np

from ninefold.games.gomoku.kernels.ordering import AGAINST_DOUBLE_FOUR, SPREAD, outlook_of
from ninefold.games.gomoku.kernels.patterns import GRADE_OF, GRADES, KINDS, MAKES_FOUR

from ..fitting import LOGIT, Floats, Ints, gather, minibatches, total
from .network import Network
from .self_play import NO_BEST, Samples
from .terms import BATCH, Recipe, Terms, kind_recipe

EPOCHS = 2
RATE = 0.08
_GRADE_OF, _SPREAD = np.array(GRADE_OF), np.array(SPREAD)


def _by_offset(offsets: Iterable[int]) -> list[Recipe]:
    """For a square of rows and columns, whose turns and mirrorings share a term."""
    sizes = [abs(offset) for offset in offsets]
    return [[((min(row, column), max(row, column)), 1)] for row in sizes for column in sizes]


_BY_KIND: list[Recipe] = [list(kind_recipe(kind)) for kind in range(KINDS)]
TABLES: list[list[Recipe]] = [  # as in the kernel's `Priors`
    *[_BY_KIND] * 2 * (AGAINST_DOUBLE_FOUR + 1),
    [[(grades, 1)] for grades in range(GRADES * GRADES)],
    _by_offset(range(-8, 9)),
    _by_offset(range(-4, 5)),
]
_STARTS = np.cumsum([0, *map(len, TABLES)])
TERMS = Terms(*TABLES, [[("room", 0.2)]])
# Untrained, a cell comes sooner the higher its prospects and the more room it has.
_FIRST_GUESS = {("prospects", (n,)): n / 2 for n in range(7)} | {"room": 1.0}
_FIRST_TERMS = np.array([_FIRST_GUESS.get(name, 0.0) for _, name in TERMS.names])
UNTRAINED = TERMS.entries(_FIRST_TERMS)


def fit(samples: Samples, net: Network) -> Floats:
    """The priorities under which the search's best moves are likeliest."""
    outlooks = outlooks_of(samples, net)

    def gradient(priorities: Floats, batch: Ints) -> Floats:
        error, entries = chances(priorities, samples, outlooks, batch)
        error[np.arange(len(batch)), samples.best[batch]] -= 1
        slope = gather(entries, np.broadcast_to(error, entries.shape), len(priorities))
        slope[-1] = np.cumsum(error * samples.room[batch])[-1]
        return slope

    rows = np.flatnonzero(samples.best != NO_BEST)
    return TERMS.fit(_FIRST_TERMS, gradient, minibatches(rows, BATCH, EPOCHS), RATE)


def outlooks_of(samples: Samples, net: Network) -> Ints:
    evaluations = LOGIT * net.logits(samples)
    return np.fromiter(map(outlook_of, samples.threats.tolist(), evaluations.tolist()), np.int64)


def chances(
    priorities: Floats, samples: Samples, outlooks: Ints, rows: Ints
) -> tuple[Floats, Ints]:
    """By row and cell, and the entries of each table that went into them.

    Against a double four, only the cells where a side makes a four have any.
    """
    entries = _entries(samples, outlooks, rows)
    odds = 1 + sum(priorities[entries], priorities[-1] * samples.room[rows]) / 1024
    for _ in range(10):  # exp, by squaring, since exp differs between machines in its last bit
        odds *= odds
    fours = (samples.kinds[rows] >= MAKES_FOUR).any(axis=1)
    odds *= np.where(outlooks[rows, None] == AGAINST_DOUBLE_FOUR, fours, samples.empty[rows])
    return odds / total(odds)[:, None], entries


def to_bytes(priorities: Floats) -> bytes:
    *tables, room = np.split(priorities, _STARTS[1:])
    scaled = np.concatenate([16 * (table - table.min()) for table in tables] + [256 * room])
    return bytes(np.clip(np.rint(scaled), 0, 255).astype(np.uint8)) + bytes(3)  # to a whole word


def _entries(samples: Samples, outlooks: Ints, rows: Ints) -> Ints:
    """By table, row and cell."""
    own, other = samples.kinds[rows].swapaxes(0, 1)
    start = 2 * KINDS * outlooks[rows, None]
    grades = GRADES * _GRADE_OF[own] + _GRADE_OF[other]
    steps = _SPREAD[80] + _SPREAD - _SPREAD[samples.before[rows], None]
    cells = np.broadcast_to(np.arange(81), own.shape)
    rest = np.array([grades, steps, cells]) + _STARTS[-4:-1, None, None]
    return np.array([start + own, start + KINDS + other, *rest])
