"""A plain solver of Gomoku's wins by fours, which shares nothing with the miner's.

It knows only the 140 windows of five cells, and tries every reply to a move that makes no four.
"""

from functools import lru_cache

from ninefold.games.game import Game

WINDOWS = [
    sum(1 << (row + n * down) * 9 + column + n * right for n in range(5))
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
    for row in range(9)
    for column in range(9)
    if row + 4 * down < 9 and 0 <= column + 4 * right < 9
]


def wins(game: Game, moves: int) -> bool:
    """Whether the player to move wins by fours within so many moves."""
    return _wins(_stones(game, -2), _stones(game, -1), moves)


def has_won(game: Game, moves: int) -> bool:
    """Whether the last mover wins by fours within so many more moves, whatever the reply."""
    if game.result:
        return game.result != "draw"
    return _has_won(_stones(game, -1), _stones(game, -2), moves)


def _stones(game: Game, last: int) -> int:
    return sum(1 << move for move in game.moves[last::-2])


@lru_cache(1 << 16)
def _holding(own: int, count: int) -> list[int]:
    return [window for window in WINDOWS if (window & own).bit_count() == count]


@lru_cache(1 << 18)
def _gaps(own: int, other: int, count: int) -> list[int]:
    """The empty cells, each as a bit, of the windows with 3 or 4 own stones and no others."""
    gaps = (window & ~own for window in _holding(own, count) if not window & other)
    return sorted({bit for gap in gaps for bit in (gap & -gap, gap & gap - 1) if bit})


@lru_cache(1 << 18)
def _wins(own: int, other: int, moves: int) -> bool:
    if moves < 1 or _gaps(own, other, 4):
        return moves > 0
    return any(_has_won(own | four, other, moves - 1) for four in _gaps(own, other, 3))


@lru_cache(1 << 18)
def _has_won(own: int, other: int, moves: int) -> bool:
    if moves < 1 or _gaps(other, own, 4):
        return False
    empty = (1 << cell for cell in range(81) if not (own | other) >> cell & 1)
    delays = []  # a four in reply may only put off the end
    for reply in _gaps(own, other, 4) or empty:
        if not _wins(own, other | reply, moves):
            blocks = _gaps(other | reply, own, 4)
            if len(blocks) != 1 or _gaps(own, other, 4):
                return False
            delays.append((own | blocks[0], other | reply))
    return all(_has_won(*position, moves - 1) for position in delays)
