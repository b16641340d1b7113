"""Ultimate's position as the search keeps it: making moves, and scoring them without making them.

    move     (board << 4) | square
    mask     a set of boards or of squares, with bit n for number n
    side     0 for X, 1 for O
    pattern  a small board in balanced ternary: a digit for each square, 1 for X and -1 for O
    marks    (a board's pattern << 9) | the mask of its empty squares
    shape    one of 256 classes of like patterns. `shape ^ 1` is the other player's view of it
    lines    a player's chances of the eight big lines, summed
    pull     how fast a player's `lines` rise with their chance of one board

docs/engine.md explains the formula that scores a move.
"""

from ....engine.kernels.subset import Int8, Int32, Struct, Structs, UInt8, i8, u8
from ...classic.kernels.search import completing
from ...game import BOARD_OF, CELLS_OF, SQUARE_OF

# The first four shapes are closed: won by the viewer, lost, and two that are drawn.
WON = 0
LOST = 1
OPEN = 4

LINES_SHIFT = 13  # from `lines` to a value
TERM_SHIFT = 2  # from `worth` or `sent` to a value
FACTOR_SHIFT = 12  # from a pull, times `tempo` or `stake`, to a value

ALL = 0o777
MOVES = (8 << 4 | 8) + 1
MOVE_OF = tuple(BOARD_OF[cell] << 4 | SQUARE_OF[cell] for cell in range(81))
CELL_OF = tuple(CELLS_OF[move >> 4][min(move & 15, 8)] for move in range(MOVES))
LOWEST = tuple(max((mask & -mask).bit_length() - 1, 0) for mask in range(ALL + 1))
COMPLETING = tuple(map(completing, range(ALL + 1)))
PLACE_OF = (0, 1, 0, 1, 2, 1, 0, 1, 0)  # each board is in a corner, on an edge or in the centre
# What a mark adds to a board's `marks`, by 9 * side + square.
STEPS: tuple[int, ...] = tuple(
    (digit * 3**square << 9) - (1 << square) for digit in (1, -1) for square in range(9)
)


class Shape(Struct):
    """What training has learnt of a small board, for the player who looks at it."""

    chance: u8  # of taking it, in 256ths
    winnable: u8  # 1 if one mark would take it
    sent: i8  # the worth of being sent there, in 64ths of a logit. If closed, of a free move
    tempo: i8  # what that adds for both players' lines, in 16ths of a logit
    stake: i8  # and what for their pulls on this board
    worth = Int8(3)  # apart from its lines, by its place, in the units of `sent`


