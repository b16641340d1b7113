"""Fits the evaluation, which ninefold/games/gomoku/kernels/network.py describes."""

from typing import NamedTuple

import numpy as np

from ninefold.games.gomoku.kernels.network import NEURONS, SUM_BITS
from ninefold.games.gomoku.kernels.patterns import KINDS

from ..fitting import LOGIT, Floats, Ints, gather, logistic, minibatches, product
from .features import CLASS_OF, CLASSES
from .self_play import Samples
from .terms import BATCH, Terms, class_recipe, kind_recipe

EPOCHS = 3
RATE = 0.005
SUMS = 6
NEURON = 2 * SUMS + 1  # its weights and its bias
MOST_WEIGHT = 1 << 10  # so that no total overflows
FEATURES = KINDS + len(CLASSES)
SIGNS = np.repeat([1.0, -1.0], NEURONS // 2)  # whose chances each neuron adds to
NEURON_TERMS = len(SIGNS) * NEURON

TERMS = Terms(
    *[[list(kind_recipe(kind)) for kind in range(KINDS)], [list(class_recipe(c)) for c in CLASSES]]
    * SUMS,
    [[(("neuron", place), 3)] for place in range(NEURON_TERMS)],
)


class Network(NamedTuple):
    addends: Floats  # by feature, then by sum
    weights: Floats  # by side and sum, then by neuron
    biases: Floats  # by neuron

    @classmethod
    def of(cls, entries: Floats) -> "Network":
        neurons = entries[-NEURON_TERMS:].reshape(NEURON, -1)
        return cls(entries[:-NEURON_TERMS].reshape(SUMS, FEATURES).T, neurons[:-1], neurons[-1])

    def sums(self, counts: Floats) -> Floats:
        return product(counts.reshape(-1, FEATURES), self.addends).reshape(-1, 2 * SUMS)

    def outputs(self, sums: Floats) -> Floats:
        return np.maximum(product(sums, self.weights) + self.biases, 0)

    def logits(self, samples: Samples) -> Floats:
        batches = np.array_split(np.arange(len(samples.scores)), len(samples.scores) // BATCH + 1)
        outputs = [self.outputs(self.sums(_counts(samples, batch))) for batch in batches]
        return product(np.vstack(outputs) ** 2, SIGNS)


def untrained() -> Network:
    """A five that can still be made counts for more the more stones it has."""
    addends, weights = np.zeros((FEATURES, SUMS)), np.zeros((2 * SUMS, len(SIGNS)))
    addends[KINDS:, 0] = [sum(0.002 * 3**n for n in fives if n < 4) for _, fives in CLASSES]
    weights[0, 0] = weights[SUMS, -1] = 1
    return Network(addends, weights, np.zeros(len(SIGNS)))


def fit(samples: Samples) -> Network:
    """The network that best foretells the scores."""
    rows = np.arange(len(samples.scores))
    # Counts are taken from the usual ones, or one early step could silence every neuron for good.
    usual = np.rint(_counts(samples, rows[:20_000]).mean(axis=0))

    def gradient(entries: Floats, batch: Ints) -> Floats:
        net, counts = Network.of(entries), _counts(samples, batch) - usual
        sums = net.sums(counts)
        outputs = net.outputs(sums)
        error = logistic(product(outputs**2, SIGNS).clip(-20, 20)) - samples.scores[batch]
        by_output = 2 * outputs * SIGNS * error[:, None]
        by_sum = product(by_output, net.weights.T).reshape(-1, SUMS)
        by_addend = product(by_sum.T, counts.reshape(-1, FEATURES))
        return np.append(by_addend, product(np.c_[sums, np.ones(len(batch))].T, by_output))

    first = np.random.RandomState(1).rand(len(TERMS.names)) - 0.5
    first[:-NEURON_TERMS] *= 0.02
    first[-NEURON_TERMS:] *= 0.3
    first[-len(SIGNS) :] = 0.1  # the biases
    net = Network.of(TERMS.fit(first, gradient, minibatches(rows, BATCH, EPOCHS), RATE))
    return net._replace(biases=net.biases - product(net.sums(usual), net.weights)[0])


def to_bytes(net: Network) -> bytes:
    """Each sum is scaled so that its addends fill a byte, and the neurons are made to match."""
    kinds, classes = net.addends[:KINDS], net.addends[KINDS:]
    step = np.maximum(np.maximum(np.ptp(kinds, axis=0), np.ptp(classes, axis=0)) / 254, 1e-6)
    parts = [np.rint((part - part[0]) / step) for part in (kinds, classes)]
    parts = [part - part.min(axis=0) for part in parts]
    weights = np.rint(net.weights * np.tile(step, 2)[:, None] * (LOGIT << 8))
    weights = weights.clip(-MOST_WEIGHT, MOST_WEIGHT - 1)

    # The sums of a board with no prospect and no room for five, as stored and as fitted.
    stored, fitted = 81 * parts[0][0] + 36 * parts[1][0], 81 * kinds[0] + 36 * classes[0]
    biases = np.rint((net.biases + product(np.tile(fitted, 2), net.weights)) * (LOGIT << 8))
    biases -= np.tile(stored, 2) @ weights

    weights = weights.reshape(2, 3, 2, -1).swapaxes(0, 1).reshape(weights.shape)  # as in a Neuron
    neurons, addends = np.vstack([biases, weights]).T, np.vstack(parts)
    words = np.append(neurons, addends[:, ::2] + addends[:, 1::2] * (1 << SUM_BITS))
    return bytes(words.astype("<i4").tobytes() + (KINDS + CLASS_OF).astype(np.uint8).tobytes())


def _counts(samples: Samples, rows: Ints) -> Floats:
    """By position, side and feature."""
    classes = KINDS + CLASS_OF[samples.shapes[rows]]
    found = np.concatenate([samples.kinds[rows], classes], axis=2, dtype=np.int64)
    found += FEATURES * np.arange(2 * len(rows)).reshape(-1, 2, 1)
    return gather(found, np.ones(found.shape), 2 * len(rows) * FEATURES).reshape(-1, 2, FEATURES)
