"""Self-play games, turned into positions that are labelled with the mover's expected score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold.engine.block import Block
from ninefold.games.classic.rules import LINES
from ninefold.games.ultimate.kernels.self_play import SelfPlay
from ninefold.games.ultimate.rules import BOARD_OF, SQUARE_OF

from ..fitting import LOGIT, Floats, Ints, logistic
from .patterns import CLASS_OF, POWERS, SWAPPED

BUDGET = 12_000  # of work for a move, which is about level 5's
# A search spends its time in positions that good play avoids, so the games must stray too.
RANDOM_OPENING = 4  # plies
RANDOM_ONE_IN = 12
LATER = 0.6  # how much of a label comes from what happened next, and not from the search

_DRAWN = 2  # the class of a drawn board
# For each board, the other two of each line through it. The 9s that fill up stand for drawn boards.
_PARTNERS = np.array(
    [([b for line in LINES if n in line for b in line if b != n] + [9] * 4)[:8] for n in range(9)]
)

Small = NDArray[np.int16]  # ten million samples must fit in memory


class Samples(NamedTuple):
    classes: Small  # by position and board, as the mover sees them
    sent_to: Small  # the board that the last move named
    partners: Small  # the classes of the boards in line with that one, before the last move
    labels: Floats

    def pick(self, places: Ints) -> "Samples":
        return Samples._make(column[places] for column in self)


def play(table: bytes, most_boards: bool, seeds: range) -> Samples:
    """The positions of a game for each seed."""
    kernel: SelfPlay = Block(table).kernel("ultimate", "self_play")
    games = []
    for strays in _strays(seeds):
        kernel.strays[:] = strays.tobytes()
        for _ in kernel.play(BUDGET, most_boards):
            pass
        count = kernel.length
        moves, best = (np.array(array[:count]) for array in (kernel.moves, kernel.best))
        values = np.frombuffer(bytes(kernel.values), "<i2", count)
        games.append(_labelled(moves, best, values))
    return join(games)


def _strays(seeds: range) -> NDArray[np.uint8]:
    """By game and ply, 0 for the best move or else a random number."""
    dice, shape = np.random.RandomState(seeds.start % 2**32), (len(seeds), 81)
    stray = dice.randint(RANDOM_ONE_IN, size=shape, dtype=np.uint8) == 0
    stray[:, :RANDOM_OPENING] = True
    return np.where(stray, dice.randint(1, 256, size=shape, dtype=np.uint8), np.uint8(0))


def join(parts: Sequence[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def describe(moves: Ints) -> Samples:
    """The position after each of a game's `moves`, with no label yet."""
    plies = np.arange(len(moves))
    boards, squares = (np.frombuffer(table, np.uint8)[moves] for table in (BOARD_OF, SQUARE_OF))
    marks = np.zeros((len(moves), 9), dtype=np.int64)
    marks[plies, boards] = POWERS[squares] * (plies % 2 + 1)
    after = marks.cumsum(axis=0)
    before = after - marks
    for patterns in (before, after):
        patterns[::2] = SWAPPED[patterns[::2]]  # where O is to move
    padded = np.column_stack([CLASS_OF[before], np.full(len(moves), _DRAWN)])
    partners = padded[plies[:, None], _PARTNERS[squares]]
    columns = (CLASS_OF[after], squares, partners)
    return Samples._make([*(column.astype(np.int16) for column in columns), np.zeros(len(moves))])


def _labelled(moves: Ints, best: Ints, values: Small) -> Samples:
    labels = logistic(np.clip(values / LOGIT, -20, 20)).tolist()
    for ply in np.flatnonzero(moves[:-1] == best[:-1])[::-1].tolist():
        labels[ply] = (1 - LATER) * labels[ply] + LATER * (1 - labels[ply + 1])
    # The search never asks the tables about the empty grid.
    return describe(moves[:-1])._replace(labels=np.array(labels[1:]))
