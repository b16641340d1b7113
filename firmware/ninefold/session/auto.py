"""Auto: an opponent that grows stronger when the person wins, and weaker when they lose."""

from ..compat import const
from ..random_numbers import Dice

STEPS_PER_LEVEL = const(16)
STRONGEST = const(8 * STEPS_PER_LEVEL)

_LONGEST_STRIDE = const(STEPS_PER_LEVEL)
_SHORTEST_STRIDE = const(STEPS_PER_LEVEL // 8)
_RUN = const(3)  # this many wins or losses in a row say that the strength is far off


class Auto:
    """Where Auto stands in one game. It never changes: `after` gives its successor.

    `strength` runs from 0, the beginner, to `STRONGEST`, level 8. A game moves it by a stride,
    which halves when the winner changes, and doubles in a run of wins or of losses.
    """

    def __init__(self, strength: int = 0, stride: int = _LONGEST_STRIDE, run: int = 0) -> None:
        self.strength = strength
        self._stride = stride
        self._run = run  # the person's wins in a row, or below 0 their losses

    def level(self, seed: int, ply: int) -> int:
        """The level, 0 to 8, for this move. At 2.25 levels, one move in four is level 3's."""
        dice = Dice(seed + 1)  # the search rolls `Dice(seed)`
        dice.stir(ply)
        dice.stir(ply)
        return (self.strength + dice.below(STEPS_PER_LEVEL)) // STEPS_PER_LEVEL

    def after(self, outcome: str) -> "Auto":
        """Auto for the next game, after the person's "win", "loss" or "draw"."""
        if outcome == "draw":
            return self
        way = 1 if outcome == "win" else -1
        stride, run = self._stride, self._run * way
        if run < 0 or self.strength + way < 0:  # losing to the beginner is no reason for haste
            stride = max(stride // 2, _SHORTEST_STRIDE)
        elif run + 1 >= _RUN:
            stride = min(stride * 2, _LONGEST_STRIDE)
        strength = max(0, min(self.strength + way * stride, STRONGEST))
        return Auto(strength, stride, way * min(max(run, 0) + 1, _RUN))

    def pack(self) -> bytes:
        """Three bytes: the strength, the stride, and the run plus 3."""
        return bytes((self.strength, self._stride, self._run + _RUN))

    @staticmethod
    def unpack(data: bytes) -> "Auto":
        """The Auto that `pack` wrote, or a ValueError."""
        if len(data) == 3:
            strength, stride, run = data
            if strength <= STRONGEST and 0 < stride <= _LONGEST_STRIDE and run <= 2 * _RUN:
                return Auto(strength, stride, run - _RUN)
        raise ValueError("it holds an impossible strength for Auto")
