"""The position at the root of a search, and the tables that judge it, as the kernel reads them."""

from array import array

from ...games.ultimate.rules import BOARD_OF, SQUARE_OF
from . import kernel as k

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..search import Search

TERMS_BYTES = 7 * 256  # of one rule's part of the table


class Position:
    """The kernel plays its moves on these arrays, and has taken them back when a pass ends."""

    def __init__(self, search: "Search", table: bytes) -> None:
        whole = memoryview(table)
        terms = whole[TERMS_BYTES * search.most_boards :]
        self._shapes, winnable = whole[2 * TERMS_BYTES + 256 :], whole[2 * TERMS_BYTES :]
        self.tables: "Any" = (
            self._shapes, winnable, terms, terms[256:], terms[512:], terms[768:], terms[1024:],
        )  # fmt: skip

        self._side = len(search.moves) % 2
        self._marks = marks = array("i", [511] * 9)
        mover = 0
        for cell in search.moves:
            marks[BOARD_OF[cell]] += k.STEPS[mover | SQUARE_OF[cell]]
            mover ^= 16
        self._lay_out(search.moves, terms, terms[1024:])

    def _lay_out(self, moves: bytes, chance: memoryview, worths: memoryview) -> None:
        """Fill in `arrays`, `registers`, `open_boards` and `cells_left`."""
        side, shape_of = self._side, bytearray(9)
        x_view, o_view = array("i", bytes(4 * k.VIEW)), array("i", bytes(4 * k.VIEW))
        worth, unclosed, won = k.LEVEL_WORTH, 0, [0, 0]
        self.open_boards = self.cells_left = 0  # the cells that can still be played
        for board, marks in enumerate(self._marks):
            shape = shape_of[board] = self._shapes[marks >> 9]
            x_view[k.CHANCES + board] = chance[shape]
            o_view[k.CHANCES + board] = chance[shape ^ 1]
            worth += (worths[k.KINDS[board] | (shape ^ side)] - k.NEUTRAL) << k.TERM_SHIFT
            if shape >= k.OPEN:
                unclosed |= 1 << board
                self.open_boards += 1
                self.cells_left += bin(marks & 511).count("1")
            elif shape <= k.LOST:
                won[shape] |= 1 << board
        sent_to = 1 << SQUARE_OF[moves[-1]] if moves else 0
        self._keystones = _keystones(won[side])
        self.arrays: "Any" = self._marks, shape_of, x_view, o_view
        self.registers = (
            (k.MY_KEYSTONES, self._keystones),
            (k.THEIR_KEYSTONES, _keystones(won[side ^ 1])),
            (k.UNCLOSED, unclosed),
            (k.WORTH, worth),
            (k.KEY, 0),
            (k.FIRST, 1),
            (k.ALLOWED, (unclosed & sent_to) or unclosed),
            (k.TOP, 0),
            (k.SIDE, side),
        )

    def winning_move(self, legal: "list[int]") -> "int | None":
        """A move that makes a big line. The kernel never meets one: it sees it a ply sooner."""
        for cell in legal if self._keystones else ():
            board = BOARD_OF[cell]
            if (self._keystones >> board) & 1:
                marks = self._marks[board] + k.STEPS[(self._side << 4) | SQUARE_OF[cell]]
                if self._shapes[marks >> 9] ^ self._side == k.WON:
                    return cell
        return None


def _keystones(won: int) -> int:
    """The mask of the boards that would complete a line of the boards `won`."""
    mask = 0
    for line in k.LINE_MASKS:
        missing = line & ~won
        if not missing & (missing - 1):
            mask |= missing
    return mask
