"""A fitted model as the bytes of the kernel's `Tables`."""

import numpy as np

from ..fitting import Floats
from . import network
from .model import TERM_STEP, Model
from .patterns import CLASS_OF, DIGITS, POWERS, WINNABLE

_STEPS = np.array([[1 / 256]] + 6 * [[TERM_STEP]])  # what 1 stands for, in each row of a model
# The kernel's patterns from 0 up. Its digit -1 is 2 here.
_STORED = ((DIGITS[3**9 // 2 :] - 1) % 3 * POWERS).sum(axis=1)


def to_bytes(rows: Floats, usual: Model, most_boards: Model) -> bytes:
    """From the network's `rows`, and two formulas that have the same groups."""
    shape_of = usual.groups.of_class
    winnable = np.zeros(256)
    winnable[shape_of] = WINNABLE
    shapes = [np.insert(_terms(model), 1, winnable, axis=0).T for model in (usual, most_boards)]
    parts = [*shapes, shape_of[CLASS_OF[_STORED]]]
    formula = b"".join(part.astype(np.int64).astype(np.uint8).tobytes() for part in parts)
    return network.to_bytes(rows) + formula + bytes(2)  # to a whole word


def rounded(model: Model) -> Model:
    """The model as the kernel knows it."""
    return Model(model.groups, np.rint(model.weights / _STEPS) * _STEPS)


def _terms(model: Model) -> Floats:
    terms: Floats = rounded(model).weights / _STEPS
    return terms
