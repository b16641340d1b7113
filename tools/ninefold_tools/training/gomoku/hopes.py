"""Fits the hopeful neurons to the results of games against a careless player.

They weigh the sums of the fair network, which stay as they are.
"""

import numpy as np

from ..patterns import Floats, Ints
from .descent import Terms, batches, product
from .network import NEURON_TERMS, SIGNS, Network, slopes
from .samples import Samples

EPOCHS = 8
STEP = 0.02
SHARE = 3 / 8  # of the fitted logit that is stored, and so added to the fair one

TERMS = Terms([[(place, 1)] for place in range(NEURON_TERMS)])


def fit(fair: Network, samples: Samples) -> Network:
    """The neurons that best foretell the scores, starting from the fair ones."""
    sums = fair.sums_of(samples)
    usual = product(np.ones(len(sums)), sums) / len(sums)
    inputs = np.c_[sums - usual, np.ones(len(sums))]

    def gradient(entries: Floats, batch: Ints) -> Floats:
        outputs = np.maximum(product(inputs[batch], entries.reshape(-1, len(SIGNS))), 0)
        return product(inputs[batch].T, slopes(outputs, samples.scores[batch])).ravel()

    first = np.append(fair.weights, fair.biases + product(usual, fair.weights))
    fitted = TERMS.fit(first, gradient, batches(np.arange(len(sums)), EPOCHS), STEP)
    neurons = np.sqrt(SHARE) * fitted.reshape(-1, len(SIGNS))
    return Network(fair.addends, neurons[:-1], neurons[-1] - product(usual, neurons[:-1]))
