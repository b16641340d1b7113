"""The *natural* move: where a player is drawn who counts lines and does not look ahead.

Each five that a side can still make gives its cells an *appeal*, by the stones that it holds. The
most appealing cell is the move of MCTS two times in three, and the amounts were fitted to that.
"""

from ...compat import const, micropython, ptr8, ptr16, ptr32
from .board import FIRST_CELLS, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .memory import Memory

# A const is free only in its own module, so these repeat board.py's.
_TAKEN = const(1 << 12)
_STRETCHES = const(162)

# By the stones in a five, a bit each: for adding to it, and then for blocking it.
_FORCED = const(255)
_APPEALS = bytes(
    by_count[bin(stones).count("1")]
    for by_count in ((4, 8, 26, 8, _FORCED, 0), (4, 5, 16, 64, _FORCED, 0))
    for stones in range(32)
)

_OPENING = const(2)  # stones that say nothing of a player
_WATCHED = const(26)
_NATURAL = const(93)  # a natural player's moves average this percentage of the top appeal, or more


@micropython.viper
def weigh(
    cell: int,  # at first the side. Viper keeps its first two locals in registers
    appeals: ptr16,
    board: ptr16,
) -> object:
    """Give every cell its appeal to a side."""
    side = cell
    for cell in range(81):
        appeals[cell] = 0
    amounts = ptr8(_APPEALS)
    steps = ptr8(STEPS)
    first_cells = ptr8(FIRST_CELLS)
    for index in range(72):
        stretch = board[_STRETCHES + index]
        twice = 1 if stretch == board[_STRETCHES + (index ^ 1)] else 0  # an empty line
        if not stretch or twice & index:
            continue
        half = ((index ^ side) & 1) << 5
        step = steps[index >> 1]
        cell = first_cells[index >> 1] + step * (stretch & 15)
        sixth = cell + 5 * step

        # Walk along the stretch with the total of the fives that cover the cell.
        total = 0
        ahead = behind = stretch >> 4
        while ahead >= 32:
            total += amounts[half + (ahead & 31)] << twice
            appeals[cell] += total
            cell += step
            ahead >>= 1
        while ahead > 1:
            if cell >= sixth:
                total -= amounts[half + (behind & 31)] << twice
                behind >>= 1
            appeals[cell] += total
            cell += step
            ahead >>= 1
    return None


@micropython.viper
def choose(moves: ptr32, first: int, end: int, appeals: ptr16, board: ptr16, rank: int) -> int:
    """The cell in a list of side 1's moves that appeals most or, if `rank` is 2, second most."""
    weigh(1, appeals, board)
    best = 0
    second = 0
    for index in range(first, end):
        cell = moves[index] & 127
        move = (appeals[cell] << 7) | cell
        if move > best:
            second = best
            best = move
        elif move > second:
            second = move
    return (second if rank == 2 and second else best) & 127


def watch(memory: "Memory", cells: bytes) -> "Generator[None, None, bool]":
    """Has the player who made the last of these moves played naturally? It uses up the board."""
    memory.clear()
    credit = 0
    for turn in range(min(len(cells), _WATCHED)):
        side = (len(cells) - turn) & 1
        if side and turn >= _OPENING:
            yield
            credit += _grade(memory.appeals, memory.board, cells[turn])
        memory.lay(cells[turn : turn + 1], side)
    return credit > 0


@micropython.viper
def _grade(appeals: ptr16, board: ptr16, cell: int) -> int:
    """How natural a move of side 1 is: above 0 if enough so. A forced one says nothing."""
    weigh(1, appeals, board)
    top = 0
    for other in range(81):
        if appeals[other] > top and board[other << 1] != _TAKEN:
            top = appeals[other]
    return 100 * appeals[cell] - _NATURAL * top if top < _FORCED else 0
