"""A small network for what the formula cannot see: where the free cells would send a player.

It takes 16 *looks* at the grid: in each of 8 turns and mirrorings, through each player's eyes.
A look sums learnt *rows*, which all looks share: one for each board's shape, and in open boards one
for each mark and each *threat*, which is a cell that would take the board. A row is two numbers,
and a look is worth the product of its two sums. The value is the mover's looks less the other's.

The two numbers share a word, so that one addition serves both. A move changes only a few rows,
so the sums are carried from ply to ply.
"""

from ....engine.kernels.subset import Int32, Struct, Structs
from .position import COMPLETING, LOWEST, OPEN, Position

TURNS = 8
UNIT = 512  # of a row's numbers
MOST_WEIGHT = 190  # a look has at most 171 rows, so its sums fit 16 bits
MOST_VALUE = 2000  # which keeps any evaluation far from a forced result


def _turned(square: int, turn: int) -> int:
    row, column = divmod(square, 3)
    row, column = 2 - row if turn & 1 else row, 2 - column if turn & 2 else column
    return 3 * column + row if turn & 4 else 3 * row + column


# By TURNS * board + turn, and by TURNS * spot + turn, where a *spot* is 9 * board + square.
TURNED_BOARD = tuple(_turned(board, turn) for board in range(9) for turn in range(TURNS))
TURNED_SPOT = tuple(
    9 * _turned(spot // 9, turn) + _turned(spot % 9, turn)
    for spot in range(81)
    for turn in range(TURNS)
)


class ShapeRows(Struct):
    by_board = Int32(9)


class CellRows(Struct):
    """By spot."""

    own = Int32(81)  # in the looks of the player whose mark or threat it is
    other = Int32(81)


class Weights(Struct):
    marks = CellRows()
    threats = CellRows()
    shapes = Structs(ShapeRows, 256)


class Looks(Struct):
    own = Int32(TURNS)  # the mover's
    other = Int32(TURNS)

    def value(self) -> int:
        """For the mover, in 256ths of a logit."""
        value = 0
        for turn in range(TURNS):
            value += _product(self.own[turn]) - _product(self.other[turn])
        return max(min(value, MOST_VALUE), -MOST_VALUE)

    def set_up(self, weights: Weights, position: Position, side: int) -> None:
        for turn in range(TURNS):
            self.own[turn] = self.other[turn] = 0
        for board in range(9):
            shape = position.views[side].shapes[board]
            for turn in range(TURNS):
                at = TURNED_BOARD[TURNS * board + turn]
                self.own[turn] += weights.shapes[shape].by_board[at]
                self.other[turn] += weights.shapes[shape ^ 1].by_board[at]
            if shape >= OPEN:
                own, other = position.held(side, board), position.held(side ^ 1, board)
                self._add_cells(weights, board, own, other, 1)

    def follow(
        self, before: "Looks", weights: Weights, position: Position, move: int, side: int, old: int
    ) -> None:
        """Take the looks from `before` a move that `side` has made in a board of shape `old`."""
        board, mark, shapes = move >> 4, 1 << (move & 15), weights.shapes
        new, marks = position.views[side].shapes[board], weights.marks
        _carry(self.other, before.own, move, shapes[old], shapes[new], marks.own)
        _carry(self.own, before.other, move, shapes[old ^ 1], shapes[new ^ 1], marks.other)
        # The squares of each before the move. It is now the turn of the player who did not make it.
        own, other = position.held(side ^ 1, board), position.held(side, board) ^ mark
        if new < OPEN:
            _add(self.other, self.own, marks, board, mark, -1)
            self._add_cells(weights, board, own, other, -1)
            return
        made = COMPLETING[other | mark] & ~COMPLETING[other] & ~own
        if made:
            _add(self.other, self.own, weights.threats, board, made, 1)
        if COMPLETING[own] & mark:
            _add(self.own, self.other, weights.threats, board, mark, -1)

    def _add_cells(self, weights: Weights, board: int, own: int, other: int, sign: int) -> None:
        """Count an open board's marks and threats in or out, from the squares that each holds."""
        _add(self.own, self.other, weights.marks, board, own, sign)
        _add(self.other, self.own, weights.marks, board, other, sign)
        _add(self.own, self.other, weights.threats, board, COMPLETING[own] & ~other, sign)
        _add(self.other, self.own, weights.threats, board, COMPLETING[other] & ~own, sign)


def _carry(
    after: Int32, before: Int32, move: int, old: ShapeRows, new: ShapeRows, marks: Int32
) -> None:
    """One player's looks, with a move's mark and its board's change of shape."""
    board = move >> 4
    spot = 9 * board + (move & 15)
    for turn in range(TURNS):
        at = TURNED_BOARD[TURNS * board + turn]
        change = new.by_board[at] - old.by_board[at] + marks[TURNED_SPOT[TURNS * spot + turn]]
        after[turn] = before[turn] + change


def _add(owner: Int32, other: Int32, rows: CellRows, board: int, squares: int, sign: int) -> None:
    """Add the rows of some `squares` to both players' looks, or take them off."""
    while squares:
        spot = 9 * board + LOWEST[squares]
        squares &= squares - 1
        for turn in range(TURNS):
            at = TURNED_SPOT[TURNS * spot + turn]
            owner[turn] += sign * rows.own[at]
            other[turn] += sign * rows.other[at]


def _product(sums: int) -> int:
    """In 256ths. A low half below 0 borrows 1 from the high one, which is too little to matter."""
    low = (sums & 0xFFFF ^ 0x8000) - 0x8000
    return low * (sums >> 16) >> 10
