"""Self-play games, turned into positions with the mover's expected score and best move."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold.engine.block import Block
from ninefold.engine.search import PROVEN
from ninefold.games.gomoku.kernels.patterns import HAS_ATTACK, HAS_DOUBLE_FOUR, HAS_FIVE, HAS_FORK
from ninefold.games.gomoku.kernels.position import CENTRE
from ninefold.games.gomoku.kernels.self_play import SelfPlay

from ..fitting import Floats, Ints, labels, strays
from .features import THREATS, Bytes, describe

BUDGET = 80_000  # of work for a move, which looks about four plies ahead
RANDOM_ONE_IN = 10
LONGEST_OPENING = 5  # of random plies
# Little happens on a crowded board, so only one game in twelve goes on to see one.
MOST_STONES = (60,) + (32,) * 11
LATER = 0.6
NO_BEST = -1  # where every move loses

Positions = tuple[NDArray[np.int8], Floats, Ints, Ints]  # cells, scores, best moves, own last moves


class Samples(NamedTuple):
    shapes: NDArray[np.int16]  # these three as in Features
    kinds: Bytes
    room: Bytes
    empty: NDArray[np.bool_]  # by position and cell
    threats: Ints  # the opponent's
    scores: Floats
    best: Ints
    before: Ints  # the mover's last stone


def play(table: bytes, seeds: range) -> Samples:
    """The positions of a game for each seed, up to where it is decided."""
    kernel: SelfPlay = Block(table).kernel("gomoku", "self_play")
    planned, played, found, values = kernel.strays, kernel.moves, kernel.best, kernel.values
    openings, games = 1 + np.array(seeds) % LONGEST_OPENING, []
    plans = strays(seeds, RANDOM_ONE_IN, openings[:, None])
    for seed, opening, plan in zip(seeds, openings.tolist(), plans, strict=True):
        planned[:] = plan.tobytes()
        for _ in kernel.play(BUDGET, opening, MOST_STONES[seed % len(MOST_STONES)], seed % 2**30):
            pass
        count = kernel.length
        moves, best = (np.array(array[:count], int) for array in (played, found))
        games.append(_labelled(moves, best, np.frombuffer(bytes(values), "<i2", count)))
    return _to_samples(games)


def _to_samples(games: Sequence[Positions]) -> Samples:
    cells, scores, best, before = map(np.concatenate, zip(*games, strict=True))
    features = describe(cells)
    own, other = THREATS[features.kinds].sum(axis=2).T
    # The search asks the weights nothing where it sees a win, or where there is a four to block.
    no_fours = other % HAS_ATTACK == 0
    won = (own >= HAS_DOUBLE_FOUR) | ((own >= HAS_FORK) & no_fours)
    keep = ~won & (other < HAS_FIVE) & cells.any(axis=1)
    columns = (*features, cells == 0, other, scores, best, before)
    return Samples._make(np.compress(keep, column, axis=0) for column in columns)


def _labelled(moves: Ints, best: Ints, values: NDArray[np.int16]) -> Positions:
    cells = np.zeros((len(moves), 81), dtype=np.int8)
    for ply, move in enumerate(moves):
        cells[ply + 1 :: 2, move] = 2
        cells[ply + 2 :: 2, move] = 1
    scores, before = labels(values, moves == best, LATER), np.append([CENTRE] * 2, moves)[:-2]
    return cells, scores, np.where(values < -PROVEN, NO_BEST, best), before
