"""The formula in floating point, and its fitting by gradient descent."""

import functools
from typing import NamedTuple

import numpy as np

from ninefold.games.classic.rules import LINES
from ninefold.games.ultimate.kernels import position

from ..fitting import LOGIT, Floats, Ints, adam, gather, logistic, minibatches
from .patterns import CLASS_OF
from .self_play import Samples

# The rows of the weights. The worths come last: one row for all boards, or one for each kind.
CHANCE, SENT, TEMPO, STAKE, WORTH = range(5)

LINE_LOGITS = (256**3 >> position.LINES_SHIFT) / LOGIT  # what a certain line would be worth
TERM_STEP = (1 << position.TERM_SHIFT) / LOGIT  # one step of any table but the chances
# What a certain line or pull is worth, under a tempo or a stake of 1.
FACTOR_LOGITS = (256**2 >> position.FACTOR_SHIFT) / LOGIT / TERM_STEP
KIND_OF: Ints = np.array(position.PLACE_OF, dtype=np.int64)

BATCH = 2048
RATE = 0.015
EPOCHS = 2


class Groups(NamedTuple):
    """A sorting of the pattern classes. Group `n ^ 1` is group `n` with the colours swapped."""

    of_class: Ints
    balanced: Ints  # the groups that must equal their swapped selves


class Model(NamedTuple):
    groups: Groups
    weights: Floats  # by row and group

    def logits(self, samples: Samples) -> Floats:
        return samples.each(lambda some: _forward(self, some)[0])

    def by_class(self) -> Floats:
        return self.weights[:, self.groups.of_class]


def fit(
    model: Model, samples: Samples, seed: int, pull: float, network: Floats | float = 0.0
) -> Model:
    """Logistic regression by Adam, beside the logits of the `network`.

    `pull` holds rare groups near where they started.
    """
    count, groups = len(samples.labels), model.groups
    given = np.broadcast_to(network, count)

    def gradient(weights: Floats, batch: Ints) -> Floats:
        decay = (weights - model.weights) * (pull * len(batch) / count)
        return _gradient(Model(groups, weights), samples.pick(batch), given[batch]) + decay

    batches = minibatches(np.arange(count), BATCH, EPOCHS, seed)
    allowed = functools.partial(constrain, groups=groups)
    return Model(groups, adam(model.weights, gradient, batches, RATE, 0.05, allowed))


def constrain(weights: Floats, groups: Groups) -> Floats:
    """The nearest weights that treat both colours alike and fit in bytes."""
    weights = weights.copy()
    tied = groups.balanced
    weights[:, tied] = (weights[:, tied] + weights[:, tied ^ 1]) / 2
    weights[WORTH:] = (weights[WORTH:] - weights[WORTH:, np.arange(weights.shape[1]) ^ 1]) / 2
    weights[CHANCE, position.LOST : position.OPEN] = 0  # a lost or drawn board is in no line
    weights[STAKE, : position.OPEN] = 0  # nobody plays in a closed one
    np.clip(weights[SENT:], -127 * TERM_STEP, 127 * TERM_STEP, out=weights[SENT:])
    np.clip(weights[CHANCE], 0, 255 / 256, out=weights[CHANCE])
    return weights


def _gradient(model: Model, samples: Samples, given: Floats) -> Floats:
    logits, slopes = _forward(model, samples)
    error = logistic(logits + given) - samples.labels
    gradient = np.zeros(model.weights.size)
    for places, slope in slopes:
        amounts = np.broadcast_to(slope * error, places.shape)
        gradient += gather(places, amounts, gradient.size)
    return gradient.reshape(model.weights.shape)


def _forward(model: Model, samples: Samples) -> tuple[Floats, list[tuple[Ints, Floats]]]:
    """The logits, and how fast they rise with the weights at some places of the flat array.

    The slopes leave out the little that the chances do through the stake.
    """
    rows, width = model.weights.shape
    flat, group_of = model.weights.ravel(), model.groups.of_class
    boards, partners = group_of[CLASS_OF][samples.patterns.T], group_of[samples.partners.T]
    target = boards[samples.sent_to, np.arange(boards.shape[1])]

    my_lines, my_pulls = _lines(flat[boards])
    their_lines, their_pulls = _lines(flat[boards ^ 1])
    pulls = sum(
        flat[first ^ side] * flat[second ^ side]
        for first, second in zip(partners[::2], partners[1::2], strict=True)
        for side in (0, 1)
    )
    worths = boards + (WORTH + KIND_OF[:, None] % (rows - WORTH)) * width
    one = np.ones_like(my_lines)
    linear = [
        (SENT * width + target, one),
        (TEMPO * width + target, FACTOR_LOGITS * (my_lines + their_lines)),
        (STAKE * width + target, FACTOR_LOGITS * pulls * one),
        *((places, one) for places in worths),
    ]
    logits = LINE_LOGITS * (my_lines - their_lines)
    for places, slope in linear:
        logits += flat[places] * slope
    tempo = FACTOR_LOGITS * flat[TEMPO * width + target]
    return logits, [
        (boards, (tempo + LINE_LOGITS) * my_pulls),
        (boards ^ 1, (tempo - LINE_LOGITS) * their_pulls),
        *linear,
    ]


def _lines(chances: Floats) -> tuple[Floats, Floats]:
    """From one player's chances by board: their lines, and the pull of each board."""
    lines, pulls = np.zeros_like(chances[0]), np.zeros_like(chances)
    for a, b, c in LINES:
        pair = chances[a] * chances[b]
        lines += pair * chances[c]
        pulls[a] += chances[b] * chances[c]
        pulls[b] += chances[a] * chances[c]
        pulls[c] += pair
    return lines, pulls
