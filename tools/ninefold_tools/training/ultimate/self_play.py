"""Self-play games, turned into positions that are labelled with the mover's expected score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ninefold.engine.block import Block
from ninefold.engine.search import WIN, Search
from ninefold.games.classic.rules import LINES
from ninefold.games.ultimate.bot import deepen
from ninefold.games.ultimate.rules import BOARD_OF, SQUARE_OF, Ultimate
from ninefold.random_numbers import Dice

from ..fitting import LOGIT, Floats, Ints, logistic
from .patterns import CLASS_OF, POWERS, SWAPPED

BUDGET = 25_000  # about level 5's. Weaker games teach weaker tables.
# A search spends its time in positions that good play avoids, so the games must stray too.
RANDOM_OPENING = 4  # plies
RANDOM_ONE_IN = 12
LATER = 0.6  # how much of a label comes from what happened next, and not from the search
UNSEARCHED = 99_999  # stands for the value of an only move

_DRAWN = 2  # the class of a drawn board
# For each board, the other two of each line through it. The 9s that fill up stand for drawn boards.
_PARTNERS = np.array(
    [([b for line in LINES if n in line for b in line if b != n] + [9] * 4)[:8] for n in range(9)]
)


class Samples(NamedTuple):
    classes: Ints  # by position and board, as the mover sees them
    sent_to: Ints  # the board that the last move named
    partners: Ints  # the classes of the boards in line with that one, before the last move
    labels: Floats

    def pick(self, places: Ints) -> "Samples":
        return Samples._make(column[places] for column in self)


def search(game: Ultimate, seed: int, block: Block) -> tuple[int, int]:
    """The move and the value that the bot finds with the block's tables."""
    found = Search(lambda search: deepen(search, BUDGET), game, 8, seed, block)
    return found.finish(), found.value if found.depth else UNSEARCHED


def play(table: bytes, most_boards: bool, seed: int) -> Samples:
    """The positions of one game."""
    game, dice, block, searches = Ultimate(most_boards), Dice(seed), Block(table), []
    while not game.result:
        best, value = search(game, seed, block)
        searches.append((best, value))
        stray = len(game.moves) < RANDOM_OPENING or dice.below(RANDOM_ONE_IN) == 0
        game.play(dice.choice(game.legal_moves()) if stray else best)
    return _labelled(game, *np.array(searches, dtype=np.int64).T)


def join(parts: Sequence[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def describe(moves: Ints) -> Samples:
    """The position after each of a game's `moves`, with no label yet."""
    plies = np.arange(len(moves))
    boards, squares = (np.array(list(table))[moves] for table in (BOARD_OF, SQUARE_OF))
    marks = np.zeros((len(moves), 9), dtype=np.int64)
    marks[plies, boards] = POWERS[squares] * (plies % 2 + 1)
    after = marks.cumsum(axis=0)
    before = after - marks
    for patterns in (before, after):
        patterns[::2] = SWAPPED[patterns[::2]]  # where O is to move
    padded = np.column_stack([CLASS_OF[before], np.full(len(moves), _DRAWN)])
    partners = padded[plies[:, None], _PARTNERS[squares]]
    return Samples(CLASS_OF[after], squares, partners, np.zeros(len(moves)))


def _labelled(game: Ultimate, best: Ints, values: Ints) -> Samples:
    moves, searched = np.array(game.moves, dtype=np.int64), values != UNSEARCHED
    labels = logistic(np.clip(values / LOGIT, -20, 20)).tolist()
    if not searched[-1]:
        labels[-1] = 0.5 if game.result == "draw" else float(game.result != game.turn)
    for ply in range(len(moves) - 2, -1, -1):
        if moves[ply] == best[ply]:
            later = LATER if searched[ply] else 1.0
            labels[ply] = (1 - later) * labels[ply] + later * (1 - labels[ply + 1])

    # The search never asks the tables about the empty grid, a win in one or the last move.
    keep = np.flatnonzero(values[1:-1] != WIN - 1)
    return describe(moves).pick(keep)._replace(labels=np.array(labels)[keep + 1])
