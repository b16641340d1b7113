"""Alpha-beta for one 3 x 3 board. A set of squares is a mask, with bit n for square n."""

from ....engine.kernels.subset import Struct
from ..rules import LINES

WIN = 10  # plus the plies left unsearched, so that a quicker win is worth more
UNBOUNDED = 99
LINE_MASKS = tuple(1 << a | 1 << b | 1 << c for a, b, c in LINES)


def completing(marks: int) -> int:
    """The squares that would make three in a row of `marks`."""
    squares = 0
    for line in LINE_MASKS:
        missing = line & ~marks
        if missing & (missing - 1) == 0:
            squares |= missing
    return squares


class Search(Struct):
    positions: int  # that the last call looked at

    def value_of(
        self, move: int, mine: int, theirs: int, empty: int, depth: int, alpha: int
    ) -> int:
        """What `move` is worth to its maker, looking `depth` plies ahead, or `alpha` if more."""
        self.positions = 0
        if move & completing(mine):
            return WIN + depth
        return -self._search(theirs, mine | move, empty ^ move, depth - 1, -UNBOUNDED, -alpha)

    def _search(self, mine: int, theirs: int, empty: int, depth: int, alpha: int, beta: int) -> int:
        self.positions += 1
        if depth == 0 or empty == 0:
            return 0
        if completing(mine) & empty:
            return WIN + depth
        moves = completing(theirs) & empty or empty  # any move but a block loses at once
        beta = min(beta, WIN + depth - 2)  # no quicker win is left
        while moves and alpha < beta:
            move = moves & -moves
            moves ^= move
            reply = self._search(theirs, mine | move, empty ^ move, depth - 1, -beta, -alpha)
            alpha = max(alpha, -reply)
        return alpha


KERNEL = Search
