"""Merges the pattern classes into 256 shapes, so that one byte names a board's shape."""

import numpy as np

from ..fitting import Floats, Ints
from .model import CHANCE, WORTH, Groups, Model, constrain
from .patterns import BALANCED, CLASS_OF, CLOSED, WINNABLE
from .self_play import Samples

PAIRS = 128
# About how many logits a unit of each row of the weights moves the evaluation, where
# a board's sent, tempo and stake count in only one position of nine.
INFLUENCE = np.array([2.5, 0.33, 0.7, 0.7, 1.0])


def merge(fine: Model, samples: Samples) -> Model:
    """A model over shapes, each the average of classes that `fine` finds alike (Ward's method)."""
    weights = fine.by_class()
    seen = np.bincount(CLASS_OF[samples.patterns].ravel(), minlength=len(CLOSED))
    # Of each pair of classes, take the one that is the better for the viewer.
    classes: Ints = np.arange(0, len(CLOSED), 2)
    better = 2 * WINNABLE + weights[CHANCE]
    classes += better[classes + 1] > better[classes]
    points = np.concatenate(
        [weights[:, view] * INFLUENCE[:, None] for view in (classes, classes ^ 1)]
    )
    # The search trusts a shape to say exactly whether a board is closed or can be won at once.
    family = WINNABLE[classes] + 2 * WINNABLE[classes ^ 1] + 4 * BALANCED[classes]
    family[:2] = (8, 9)
    mass = seen[classes] + seen[classes ^ 1] + 1.0

    pair = _ward(points, mass, family)
    of_class = np.empty(len(CLOSED), dtype=np.int64)
    of_class[classes], of_class[classes ^ 1] = 2 * pair, 2 * pair + 1
    groups = Groups(of_class, np.unique(of_class[BALANCED]))

    mass = np.repeat(mass, 2)
    means = [np.bincount(of_class, table * mass) / np.bincount(of_class, mass) for table in weights]
    return Model(groups, constrain(np.array(means + 2 * means[WORTH:]), groups))


def _ward(points: Floats, mass: Floats, family: Ints) -> Ints:
    """Number the columns of `points` 0 to PAIRS - 1, joining those that cost least to join."""
    points, mass, family = points.copy(), mass.copy(), family.copy()
    count = len(mass)

    def costs(one: int) -> Floats:
        distance = sum((axis - axis[one]) * (axis - axis[one]) for axis in points)
        cost = np.where(
            family == family[one], distance * mass * mass[one] / (mass + mass[one]), np.inf
        )
        cost[one] = np.inf
        return cost

    table = np.array([costs(one) for one in range(count)])
    leader = np.arange(count)
    for _ in range(count - PAIRS):
        keep, drop = sorted(divmod(int(table.argmin()), count))
        both = mass[keep] + mass[drop]
        points[:, keep] = (points[:, keep] * mass[keep] + points[:, drop] * mass[drop]) / both
        mass[keep], family[drop] = both, -1
        leader[leader == drop] = keep
        table[drop] = table[:, drop] = np.inf
        table[keep] = table[:, keep] = costs(keep)
    return np.unique(leader, return_inverse=True)[1]
