"""Plays a whole game for training, where a call for each move would cost more than its search."""

from ....engine.kernels.searcher import NO_LIMIT
from ....engine.kernels.subset import Pausable, UInt8
from ...game import BOARD_OF, SQUARE_OF
from ..bot import DEEPEST
from .search import Search


class SelfPlay(Search):
    """Its arrays are by ply, as `moves` is."""

    length: int  # of the game, which ends early where the mover could make a big line

    strays = UInt8(81)  # from the caller: 0 for the best move, or else a random number
    best = UInt8(81)
    values = UInt8(2 * 81)  # two bytes each, the low one first

    def play(self, work: int, most_boards: bool) -> Pausable[None]:
        for ply in range(81):
            self.length = ply
            self.set_up(ply, most_boards)
            if not self._nodes[0].state.allowed or self._find_win_in_one():
                return
            yield from self.deepen(work, DEEPEST, True, NO_LIMIT)
            self.values[2 * ply], self.values[2 * ply + 1] = self.value & 255, self.value >> 8 & 255
            self.best[ply] = self.line[1]
            self.moves[ply] = (
                self._count_out(self.strays[ply]) if self.strays[ply] else self.line[1]
            )
        self.length = 81

    def _count_out(self, number: int) -> int:
        """The legal move at which counting round and round them reaches `number`."""
        allowed, marks, cell = self._nodes[0].state.allowed, self._position.marks, 80
        while number:
            cell = cell + 1 if cell < 80 else 0
            number -= allowed >> BOARD_OF[cell] & marks[BOARD_OF[cell]] >> SQUARE_OF[cell] & 1
        return cell


KERNEL = SelfPlay
PROCESSORS = ("wasm",)  # no Pico needs it
