"""Self-play games, turned into positions that are labelled with the mover's expected score."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold.engine.block import Block
from ninefold.games.classic.rules import LINES
from ninefold.games.ultimate.kernels.self_play import SelfPlay
from ninefold.games.ultimate.rules import BOARD_OF, SQUARE_OF

from ..fitting import Floats, Ints, join, labels, strays
from .patterns import CLASS_OF, POWERS, SWAPPED

BUDGET = 11_000  # of work for a move: deeper labels are worth no more than the games that they cost
RANDOM_OPENING = 6  # plies
RANDOM_ONE_IN = 16
AT_A_TIME = 4096

_DRAWN = 2  # the class of a drawn board
# For each board, the other two of each line through it. The 9s that fill up stand for drawn boards.
_PARTNERS = np.array(
    [([b for line in LINES if n in line for b in line if b != n] + [9] * 4)[:8] for n in range(9)]
)

Small = NDArray[np.int16]  # ten million samples must fit in memory


class Samples(NamedTuple):
    patterns: Small  # by position and board, as the mover sees them
    sent_to: Small  # the board that the last move named
    partners: Small  # the classes of the boards in line with that one, before the last move
    labels: Floats

    def pick(self, places: Ints | slice) -> "Samples":
        return Samples._make(column[places] for column in self)

    def each(self, work_out: Callable[["Samples"], Floats]) -> Floats:
        """A number for each position, worked out a few at a time to spare the memory."""
        starts = range(0, len(self.labels), AT_A_TIME)
        return np.concatenate([work_out(self.pick(slice(at, at + AT_A_TIME))) for at in starts])


def play(table: bytes, most_boards: bool, later: float, seeds: range) -> Samples:
    """The positions of a game for each seed, labelled as `fitting.labels` does with `later`."""
    kernel: SelfPlay = Block(table).kernel("ultimate", "self_play")
    planned, played, found, values = kernel.strays, kernel.moves, kernel.best, kernel.values
    games = []
    for plan in strays(seeds, RANDOM_ONE_IN, RANDOM_OPENING):
        planned[:] = plan.tobytes()
        for _ in kernel.play(BUDGET, most_boards):
            pass
        count = kernel.length
        moves, best = (np.array(array[:count]) for array in (played, found))
        # The search never asks the tables about the empty grid.
        labelled = labels(np.frombuffer(bytes(values), "<i2", count), moves == best, later)[1:]
        games.append(describe(moves[:-1])._replace(labels=labelled))
    return join(games)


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
    columns = (after, squares, partners)
    return Samples._make([*(column.astype(np.int16) for column in columns), np.zeros(len(moves))])
