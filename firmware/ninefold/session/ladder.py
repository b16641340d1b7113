"""A player's way up one game's ladder of puzzles."""

from ..compat import const

FIRST_WIN_IN_2 = const(12)  # then come three rungs for each length, up to "win in 6"
TOP_RUNG = const(26)

_TOO_HARD = const(3)  # slips


class Progress:
    def __init__(self, rung: int = 0, solved: int = 0, skipped: int = 0) -> None:
        self.rung, self.solved, self.skipped = min(rung, TOP_RUNG), solved, skipped

    @staticmethod
    def from_short_ladder(number: int) -> "Progress":
        """A save's field P counts rungs from "win in 2". With none solved, start at the foot."""
        return Progress(FIRST_WIN_IN_2 + number % 16, number // 16) if number else Progress()

    @property
    def numbers(self) -> "tuple[int, int, int]":
        return self.rung, self.solved, self.skipped

    @property
    def met(self) -> int:
        """How many puzzles are behind the player. It picks the next."""
        return self.solved + self.skipped

    def solve(self, slips: int) -> None:
        self.solved = (self.solved + 1) & 0xFFFF
        self._climb(slips, 1)

    def skip(self, slips: int) -> None:
        self.skipped = (self.skipped + 1) & 0xFF
        self._climb(slips, 0)

    def _climb(self, slips: int, if_none: int) -> None:
        step = -1 if slips >= _TOO_HARD else 0 if slips else if_none
        self.rung = max(0, min(self.rung + step, TOP_RUNG))
