"""What the games' training shares: rounds, labels, Adam, and arithmetic that no machine varies."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
# Plays each task, which is a range of games' seeds.
PlayAll = Callable[[Callable[[range], Any], Sequence[range]], list[Any]]

LOGIT = 256  # in the search's values
REMEMBERED = 3  # rounds of games that a fit looks back over
SEEDS_PER_RUN = 10_000_000
GAMES_PER_TASK = 200
GRID = 2.0**18

Columns = TypeVar("Columns", bound=NamedTuple)
Number = TypeVar("Number", float, Floats)


def seeds_by_round(games: Sequence[int], seed: int) -> list[range]:
    """A seed for each of the games of each round."""
    return [range(*ends) for ends in pairwise(accumulate(games, initial=seed * SEEDS_PER_RUN))]


def tasks(seeds: range) -> list[range]:
    """A round's games, in lots that are worth sending to a worker."""
    return [seeds[at : at + GAMES_PER_TASK] for at in range(0, len(seeds), GAMES_PER_TASK)]


def join(parts: Sequence[Columns]) -> Columns:
    """Named tuples of arrays, laid end to end."""
    return parts[0]._make(map(np.concatenate, zip(*parts, strict=True)))


def strays(seeds: range, one_in: int, opening: int | Ints) -> NDArray[np.uint8]:
    """By game and ply, 0 for the best move, or else a random number by which to choose one.

    A search spends its time in positions that good play avoids, so the games must stray too: for
    the plies of the `opening`, and for `one_in` so many after that.
    """
    dice, shape = np.random.RandomState(seeds.start % 2**32), (len(seeds), 81)
    stray = (dice.randint(one_in, size=shape, dtype=np.uint8) == 0) | (np.arange(81) < opening)
    return np.where(stray, dice.randint(1, 256, size=shape, dtype=np.uint8), np.uint8(0))


def labels(values: NDArray[np.int16], played_best: NDArray[np.bool_], later: float) -> Floats:
    """By ply of a game, the mover's expected score: the search's, plus the surprises that followed.

    A surprise is how the score changed over a best move. It counts `later` times less for each ply
    that it lies ahead. What a random move threw away is no surprise.
    """
    scores: Floats = logistic(np.clip(values / LOGIT, -20, 20))
    surprises = ((1 - scores[1:] - scores[:-1]) * played_best[:-1]).tolist()
    ahead = accumulate(surprises[::-1], lambda rest, now: later * (now - rest), initial=0.0)
    return np.clip(scores + [*ahead][::-1], 0, 1)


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