class Formula(Struct):
    usual = Structs(Shape, 256)
    most_boards = Structs(Shape, 256)
    by_pattern = UInt8(3**9 // 2 + 1)  # shapes, as X sees them. To negate one is to swap colours


class View(Struct):
    """The big grid as one player sees it."""

    lines: int
    shapes = Int32(9)
    chances = Int32(9)
    pulls = Int32(9)

    def weigh_lines(self) -> None:
        """Work out `pulls` and `lines` from the chances, which are named as on a compass."""
        chances, pulls = self.chances, self.pulls
        nw, n, ne = chances[0], chances[1], chances[2]
        w, mid, e = chances[3], chances[4], chances[5]
        sw, s, se = chances[6], chances[7], chances[8]
        pulls[1] = nw * ne + mid * s
        pulls[2] = nw * n + e * se + mid * sw
        pulls[3] = nw * sw + mid * e
        pulls[5] = ne * se + mid * w
        pulls[6] = nw * w + s * se + mid * ne
        pulls[7] = sw * se + mid * n
        # Every line crosses the falling diagonal, so its pulls share their parts with `lines`.
        through_nw = n * ne + w * sw + mid * se
        through_mid = n * s + w * e + ne * sw
        through_se = sw * s + ne * e
        pulls[0] = through_nw
        pulls[4] = through_mid + nw * se
        pulls[8] = through_se + nw * mid
        self.lines = nw * through_nw + mid * through_mid + se * through_se

    def boards_won(self) -> int:
        won = 0
        for board in range(9):
            won |= (self.shapes[board] == WON) << board
        return won


class State(Struct):
    """What a move changes that is copied from ply to ply, and so never has to be taken back."""

    side: int  # to move
    allowed: int  # mask of the boards in which the mover may play
    unclosed: int  # mask of the open boards
    own_keystones: int  # mask of the boards that would complete a big line of the mover's
    other_keystones: int
    worth: int  # of all the boards, to the mover


class Position(Struct):
    shapes: Structs[Shape]  # under the rule in force
    by_pattern: UInt8
    most_boards: bool
    marks = Int32(9)
    _noughts = Int32(9)  # by board, the mask of the squares that O was the last to mark
    views = Structs(View, 2)  # by side

    def set_up(self, root: State, moves: UInt8, count: int) -> None:
        """Lay out a game of `count` cells, and describe it in `root`."""
        for board in range(9):
            self.marks[board] = ALL
        for ply in range(count):
            self._mark(ply & 1, BOARD_OF[moves[ply]], SQUARE_OF[moves[ply]])
        root.side = count & 1
        root.unclosed = root.worth = 0
        for board in range(9):
            shape = self.put(board, self.marks[board]) ^ root.side
            root.unclosed |= (shape >= OPEN) << board
            root.worth += self.shapes[shape].worth[PLACE_OF[board]] << TERM_SHIFT
        root.own_keystones = COMPLETING[self.views[root.side].boards_won()]
        root.other_keystones = COMPLETING[self.views[root.side ^ 1].boards_won()]
        sent_to = 1 << SQUARE_OF[moves[count - 1]] if count else 0
        root.allowed = root.unclosed & sent_to or root.unclosed

    def put(self, board: int, marks: int) -> int:
        """Give a board these marks, and return its shape as X sees it. This also undoes a move."""
        shape = self.shape_of(marks)
        self.marks[board] = marks
        self.views[0].shapes[board] = shape
        self.views[1].shapes[board] = shape ^ 1
        self.views[0].chances[board] = self.shapes[shape].chance
        self.views[1].chances[board] = self.shapes[shape ^ 1].chance
        return shape

    def make(self, before: State, after: State, move: int) -> None:
        board, square, side = move >> 4, move & 15, before.side
        old = self.views[side].shapes[board]
        self._mark(side, board, square)
        new = self.put(board, self.marks[board]) ^ side
        place = PLACE_OF[board]
        gain = self.shapes[new].worth[place] - self.shapes[old].worth[place]
        after.worth = -before.worth - (gain << TERM_SHIFT)
        after.side = side ^ 1
        after.own_keystones = before.other_keystones
        after.other_keystones = before.own_keystones
        after.unclosed = before.unclosed
        if new < OPEN:
            after.unclosed ^= 1 << board
            if new == WON:
                after.other_keystones = COMPLETING[self.views[side].boards_won()]
        after.allowed = after.unclosed & (1 << square) or after.unclosed

    def held(self, side: int, board: int) -> int:
        """The mask of a player's squares."""
        return (self._noughts[board] if side else ~self._noughts[board]) & ~self.marks[board] & ALL

    def shape_of(self, marks: int) -> int:
        """As X sees it."""
        pattern = marks >> 9
        return self.by_pattern[pattern] if pattern >= 0 else self.by_pattern[-pattern] ^ 1

    def shape_after(self, side: int, board: int, square: int) -> int:
        """The shape that a mark would give a board, as its maker sees it."""
        return self.shape_of(self.marks[board] + STEPS[9 * side + square]) ^ side

    def lead_in_boards(self, side: int) -> int:
        lead = 0
        for shape in self.views[side].shapes:
            lead += (shape == WON) - (shape == LOST)
        return lead

    def cells_left(self, unclosed: int) -> int:
        count = 0
        for board in range(9):
            count += count_bits(self.marks[board] & ALL) * (unclosed >> board & 1)
        return count

    def _mark(self, side: int, board: int, square: int) -> None:
        self.marks[board] += STEPS[9 * side + square]
        self._noughts[board] = self._noughts[board] & ~(1 << square) | side << square


class Scorer(Struct):
    """Scores the moves in one board. `lines` is linear in that board's chance, so each is cheap."""

    shapes: Structs[Shape]
    own: View
    other: View
    board: int
    place: int
    own_pull: int
    other_pull: int
    # Without this board:
    own_lines: int
    other_lines: int
    worth: int

    def look_at(self, position: Position, side: int) -> None:
        self.shapes = position.shapes
        self.own, self.other = position.views[side], position.views[side ^ 1]
        for view in position.views:
            view.weigh_lines()

    def turn_to(self, board: int, worth: int) -> None:
        own, other = self.own, self.other
        self.board, self.place = board, PLACE_OF[board]
        self.own_pull, self.other_pull = own.pulls[board], other.pulls[board]
        self.own_lines = own.lines - own.chances[board] * self.own_pull
        self.other_lines = other.lines - other.chances[board] * self.other_pull
        self.worth = worth - (self.shapes[own.shapes[board]].worth[self.place] << TERM_SHIFT)

    def target(self, square: int, shape: int) -> int:
        """The shape to which the opponent is sent by a mark on `square` that makes `shape`."""
        return shape ^ 1 if square == self.board else self.other.shapes[square]

    def score(self, square: int, shape: int) -> int:
        """The value to its maker of a mark on `square` that makes `shape`."""
        made, target = self.shapes[shape], self.shapes[self.target(square, shape)]
        own_lines = self.own_lines + made.chance * self.own_pull
        other_lines = self.other_lines + self.shapes[shape ^ 1].chance * self.other_pull
        pulls = self.own.pulls[square] + self.other.pulls[square]
        threat = target.tempo * ((own_lines + other_lines) >> 8) + target.stake * pulls
        worth = self.worth + ((made.worth[self.place] - target.sent) << TERM_SHIFT)
        return worth + ((own_lines - other_lines) >> LINES_SHIFT) - (threat >> FACTOR_SHIFT)


def count_bits(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
