"""The 19,683 patterns of a local board, sorted into classes that the evaluation cannot tell apart.

A pattern is a base-3 number with a digit for each square: 0 empty, 1 the viewer's, 2 the other's.
Classes come in pairs: `n ^ 1` is class `n` with the colours swapped.
"""

import numpy as np

from ninefold.games.classic.rules import LINES

from ..fitting import Floats, Ints

POWERS: Ints = 3 ** np.arange(9)
DIGITS: Ints = np.arange(3**9)[:, None] // POWERS % 3
SWAPPED: Ints = (-DIGITS % 3 * POWERS).sum(axis=1)

_mine = (DIGITS[:, LINES] == 1).sum(axis=2)  # by pattern and line
_theirs = (DIGITS[:, LINES] == 2).sum(axis=2)
_won = (_mine == 3).any(axis=1)
_open = ~_won & ~_won[SWAPPED] & (DIGITS == 0).any(axis=1)


def _classify() -> tuple[Ints, Ints]:
    """Each pattern's class, and a pattern of each class. Won, lost and drawn come first."""
    square = np.arange(9).reshape(3, 3)
    turns = [np.rot90(grid, turn).ravel() for grid in (square, square.T) for turn in range(4)]
    least = np.min([(DIGITS[:, turn] * POWERS).sum(axis=1) for turn in turns], axis=0)
    pairs = np.minimum(least, least[SWAPPED])
    examples = np.unique(pairs[_open])
    classes = 4 + 2 * np.searchsorted(examples, pairs) + (least != pairs)
    classes[~_open] = np.where(_won, 0, np.where(_won[SWAPPED], 1, 2))[~_open]
    examples = np.concatenate([[np.argmax(classes == 0), np.argmax(classes == 2)], examples])
    return classes, np.stack([examples, SWAPPED[examples]], axis=1).ravel()


CLASS_OF, _EXAMPLE = _classify()

# By class.
CLOSED = ~_open[_EXAMPLE]
WINNABLE = (_open & ((_mine == 2) & (_theirs == 0)).any(axis=1))[_EXAMPLE]
# Swapping colours leaves such a class as it is, so its pair must stay two equal halves.
BALANCED = CLASS_OF[_EXAMPLE] == CLASS_OF[SWAPPED[_EXAMPLE]]


def first_guess() -> Floats:
    """By class, the viewer's chance of taking the board if marks fell on it at random."""
    chance: Floats = _won.astype(np.float64)
    empties = (DIGITS == 0).sum(axis=1)
    for count in range(1, 10):
        patterns = np.flatnonzero(_open & (empties == count))
        for square, power in enumerate(POWERS):
            free = patterns[DIGITS[patterns, square] == 0]
            chance[free] += (chance[free + power] + chance[free + 2 * power]) / (2 * count)
    return chance[_EXAMPLE]
