"""Mines sharp openings: a few random stones that leave X an edge, and no win that can be proven."""

import itertools
import random
from collections.abc import Iterator, Sequence

import numpy as np

from ninefold.bots import analyse
from ninefold.games import Gomoku
from ninefold_sim.text.games.gomoku import GomokuProfile

from ...workers import Workers
from ..fitting import SEEDS_PER_RUN

STONES = 6
# The levels of `analyse` that sift the candidates, each with the scores that X may have.
SIEVES = ((4, 0.58, 0.95), (6, 0.64, 0.92), (8, 0.7, 0.9))

_GRID = np.arange(81).reshape(9, 9)
_SYMMETRIES = [np.rot90(grid, turns).ravel() for grid in (_GRID, _GRID.T) for turns in range(4)]


def mine(seed: int, workers: Workers) -> Iterator[list[int]]:
    """Endless openings, none a rotation or a reflection of another."""
    seen = set()
    for moves in filter(None, workers.map(candidate, itertools.count(seed * SEEDS_PER_RUN))):
        if (position := canonical(moves)) not in seen:
            seen.add(position)
            yield moves


def candidate(seed: int) -> list[int] | None:
    """The random opening of this seed, if it is sharp."""
    game = Gomoku()
    for move in random.Random(seed).sample(sorted(GomokuProfile.opening_moves), STONES):
        game.play(move)
    sharp = all(low <= analyse(game, level).score <= high for level, low, high in SIEVES)
    return game.moves if sharp else None


def canonical(moves: Sequence[int]) -> bytes:
    """The same for all eight views of a position."""
    cells = np.zeros(81, np.uint8)
    cells[list(moves[::2])], cells[list(moves[1::2])] = 1, 2
    return min(cells[view].tobytes() for view in _SYMMETRIES)
