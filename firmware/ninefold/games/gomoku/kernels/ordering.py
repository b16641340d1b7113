"""Lists moves, each with a priority: a trained prior for its cell's kinds, plus its history."""

from ....engine.kernels.subset import Int32, Struct, UInt16
from .patterns import (
    FIRST_CELLS,
    HAS_DOUBLE_FOUR,
    HAS_FORK,
    KIND_OF,
    KINDS,
    LINES,
    MAKES_ATTACK,
    SHORTEST,
    STEPS,
)
from .position import SPOTS, Position

# The sorts of list.
EVERY = 0  # empty cell
PROSPECTS = 1  # cells where either side has one
DEFENCES = 2  # cells where either side makes a four: no other stops a double four
FOURS = 3  # the mover's
ATTACKS = 4  # those of them that can lead on

MOVES_FULL = 560
FIRM_HISTORY = 3000  # what a spot's history tends to, if its move always does well


class Ordering(Struct):
    history = UInt16(SPOTS)
    moves = Int32(MOVES_FULL + 81)  # (priority << 7) | cell, in a list for each ply

    def weigh_room(self, position: Position) -> int:
        """Start the history from the fives that a side can still make, and return their number."""
        for spot in range(SPOTS):
            self.history[spot] = 16
        fives = 0
        for index in range(2 * LINES):
            line, stretch = index >> 1, position.stretch(index >> 1, index & 1)
            start = FIRST_CELLS[line] + STEPS[line] * (stretch & 15)
            while stretch >> 4 >= SHORTEST:
                fives += 1
                for place in range(5):
                    self.history[2 * (start + place * STEPS[line])] += position.tables.room[0]
                start += STEPS[line]
                stretch >>= 1
        for spot in range(0, SPOTS, 2):
            self.history[spot + 1] = self.history[spot]
        return fives

    def reward(self, spot: int) -> None:
        self.history[spot] += (FIRM_HISTORY >> 4) - (self.history[spot] >> 4)

    def punish(self, spot: int) -> None:
        self.history[spot] -= self.history[spot] >> 5

    def generate(self, position: Position, side: int, sort: int, threats: int, end: int) -> int:
        """Add a list from `end` on, against the opponent's `threats`, and return its end."""
        board, priors = position.board, position.tables.priors
        own_digits = 0o7777 if sort <= PROSPECTS else 0o4444  # a digit's top bit means a four
        other_digits = own_digits if sort < FOURS else 0
        least = MAKES_ATTACK if sort == ATTACKS else 0
        table = 2 * KINDS * ((threats >= HAS_FORK) + (threats >= HAS_DOUBLE_FOUR))
        for spot in range(side, SPOTS, 2):
            own, other = board[spot], board[spot ^ 1]
            wanted = own & own_digits or other & other_digits or (sort == EVERY and not own)
            if wanted and KIND_OF[own] >= least:
                prior = priors[table + KIND_OF[own]] + priors[table + KINDS + KIND_OF[other]]
                self.moves[end] = (prior + (self.history[spot] >> 4)) << 7 | spot >> 1
                end += 1
        return end

    def take_best(self, first: int, end: int) -> int:
        """The best of the moves from `first` to `end`. The others are left after `first`."""
        moves = self.moves
        best = moves[first]
        for index in range(first + 1, end):
            if moves[index] > best:
                best, moves[index] = moves[index], best
        return best
