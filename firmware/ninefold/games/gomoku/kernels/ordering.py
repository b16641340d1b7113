"""Lists moves, each with a priority: a trained prior, plus how it has fared in this search."""

from ....engine.kernels.subset import Int32, Struct, Structs, UInt8, UInt16
from .patterns import (
    FIRST_CELLS,
    GRADE_OF,
    GRADES,
    HAS_DOUBLE_FOUR,
    HAS_FORK,
    KIND_OF,
    KINDS,
    LINES,
    MAKES_ATTACK,
    MAKES_FOUR,
    SHORTEST,
    STEPS,
)
from .position import SPOTS, TAKEN, Position, State

# The sorts of list.
EVERY = 0  # empty cell
PROSPECTS = 1  # cells where either side has one
DEFENCES = 2  # cells where either side makes a four: no other stops a double four
FOURS = 3  # the mover's
ATTACKS = 4  # those of them that can lead on

# The priors depend on the mover's *outlook*. The first five run from well behind to well ahead.
OUTLOOK_BOUNDS = (-80, -20, 20, 80)  # of the evaluation
AGAINST_FORK = 5
AGAINST_DOUBLE_FOUR = 6

# Rows twice as long, so that the difference of two cells tells the step between them.
SPREAD = tuple(17 * (cell // 9) + cell % 9 for cell in range(81))

FOUR_DIGITS = 0o4444  # in a cell's code, a digit's top bit means a four
MOVES_FULL = 560
FIRM_HISTORY = 2250  # what a spot's history tends to, if its move always does well
COUNTER = 27  # the bonus of the move that last did well against the opponent's move


class ByKind(Struct):
    own = UInt8(KINDS)  # by the cell's kind for the mover
    other = UInt8(KINDS)


class Priors(Struct):
    """How promising a move is, in 16ths of a nat."""

    by_outlook = Structs(ByKind, AGAINST_DOUBLE_FOUR + 1)
    by_grades = UInt8(GRADES * GRADES)  # of both kinds, the mover's first
    by_step = UInt8(17 * 17)  # from the mover's last stone
    by_cell = UInt8(81)
    room = UInt8(4)  # for each five that fits through the cell, in 256ths. The rest fills the word


class Ordering(Struct):
    priors: Priors
    history = UInt16(SPOTS)
    counters = UInt8(SPOTS)  # by the opponent's last spot, or SPOTS for none
    moves = Int32(MOVES_FULL + 81)  # (priority << 7) | cell, in a list for each ply

    def set_up(self, position: Position) -> int:
        """Start the history from the fives that a side can still make, and return their number."""
        for spot in range(SPOTS):
            self.history[spot] = 16 + (self.priors.by_cell[spot >> 1] << 4)
            self.counters[spot] = SPOTS
        fives = 0
        for index in range(2 * LINES):
            line, stretch = index >> 1, position.stretch(index >> 1, index & 1)
            start = FIRST_CELLS[line] + STEPS[line] * (stretch & 15)
            while stretch >> 4 >= SHORTEST:
                fives += 1
                for place in range(5):
                    self.history[2 * (start + place * STEPS[line])] += self.priors.room[0]
                start += STEPS[line]
                stretch >>= 1
        for spot in range(0, SPOTS, 2):
            self.history[spot + 1] = self.history[spot]
        return fives

    def reward(self, spot: int) -> None:
        self.history[spot] += (FIRM_HISTORY >> 4) - (self.history[spot] >> 4)

    def punish(self, spot: int) -> None:
        self.history[spot] -= self.history[spot] >> 5

    def generate(self, board: UInt16, state: State, sort: int, evaluation: int, start: int) -> int:
        """Add a list from `start` on, and return its end."""
        end = self._list_spots(board, state.before & 1, sort, start)
        priors, counter = self.priors, self.counters[state.last]
        by_kind = priors.by_outlook[outlook_of(state.other.threats, evaluation)]
        origin = SPREAD[80] - SPREAD[state.before >> 1]
        for index in range(start, end):
            spot = self.moves[index]
            own, other = KIND_OF[board[spot]], KIND_OF[board[spot ^ 1]]
            priority = by_kind.own[own] + by_kind.other[other]
            priority += priors.by_grades[GRADES * GRADE_OF[own] + GRADE_OF[other]]
            priority += priors.by_step[origin + SPREAD[spot >> 1]] + (self.history[spot] >> 4)
            self.moves[index] = (priority + COUNTER * (spot == counter)) << 7 | spot >> 1
        return end

    def take_best(self, first: int, end: int) -> int:
        """The best of the moves from `first` to `end`. The others are left after `first`."""
        moves = self.moves
        best = moves[first]
        for index in range(first + 1, end):
            if moves[index] > best:
                best, moves[index] = moves[index], best
        return best

    def _list_spots(self, board: UInt16, side: int, sort: int, end: int) -> int:
        if sort == EVERY:
            for spot in range(side, SPOTS, 2):
                if board[spot] != TAKEN:
                    self.moves[end] = spot
                    end += 1
        elif sort >= FOURS:
            least = MAKES_ATTACK if sort == ATTACKS else MAKES_FOUR
            for spot in range(side, SPOTS, 2):
                if board[spot] & FOUR_DIGITS and KIND_OF[board[spot]] >= least:
                    self.moves[end] = spot
                    end += 1
        else:
            digits = 0o7777 if sort == PROSPECTS else FOUR_DIGITS
            for spot in range(0, SPOTS, 2):
                if (board[spot] | board[spot + 1]) & digits:
                    self.moves[end] = spot + side
                    end += 1
        return end


def outlook_of(threats: int, evaluation: int) -> int:
    """From the opponent's `threats` and the mover's `evaluation`."""
    if threats >= HAS_FORK:
        return AGAINST_DOUBLE_FOUR if threats >= HAS_DOUBLE_FOUR else AGAINST_FORK
    outlook = 0
    for bound in OUTLOOK_BOUNDS:
        outlook += evaluation >= bound
    return outlook
