"""Self-play games, turned into positions with the mover's expected score and best move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold.bots.gomoku.kernel import DECIDED, EVEN

from ...scripts import gomoku_selfplay
from ..patterns import Floats, Ints
from ..samples import LOGIT, logistic, self_play
from .features import HAS_ATTACK, HAS_DOUBLE_FOUR, HAS_FIVE, HAS_FORK, THREATS, Small, describe

LATER = 0.5  # how much of a score comes from what happened next, and not from the search
NO_BEST = -1  # where every move loses

Positions = tuple[NDArray[np.int8], Floats, Ints]  # of one game: cells, scores and best moves


class Samples(NamedTuple):
    shapes: Small  # these three as in Features
    kinds: Small
    room: Small
    empty: NDArray[np.bool_]  # by position and cell
    danger: Ints  # the opponent can make: 0 nothing much, 1 a fork, 2 a double four
    scores: Floats
    best: Ints


def play(weights: bytes, seeds: range, jobs: int, on_games: Callable[[int], object]) -> Samples:
    """The positions of one game for each seed."""
    return _describe(self_play(gomoku_selfplay, weights, seeds, jobs, on_games, _positions))


def join(parts: Sequence[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def _describe(games: Sequence[Positions]) -> Samples:
    cells, scores, best = map(np.concatenate, zip(*games, strict=True))
    features = describe(cells)
    own, other = THREATS[features.kinds].sum(axis=2).T
    danger = np.digitize(other, (HAS_FORK, HAS_DOUBLE_FOUR))
    # The search asks the weights nothing where it sees a win, or where there is a four to block.
    no_fours = other % HAS_ATTACK == 0
    won = (own >= HAS_DOUBLE_FOUR) | ((own >= HAS_FORK) & no_fours)
    keep = ~won & (other < HAS_FIVE) & cells.any(axis=1)
    return Samples(*(column[keep] for column in (*features, cells == 0, danger, scores, best)))


def _positions(record: str) -> Positions:
    moves, best, values = np.array(record.split(), dtype=np.int64).reshape(-1, 3).T
    cells = np.zeros((len(moves), 81), dtype=np.int8)
    for ply, move in enumerate(moves):
        cells[ply + 1 :: 2, move] = 2
        cells[ply + 2 :: 2, move] = 1

    scores = logistic(np.clip(values / LOGIT, -20, 20))
    for ply in range(len(moves) - 2, -1, -1):
        if moves[ply] == best[ply] and abs(values[ply]) < EVEN - DECIDED:
            scores[ply] += LATER * (1 - scores[ply + 1] - scores[ply])
    return cells, scores, np.where(values < DECIDED - EVEN, NO_BEST, best)
