"""Solves Ultimate exactly, by a depth-first search with a table of what it has proved.

A board is a number: the attacker's nine bits, and above them the defender's. What lies in a closed
board no longer matters, so there are only three of those.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from ninefold.games.classic.rules import LINES
from ninefold.games.game import BOARD_OF, CELLS_OF, SQUARE_OF, Game

from .proof import NEVER, Line, Solver

Position = tuple[tuple[int, ...], int]  # the boards, and the one to play in

ATTACKER, DEFENDER = 0, 9  # the shift to each one's bits
WON, LOST, FULL = -1, -2, -3
ANYWHERE = 9
ROWS = [sum(1 << square for square in line) for line in LINES]
DEFEAT = NEVER + 1  # as a distance: the defender has won


def _closed(board: int) -> int:
    for side, owner in ((ATTACKER, WON), (DEFENDER, LOST)):
        if any(board >> side & row == row for row in ROWS):
            return owner
    return FULL if board.bit_count() == 9 else board


@cache
def _options(board: int, side: int) -> list[tuple[int, int]]:
    """Each empty square, and the board once it is marked."""
    empty = [] if board < 0 else [s for s in range(9) if not (board | board >> DEFENDER) >> s & 1]
    return [(square, _closed(board | 1 << side + square)) for square in empty]


@cache
def _lack(board: int) -> int:
    """The fewest marks with which the attacker could take it."""
    if board < 0:
        return {WON: 0, LOST: DEFEAT, FULL: NEVER}[board]
    open_rows = (row for row in ROWS if not board >> DEFENDER & row)
    return min(((row & ~board).bit_count() for row in open_rows), default=NEVER)


@cache
def _least(lacks: tuple[int, ...]) -> int:
    costs = [lacks[a] + lacks[b] + lacks[c] for a, b, c in LINES]
    return DEFEAT if 3 * DEFEAT in costs else min(*costs, NEVER)


def _distance(position: Position) -> int:
    """The fewest marks with which the attacker could win the game."""
    return _least(tuple(map(_lack, position[0])))


def _moves(position: Position, side: int) -> Iterator[tuple[int, Position]]:
    boards, sent_to = position
    for place in range(9) if sent_to == ANYWHERE else (sent_to,):
        before, after = boards[:place], boards[place + 1 :]
        for square, board in _options(boards[place], side):
            marked = (*before, board, *after)
            yield CELLS_OF[place][square], (marked, square if marked[square] >= 0 else ANYWHERE)


class UltimateSolver(Solver[Position]):
    patience = 6000

    def __init__(self) -> None:
        self._bounds: dict[Position, list[int]] = {}  # too few moves, and enough
        self._history = Counter[int]()  # how often each side's mark on each cell has worked

    def position(self, game: Game) -> Position:
        boards = [0] * 9
        for ply, move in enumerate(reversed(game.moves)):
            boards[BOARD_OF[move]] |= 1 << (DEFENDER, ATTACKER)[ply % 2] + SQUARE_OF[move]
        closed, square = tuple(map(_closed, boards)), SQUARE_OF[game.moves[-1]]
        return closed, square if closed[square] >= 0 else ANYWHERE

    def attacks(self, position: Position) -> Iterator[tuple[int, Position]]:
        return _moves(position, ATTACKER)

    def wins_in(self, position: Position, moves: int) -> bool:
        """NEVER stands for any number of moves."""
        distance = _distance(position)
        if distance > moves or distance >= NEVER:
            return False
        bounds = self._bounds.setdefault(position, [0, NEVER + 1])
        if bounds[0] < moves < bounds[1]:
            left = moves - (moves < NEVER)
            bounds[self._can_force(position, ATTACKER, left)] = moves
        return moves >= bounds[1]

    def defence(self, position: Position) -> tuple[int, Line, Position]:
        if not _distance(position):
            return 0, (), position
        # Of the replies that escape, one that wins the game or a board shows most.
        replies = sorted(
            _moves(position, DEFENDER), key=lambda r: (-_distance(r[1]), -r[1][0].count(LOST))
        )
        for reply, after in replies:
            if not self.wins_in(after, NEVER):
                return NEVER, (reply,), after
        return max(
            ((self._needed(after), (reply,), after) for reply, after in replies),
            default=(NEVER, (), position),
        )

    def quickest(self, position: Position, needed: int) -> tuple[int, Position]:
        return next(it for it in self.attacks(position) if self._is_lost(it[1], needed - 1))

    def _needed(self, position: Position) -> int:
        return next(moves for moves in range(1, NEVER) if self.wins_in(position, moves))

    def _is_lost(self, position: Position, left: int) -> bool:
        """For the defender, who is to move. With no move left, the distance is NEVER."""
        distance = _distance(position)
        if not distance or distance > left or distance >= NEVER:
            return not distance
        return not self._can_force(position, DEFENDER, left)

    def _can_force(self, position: Position, side: int, left: int) -> bool:
        """Whether a move gets `side` their way, with `left` of the attacker's to follow."""
        self.spend()
        way, history = -1 if side == DEFENDER else 1, self._history

        def promise(option: tuple[int, Position]) -> tuple[bool, bool, int]:
            move, after = option
            distance = _distance(after)
            settles = distance > min(left, NEVER - 1) if side == DEFENDER else not distance
            return settles, after[1] != ANYWHERE, history[way * (move + 1)] - 8 * way * distance

        for move, after in sorted(_moves(position, side), key=promise, reverse=True):
            if not self.wins_in(after, left) if side == DEFENDER else self._is_lost(after, left):
                history[way * (move + 1)] += 1
                return True
        return False
