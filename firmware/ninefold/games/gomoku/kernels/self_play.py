"""Plays a whole game for training, where a call for each move would cost more than its search."""

from ....engine.kernels.searcher import NO_LIMIT
from ....engine.kernels.subset import Pausable, UInt8
from ....engine.search import PROVEN
from ..bot import MOST_PLIES
from .position import CENTRE, TAKEN
from .search import KEYS, Search

NOISE = 12
FOURS = 8


class SelfPlay(Search):
    """Its arrays are by ply, as `moves` is."""

    length: int  # of the game, which ends early once the mover sees a win, or no five fits

    strays = UInt8(81)  # from the caller: 0 for the best move, or else a random number
    best = UInt8(81)
    values = UInt8(2 * 81)  # two bytes each, the low one first

    def play(self, work: int, opening: int, stones: int, key: int) -> Pausable[None]:
        """The `opening` strays round the centre, and later plies round the best move."""
        for ply in range(stones):
            self.set_up(ply)
            best = self.choices[0]
            if not self.value and not self.solved:
                self.set_style(key ^ KEYS[ply], NOISE, True, 0, True)
                yield from self.deepen(best, work, MOST_PLIES, FOURS, NO_LIMIT)
                best = self.line[1]
            self.values[2 * ply], self.values[2 * ply + 1] = self.value & 255, self.value >> 8 & 255
            self.best[ply] = self.moves[ply] = best
            if self.strays[ply] and not self.must_block:
                middle = CENTRE if ply < opening else best
                self.moves[ply] = self._stray(self.strays[ply], middle)
            self.length = ply + 1
            if self.value > PROVEN or self.solved:
                return

    def _stray(self, number: int, middle: int) -> int:
        """One of the empty cells near `middle`, chosen by a random `number`."""
        count = 0
        for cell in range(81):
            near = abs(cell // 9 - middle // 9) <= 2 and abs(cell % 9 - middle % 9) <= 2
            if near and self._position.board[2 * cell] != TAKEN:
                self.choices[count] = cell
                count += 1
        return self.choices[number % count]


KERNEL = SelfPlay
PROCESSORS = ("wasm",)  # no Pico needs it
