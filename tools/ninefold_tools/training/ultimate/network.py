"""Fits the network, which ninefold/games/ultimate/kernels/network.py describes."""

import numpy as np
from scipy import sparse

from ninefold.games.ultimate.kernels.network import (
    MOST_WEIGHT,
    TURNED_BOARD,
    TURNED_SPOT,
    TURNS,
    UNIT,
)
from ninefold.games.ultimate.kernels.position import COMPLETING, OPEN

from ..fitting import Floats, Ints, adam, gather, logistic, minibatches, total
from .model import Model
from .patterns import CLASS_OF, DIGITS
from .self_play import Samples, Small

BATCH = 8192
RATE = 0.002
WEIGHT_DECAY = 0.4

# The rows lie as in the kernel's `Weights`: own and other marks, own and other threats, and shapes.
FIRST_SHAPE = 4 * 81
ROWS = FIRST_SHAPE + 256 * 9
SIGNS = np.repeat([1.0, -1.0], TURNS)  # by look
UNTRAINED = np.zeros((ROWS, 2))


def _rows_by_look() -> Ints:
    """For each row of the mover's first look, the row that each look takes in its place."""
    boards, spots = (np.reshape(table, (-1, TURNS)) for table in (TURNED_BOARD, TURNED_SPOT))

    def seen_by(side: int) -> Ints:
        cells = [81 * (kind ^ side) + spots for kind in range(4)]
        shapes = [FIRST_SHAPE + 9 * (shape ^ side) + boards for shape in range(256)]
        return np.vstack(cells + shapes)

    return np.hstack([seen_by(0), seen_by(1)])


_ROWS_BY_LOOK = _rows_by_look()


class Features:
    """Which rows the mover's first look sums, given a formula's shapes."""

    def __init__(self, formula: Model) -> None:
        shapes, squares = formula.groups.of_class[CLASS_OF], np.arange(9)
        marks = [DIGITS == 1, DIGITS == 2]
        masks = [np.array(COMPLETING)[held @ (1 << squares)] for held in marks]
        threats = [(mask[:, None] >> squares & 1 == 1) & (DIGITS == 0) for mask in masks]
        in_open = np.array(marks + threats) & (shapes >= OPEN)[:, None]
        kinds, patterns, where = np.nonzero(in_open)
        patterns = np.append(patterns, np.arange(3**9))  # and each has its shape
        boards = []
        for board in range(9):
            rows = np.append(81 * kinds + 9 * board + where, FIRST_SHAPE + 9 * shapes + board)
            boards.append(sparse.csr_array((np.ones(len(rows)), (patterns, rows)), (3**9, ROWS)))
        self._by_board_and_pattern = sparse.vstack(boards, format="csr")

    def of(self, patterns: Small) -> sparse.csr_array:
        """By position and row, 1 or 0."""
        found = self._by_board_and_pattern[(patterns + 3**9 * np.arange(9)).ravel()]
        nine_as_one = found.data, found.indices, found.indptr[::9]
        return sparse.csr_array(nine_as_one, (len(patterns), ROWS))

    def logits(self, rows: Floats, samples: Samples) -> Floats:
        return samples.each(lambda some: _value(_sums(rows, self.of(some.patterns))))


def fit(formula: Model, samples: Samples, seed: int) -> Floats:
    """The rows that best make up what the `formula` misses."""
    features, given = Features(formula), formula.logits(samples)

    def gradient(rows: Floats, batch: Ints) -> Floats:
        found = features.of(samples.patterns[batch])
        sums = _sums(rows, found)
        error = logistic(given[batch] + _value(sums)) - samples.labels[batch]
        by_sum = sums[..., ::-1] * (error[:, None] * SIGNS)[..., None]
        by_look = found.T @ by_sum.reshape(len(batch), -1)
        slopes = [gather(_ROWS_BY_LOOK, by_look[:, half::2], ROWS) for half in (0, 1)]
        return np.column_stack(slopes) + WEIGHT_DECAY * rows

    def constrain(rows: Floats) -> Floats:
        """A board that is the same for both players must look the same to both."""
        rows = np.clip(rows, -MOST_WEIGHT / UNIT, MOST_WEIGHT / UNIT)
        shapes, tied = rows[FIRST_SHAPE:].reshape(256, -1), formula.groups.balanced
        shapes[tied] = (shapes[tied] + shapes[tied ^ 1]) / 2
        return rows

    first = 0.03 * (np.random.RandomState(1).rand(ROWS, 2) - 0.5)
    batches = minibatches(np.arange(len(given)), BATCH, 1, seed)
    return adam(first, gradient, batches, RATE, 0.05, constrain)


def to_bytes(rows: Floats) -> bytes:
    low, high = np.rint(rows * UNIT).T
    return bytes((low + high * (1 << 16)).astype("<i4").tobytes())


def _sums(rows: Floats, found: sparse.csr_array) -> Floats:
    """By position, look and half. A sparse product adds in one order on any machine."""
    return np.reshape(found @ rows[_ROWS_BY_LOOK].reshape(ROWS, -1), (-1, 2 * TURNS, 2))


def _value(sums: Floats) -> Floats:
    return total(sums[..., 0] * sums[..., 1] * SIGNS)
