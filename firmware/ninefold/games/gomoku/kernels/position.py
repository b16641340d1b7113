"""Gomoku's position as the search keeps it, and what a stone changes in it.

Side 0 is the player to move at the root. A *spot* is `2 * cell + side`.

A stone is first only assessed, which lists its changes and makes none. Most positions are evaluated
from that alone. A change is an index and what to XOR there, so one list makes the move and takes
it back.
"""

from ....engine.kernels.subset import Struct, Structs, UInt16, u16
from .network import Sums, Weights
from .patterns import (
    CROSSINGS,
    KIND_LIFE,
    KIND_OF,
    LENGTHS,
    LINES,
    MAKES_FIVE,
    MAKES_TWO_OPEN_THREES,
    PROSPECTS_OF,
    SHAPE_LIFE,
    STEPS,
    THREATS_OF,
)

CENTRE = 40
SPOTS = 2 * 81
TAKEN = 1 << 12
CHANGES_FULL = 700
MOST_CHANGES = 74  # for one stone


class Summary(Struct):
    """One player's stones, as the search and the network need to know them."""

    threats: int
    sums = Sums()


class State(Struct):
    """What is worked out for each position without making its last move."""

    first_change: int  # the changes that make that move
    end_change: int
    last: int  # its spot
    before: int  # and that of the stone before it, which is the mover's
    block: int  # if the last was a four, the cell that blocks it
    life: int  # that of side 0
    own = Summary()  # the mover's
    other = Summary()


class Change(Struct):
    index: u16
    bits: u16


class Position(Struct):
    weights: Weights
    _state: State  # of the stone that is being assessed
    _summary: Summary  # and in it, of the player whose lines are being changed
    # For each spot, the cell's code or TAKEN. Then for each line and side, its stretch: a shape
    # times 16, plus the place where it starts. The two after those, for no line, stay 0.
    board = UInt16(SPOTS + 2 * LINES + 2)
    _changes = Structs(Change, CHANGES_FULL + 2 * MOST_CHANGES)

    def clear(self, state: State, side: int) -> None:
        """Set up the empty board with `side` to move, and describe it in `state`."""
        state.before, state.last = 2 * CENTRE + side, 2 * CENTRE + (side ^ 1)
        state.first_change = state.end_change = state.life = 0
        self._clear_side(state.own, 0)
        self._clear_side(state.other, 1)

    def stretch(self, line: int, side: int) -> int:
        return self.board[SPOTS + 2 * line + side]

    def toggle(self, state: State) -> None:
        """Make the move that led to `state`, or take it back."""
        board, changes = self.board, self._changes
        for index in range(state.first_change, state.end_change):
            board[changes[index].index] ^= changes[index].bits

    def assess(self, before: State, after: State, spot: int) -> None:
        """Describe in `after` the position that a stone on `spot` would make."""
        self._state = after
        after.first_change = after.end_change = before.end_change
        after.last, after.before, after.life = spot, before.last, before.life
        self._assess_side(before.own, after.other, spot, False)
        self._assess_side(before.other, after.own, spot ^ 1, True)

    def _clear_side(self, summary: Summary, side: int) -> None:
        weights, sums = self.weights, summary.sums
        summary.threats = sums.first = sums.second = sums.third = 0
        for cell in range(81):
            self.board[2 * cell + side] = 0
            sums.add(weights.addends[0])
        for line in range(LINES):
            self.board[SPOTS + 2 * line + side] = 1 << LENGTHS[line] << 4
            sums.add(weights.addends[weights.feature_of[1 << LENGTHS[line]]])

    def _assess_side(self, before: Summary, after: Summary, spot: int, cuts: bool) -> None:
        """The stone adds to the stretches of its own side, and `cuts` those of the other."""
        self._summary = after
        after.threats, after.sums.first = before.threats, before.sums.first
        after.sums.second, after.sums.third = before.sums.second, before.sums.third
        self._change_code(spot, self.board[spot] | TAKEN, 0)
        for direction in range(4):
            crossing = CROSSINGS[4 * (spot >> 1) + direction]
            line = crossing & 255
            stretch = self.stretch(line, spot & 1)
            place = (crossing >> 8) - (stretch & 15)  # counted from the start of the stretch
            if place >= 0 and stretch >> 4 >> place > 1:
                new = _cut(stretch, place) if cuts else stretch | 16 << place
                self._change_stretch(SPOTS + 2 * line + (spot & 1), stretch, new)
                flips = _flips(stretch, new) & ~(7 << 3 * place)
                stride = 2 * STEPS[line]
                self._change_prospects(spot - place * stride, stride, 9 - 3 * direction, flips)

    def _change_stretch(self, index: int, old: int, new: int) -> None:
        weights = self.weights
        self._list(index, old ^ new)
        was, now = weights.feature_of[old >> 4], weights.feature_of[new >> 4]
        self._summary.sums.exchange(weights.addends[was], weights.addends[now])
        if not index & 1:
            self._state.life += SHAPE_LIFE[new >> 4] - SHAPE_LIFE[old >> 4]

    def _change_prospects(self, spot: int, stride: int, digit: int, flips: int) -> None:
        """`flips` has an octal digit for each cell along a line, to XOR into that cell's code."""
        while flips:
            while not flips & 7:
                flips >>= 3
                spot += stride
            bits = (flips & 7) << digit
            self._change_code(spot, bits, KIND_OF[self.board[spot] ^ bits])
            flips >>= 3
            spot += stride

    def _change_code(self, spot: int, bits: int, kind: int) -> None:
        """A cell's feature is its kind, and a cell that is taken counts as one of no prospect."""
        old, summary, addends = KIND_OF[self.board[spot]], self._summary, self.weights.addends
        self._list(spot, bits)
        summary.sums.exchange(addends[old], addends[kind])
        if not spot & 1:
            self._state.life += KIND_LIFE[kind] - KIND_LIFE[old]
        if old + kind >= MAKES_TWO_OPEN_THREES:
            summary.threats += THREATS_OF[kind] - THREATS_OF[old]
            if kind == MAKES_FIVE:
                self._state.block = spot >> 1

    def _list(self, index: int, bits: int) -> None:
        change = self._changes[self._state.end_change]
        self._state.end_change += 1
        change.index, change.bits = index, bits


def _cut(stretch: int, place: int) -> int:
    """What is left of a stretch with room for five, when the opponent plays at `place` in it."""
    shape, start = stretch >> 4, stretch & 15
    if place >= 5:
        return (shape & ((1 << place) - 1) | 1 << place) << 4 | start
    if shape >> place >= 64:
        return shape >> (place + 1) << 4 | (start + place + 1)
    return 0


def _flips(old: int, new: int) -> int:
    """How the prospects of a stretch's cells differ after it has changed."""
    moved = max((new & 15) - (old & 15), 0)
    return PROSPECTS_OF[old >> 4] ^ PROSPECTS_OF[new >> 4] << 3 * moved
