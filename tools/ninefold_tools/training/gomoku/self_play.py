"""Self-play games, turned into positions with the mover's expected score and best move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold.engine.block import Block
from ninefold.engine.search import PROVEN, Search
from ninefold.games import Gomoku
from ninefold.games.gomoku import bot
from ninefold.games.gomoku.kernels.patterns import HAS_ATTACK, HAS_DOUBLE_FOUR, HAS_FIVE, HAS_FORK
from ninefold.random_numbers import Dice

from ..fitting import LOGIT, Floats, Ints, logistic
from .features import THREATS, Small, describe

PLIES = 2  # and no budget, so that counting work another way leaves the weights as they are
NO_BUDGET = 1 << 29
FOURS = 4
NOISE = 12
# A search spends its time in positions that good play avoids, so the games must stray too.
RANDOM_ONE_IN = 10
# Little happens on a crowded board, so only one game in eight goes on to see one.
MOST_STONES = (60, 38, 38, 38, 38, 38, 38, 38)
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


def search(game: Gomoku, seed: int, block: Block) -> tuple[int, int]:
    """The move and the value that the bot finds with the block's weights."""

    def think(search: Search) -> Iterator[None]:
        kernel = yield from bot.set_up(search)
        yield from bot.deepen(search, kernel, NO_BUDGET, PLIES, FOURS, NOISE)

    found = Search(think, game, 8, seed, block)
    return found.finish(), found.value


def play(weights: bytes, seed: int) -> Positions:
    """The positions of one game, up to where it is decided."""
    game, dice, block, record = Gomoku(), Dice(seed), Block(weights), []
    while not game.result and len(game.moves) < MOST_STONES[seed % len(MOST_STONES)]:
        best, value = search(game, seed, block)
        if len(game.moves) < 2 + seed % 3:
            move = dice.choice(_near(40, game.legal_moves()))
        elif dice.below(RANDOM_ONE_IN) == 0:
            move = dice.choice(_near(best, game.legal_moves()))
        else:
            move = best
        record.append((move, best, value))
        game.play(move)
        if value > PROVEN:
            break
    return _labelled(*np.array(record, dtype=np.int64).T)


def join(parts: Sequence[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def to_samples(games: Sequence[Positions]) -> Samples:
    cells, scores, best = map(np.concatenate, zip(*games, strict=True))
    features = describe(cells)
    own, other = THREATS[features.kinds].sum(axis=2).T
    danger = np.digitize(other, (HAS_FORK, HAS_DOUBLE_FOUR))
    # The search asks the weights nothing where it sees a win, or where there is a four to block.
    no_fours = other % HAS_ATTACK == 0
    won = (own >= HAS_DOUBLE_FOUR) | ((own >= HAS_FORK) & no_fours)
    keep = ~won & (other < HAS_FIVE) & cells.any(axis=1)
    return Samples(*(column[keep] for column in (*features, cells == 0, danger, scores, best)))


def _near(centre: int, cells: list[int]) -> list[int]:
    return [n for n in cells if abs(n // 9 - centre // 9) <= 2 and abs(n % 9 - centre % 9) <= 2]


def _labelled(moves: Ints, best: Ints, values: Ints) -> Positions:
    cells = np.zeros((len(moves), 81), dtype=np.int8)
    for ply, move in enumerate(moves):
        cells[ply + 1 :: 2, move] = 2
        cells[ply + 2 :: 2, move] = 1

    scores = logistic(np.clip(values / LOGIT, -20, 20))
    for ply in range(len(moves) - 2, -1, -1):
        if moves[ply] == best[ply] and abs(values[ply]) < PROVEN:
            scores[ply] += LATER * (1 - scores[ply + 1] - scores[ply])
    return cells, scores, np.where(values < -PROVEN, NO_BEST, best)
