"""Gomoku on the host."""

from ..notation import Squares
from ..profile import Profile

_SELF_PLAY = (
    40, 50, 41, 42, 58, 49, 48, 38, 56, 32, 22, 59, 39, 31,
    30, 21, 10, 51, 66, 57, 67, 64, 33, 20, 11, 13, 37, 69,
)  # fmt: skip


class GomokuProfile(Profile):
    aliases = ("five in a row",)
    rules = "Five or more in a row wins: across, down or diagonally."
    openspiel = "gomoku(size=9)"
    lines = (5, 0)
    # Stones far from the middle would only be wasted moves.
    opening_moves = frozenset(row * 9 + column for row in range(2, 7) for column in range(2, 7))
    spellings = (Squares,)
    decisive = "a four that cannot be stopped"
    puzzle_rule = "Make a four with each, so that the computer has to block."

    @property
    def house_rule(self) -> str:
        return super().house_rule if self.game.given else ""

    def bench_positions(self) -> list[list[int]]:
        return [list(_SELF_PLAY[:plies]) for plies in (1, 8, 28)]

    def advice(self) -> str:
        return "Press any free key."

    def ending(self) -> str:
        line = self.game.winning_cells()
        return f"{len(line)} in a row." if line else "Nobody can make five any more."
