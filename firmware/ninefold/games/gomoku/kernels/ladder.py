"""The ladder of priorities: all of level 1, and the moves on which no level needs to think.

A cell's rung is twice the rank of the shape that it extends or blocks, plus one for an own shape.
"""

from ....engine.kernels.subset import UInt8
from .patterns import FIRST_CELLS, FOUR, LINES, OPEN_THREE, OPEN_TWO, RANK_OF, STEPS
from .position import Position

OWN_FOUR = 2 * FOUR + 1
OTHER_FOUR = 2 * FOUR
OWN_OPEN_THREE = 2 * OPEN_THREE + 1


def climb(position: Position, rungs: UInt8) -> int:
    """Give every cell its rung, or 0 if it has none, and return the highest."""
    for cell in range(81):
        rungs[cell] = 0
    for line in range(LINES):
        for side in range(2):
            stretch = position.stretch(line, side)
            if RANK_OF[stretch >> 4] >= OPEN_TWO:
                _mark_line(rungs, line, stretch, side)
    top = 0
    for cell in range(81):
        top = max(top, rungs[cell])
    return top


def _mark_line(rungs: UInt8, line: int, stretch: int, side: int) -> None:
    shape = stretch >> 4
    rank = min(RANK_OF[shape], FOUR)
    length = 5
    while shape >> length > 1:
        length += 1
    stones = shape - (1 << length)
    # A lesser shape could also grow by a jump. The ladder keeps to its ends and gaps.
    allowed = stones << 1 | stones >> 1 if rank < OPEN_THREE else -1
    for place in range(length):
        if RANK_OF[shape | 1 << place & allowed] >= rank + 2:
            cell = FIRST_CELLS[line] + STEPS[line] * ((stretch & 15) + place)
            rungs[cell] = max(rungs[cell], 2 * rank + 1 - side)
