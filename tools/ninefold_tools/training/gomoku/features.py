"""What the bot sees in a position, for many positions at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold.games.gomoku.kernels import patterns

Bytes = NDArray[np.uint8]  # millions of positions must fit in memory


class Class(NamedTuple):
    """Shapes that count alike."""

    rank: int
    fives: tuple[int, ...]  # the stones in each run of five cells, fewest first


def _class_of(shape: int) -> Class:
    stones = f"{shape:b}"[1:]
    fives = sorted(stones[start : start + 5].count("1") for start in range(len(stones) - 4))
    return Class(patterns.RANK_OF[shape] if fives else 0, tuple(fives))


def _stretch(blocked: int) -> tuple[int, int]:
    """The start and length of the room for five among nine cells, some `blocked`. 0, 0 if none."""
    for start in range(5):
        length = f"{blocked | 512:b}"[::-1].index("1", start) - start
        if length >= 5:
            return start, length
    return 0, 0


PROSPECTS, KIND_OF = np.array(patterns.PROSPECTS_OF), np.array(patterns.KIND_OF)
THREATS = np.array(patterns.THREATS_OF)
CLASSES = sorted({_class_of(shape) for shape in range(patterns.SHAPES)})
CLASS_OF = np.array([CLASSES.index(_class_of(shape)) for shape in range(patterns.SHAPES)])
_STARTS, _LENGTHS = np.array([_stretch(blocked) for blocked in range(512)]).T


class Features(NamedTuple):
    """By position; then by side, the mover first; then by line or cell."""

    shapes: NDArray[np.int16]
    kinds: Bytes
    room: Bytes  # by position and cell: the fives through it that are open, summed over the sides


def describe(cells: NDArray[np.int8]) -> Features:
    """`cells[position, cell]` is 1 for the mover's stone, 2 for the other's, or 0."""
    shapes = np.zeros((len(cells), 2, 36), dtype=np.int16)
    codes = np.zeros((len(cells), 2, 81), dtype=np.int16)
    room = np.zeros((len(cells), 81), dtype=np.int16)
    for line, length in enumerate(patterns.LENGTHS):
        places = np.arange(length)
        along = patterns.FIRST_CELLS[line] + places * patterns.STEPS[line]
        stones = [(cells[:, along] == stone) @ (1 << places) for stone in (1, 2)]
        for side in (0, 1):
            blocked = stones[1 - side] | (512 - (1 << length))
            start, span = _STARTS[blocked, None], _LENGTHS[blocked, None]
            shape = ((stones[side][:, None] >> start) & ((1 << span) - 1)) | (1 << span)
            shapes[:, side, line] = shape[:, 0]
            prospects = ((PROSPECTS[shape] << 3 * start) >> 3 * places) & 7
            codes[:, side, along] |= prospects << 3 * (line // 9)
            first = np.maximum(places - 4, start)  # where the fives through each place can start
            last = np.minimum(places, start + span - 5)
            room[:, along] += np.maximum(last - first + 1, 0)
    return Features(shapes, KIND_OF[codes].astype(np.uint8), room.astype(np.uint8))
