"""Gomoku positions for tests, and a plain solver that shares nothing with the engine.

The solver knows only the 140 windows of five cells. A player's stones are the bits of a number.
"""

import functools
import random

from ninefold.bots import Block, start_search
from ninefold.games import Gomoku
from ninefold_tools.puzzles.plain_gomoku import WINDOWS

THROUGH = [[window for window in WINDOWS if window >> cell & 1] for cell in range(81)]


def played(moves):
    game = Gomoku()
    for move in moves:
        game.play(move)
    return game


def drawn(diagram):
    """The game in a diagram of the board's top rows, and the cells marked `*` in it.

    X is to move. The side with fewer stones gets harmless ones in the bottom corners.
    """
    marks = "".join(row.ljust(9, ".") for row in diagram.split())
    crosses, noughts, starred = ([n for n, m in enumerate(marks) if m == s] for s in "XO*")
    short = crosses if len(crosses) < len(noughts) else noughts
    spare = [80, 72, 79, 73, 71, 63]
    while len(crosses) != len(noughts):
        short.append(spare.pop(0))
    return played(move for pair in zip(crosses, noughts, strict=True) for move in pair), set(
        starred
    )


def searched(game, level, seed=1):
    search = start_search(game, level, seed, Block())
    search.finish()
    return search


def self_play(seed, level):
    """Every unfinished position of a game from four random stones. It is one object, moving on."""
    central = [row * 9 + column for row in range(2, 7) for column in range(2, 7)]
    game = played(random.Random(seed).sample(central, 4))
    while not game.result:
        yield game
        game.play(searched(game, level, seed).move)


def scattered(seed, count):
    """Up to `count` random moves, none of which makes a four. That leaves many threes."""
    dice, moves, own, other = random.Random(seed), [], 0, 0
    cells = dice.sample(range(81), 81)
    while len(moves) < count:
        for cell in cells:
            if all(w & other or (w & own).bit_count() < 3 for w in THROUGH[cell]):
                break
        else:
            break
        cells.remove(cell)
        moves.append(cell)
        own, other = other, own | 1 << cell
    return moves


def stones(game):
    """The stones of the player to move, and those of the other."""
    turn = len(game.moves) % 2
    return tuple(sum(1 << move for move in game.moves[side::2]) for side in (turn, 1 - turn))


def gaps(own, other, count):
    """The empty cells of the windows that hold `count` own stones and no others."""
    cells = 0
    for window in WINDOWS:
        if not window & other and (window & own).bit_count() == count:
            cells |= window & ~own
    return [cell for cell in range(81) if cells >> cell & 1]


@functools.lru_cache(1 << 18)
def wins_by_fours(own, other, fours):
    """Can the player to move force a five, with at most `fours` moves before it, each a four?"""
    if gaps(own, other, 4):
        return True
    return fours > 0 and any(four_wins(own, other, cell, fours) for cell in gaps(own, other, 3))


def four_wins(own, other, cell, fours):
    """Is `cell` the first move of such a win?"""
    own |= 1 << cell
    threats = gaps(own, other, 4)
    if not threats or gaps(other, own, 4):
        return False
    return len(threats) > 1 or wins_by_fours(own, other | 1 << threats[0], fours - 1)
