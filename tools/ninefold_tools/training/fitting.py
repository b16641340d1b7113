"""What the games' training shares: the rounds, Adam, and arithmetic that no machine varies."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
# Plays each task, which is one game's seed or a range of seeds.
PlayAll = Callable[[Callable[[Any], Any], Sequence[int | range]], list[Any]]

LOGIT = 256  # in the search's values
REMEMBERED = 3  # rounds of games that a fit looks back over
SEEDS_PER_RUN = 10_000_000
GRID = 2.0**18

Number = TypeVar("Number", float, Floats)


def seeds_by_round(games: Sequence[int], seed: int) -> list[range]:
    """A seed for each of the games of each round."""
    return [range(*ends) for ends in pairwise(accumulate(games, initial=seed * SEEDS_PER_RUN))]


def minibatches(rows: Ints, size: int, epochs: int, seed: int = 1) -> list[Ints]:
    shuffle = np.random.RandomState(seed % 2**32)  # unlike Generator, its stream is frozen
    count = len(rows) // size + 1
    return [b for _ in range(epochs) for b in np.array_split(shuffle.permutation(rows), count)]


def adam(
    weights: Floats,
    gradient: Callable[[Floats, Ints], Floats],
    batches: Sequence[Ints],
    rate: float,
    epsilon: float,
    constrain: Callable[[Floats], Floats] = lambda weights: weights,
) -> Floats:
    """Descend from `weights`, a step for each batch, at a rate that falls evenly to nothing."""
    mean, square, bias = np.zeros_like(weights), np.zeros_like(weights), 1.0
    for step, batch in enumerate(batches):
        slope = gradient(weights, batch)
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope * slope - square)
        bias *= 0.99
        size = rate * (1 - step / len(batches))
        weights = constrain(weights - size * mean / (np.sqrt(square / (1 - bias)) + epsilon))
    return weights


def logistic(logit: Number) -> Number:
    """1 / (1 + exp(-logit)), by squaring, since exp differs between machines in its last bit."""
    power = 1 - logit / 4096
    for _ in range(12):
        power = power * power
    return 1 / (1 + power)


def gather(where: Ints, amounts: Floats, size: int) -> Floats:
    """The sum of the amounts for each place. Unlike `sum`, it adds in one order on any machine."""
    return np.asarray(np.bincount(where.ravel(), amounts.ravel(), size), np.float64)


def total(rows: Floats) -> Floats:
    """The sum of each row, likewise."""
    return np.cumsum(rows, axis=1)[:, -1]


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, likewise: on a grid the partial sums are exact, in whatever order."""
    return np.asarray((np.rint(left * GRID) @ np.rint(right * GRID)) / GRID**2)
