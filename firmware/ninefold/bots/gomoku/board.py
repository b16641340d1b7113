"""The position as the search keeps it, and what a stone changes in it.

`board` is an array of halfwords with an entry for each side, where side 0 is the player to move at
the root. `board[2 * cell + side]`, a *spot*, is the cell's code or _TAKEN. From _STRETCHES on come
the 36 lines that have room for five: a shape times 16, plus the place where it starts on the line.

A stone is first only assessed, which lists its changes and makes none. Most positions are judged
from that alone. A change is an index and what to XOR there, so one list makes the move and
takes it back.
"""

from ...compat import const, micropython, ptr8, ptr16, ptr32

_TAKEN = const(1 << 12)
_STRETCHES = const(162)
_NO_LINE = const(_STRETCHES + 72)  # stands for a diagonal that is too short, and holds 0
SIZE = const(2 * (_NO_LINE + 2))  # bytes
_CROSSINGS = const(4 * 81)

# Of each line: rows, columns, falling diagonals, rising diagonals.
FIRST_CELLS = (
    bytes(range(0, 81, 9))
    + bytes(range(9))
    + bytes((36, 27, 18, 9, 0, 1, 2, 3, 4))
    + bytes((4, 5, 6, 7, 8, 17, 26, 35, 44))
)
STEPS = bytes([1] * 9 + [9] * 9 + [10] * 9 + [8] * 9)
LENGTHS = bytes([9] * 18 + [5, 6, 7, 8, 9, 8, 7, 6, 5] * 2)

# The words at the start of a frame of the kernel, which describe its position.
_THREATS = const(6)  # the mover's, then the opponent's; three such pairs of sums come before
_HINT = const(8)  # after a four, the cell that blocks it
_FRAME = const(24)

_FEATURES = const(231)  # `addends` has a word for each, once for each of the three words of sums

_FIRST_THREAT = const(25)  # as in kinds.py. A const is free only in its own module.
_FIVE = const(56)


@micropython.viper
def map_crossings(crossings: ptr32) -> object:
    """For the four lines through each cell, a byte each: its stretches, its stride, the place."""
    for index in range(_CROSSINGS):
        crossings[index] = _NO_LINE
    first_cells = ptr8(FIRST_CELLS)
    steps = ptr8(STEPS)
    lengths = ptr8(LENGTHS)
    for line in range(36):
        word = (_STRETCHES + 2 * line) | ((2 * steps[line]) << 8)
        for place in range(lengths[line]):
            cell = first_cells[line] + place * steps[line]
            crossings[4 * cell + line // 9] = word | (place << 16)
    return None


@micropython.viper
def clear(board: ptr16, frames: ptr32, features: ptr8, addends: ptr32) -> object:
    """Set up the empty board, with the first frame to describe it."""
    for index in range(_NO_LINE + 2):
        board[index] = 0
    for index in range(_HINT):
        frames[index] = 81 * addends[(index >> 1) * _FEATURES] if index < _THREATS else 0
    lengths = ptr8(LENGTHS)
    for line in range(36):
        shape = 1 << lengths[line]
        board[_STRETCHES + 2 * line] = shape << 4
        board[_STRETCHES + 2 * line + 1] = shape << 4
        for index in range(_THREATS):
            frames[index] += addends[(index >> 1) * _FEATURES + features[shape]]
    return None


@micropython.viper
def assess(
    spot: int,  # viper keeps its first two locals in registers, so the busiest come first
    end: int,
    frames: ptr32,
    frame: int,
    board: ptr16,
    changes: ptr16,
    crossings: ptr32,
    prospects: ptr32,
    features: ptr8,
    kinds: ptr8,
    addends: ptr32,
    kind_threats: ptr32,
) -> int:
    """List from `end` on what a stone on `spot` changes, and return the new end.

    The frame after `frame` gets the sums and the threats of the new position. A cell's feature is
    its kind, and `features` gives a shape's.
    """
    stone = spot
    cut = 0  # the stone adds to the mover's stretches, and then cuts the opponent's
    while True:
        # 1. The cell itself is no longer a prospect.
        spot = stone
        code = board[spot]
        changes[end] = spot
        end += 1
        changes[end] = code | _TAKEN
        end += 1
        old = kinds[code]
        spot = frame + cut
        first = frames[spot] + addends[0] - addends[old]
        second = frames[spot + 2] + addends[_FEATURES] - addends[old + _FEATURES]
        third = frames[spot + 4] + addends[2 * _FEATURES] - addends[old + 2 * _FEATURES]
        threats = frames[spot + _THREATS] - kind_threats[old]

        side = stone & 1
        index = (stone >> 1) << 2
        digit = 12  # where a line's prospect stands in a code
        while digit:
            digit -= 3
            crossing = crossings[index]
            index += 1
            spot = (crossing & 255) + side
            stretch = board[spot]
            if not stretch:
                continue
            place = (crossing >> 16) - (stretch & 15)  # counted from the start of the stretch
            shape = stretch >> 4
            if place < 0 or (shape >> place) < 2:
                continue

            # 2. Each stretch through it gets a new shape.
            changes[end] = spot
            end += 1
            old = features[shape]
            flips = prospects[shape]
            flips ^= (7 << (place * 3)) & flips
            if not cut:
                changes[end] = 16 << place
                shape |= 1 << place
                flips ^= prospects[shape]
            elif place >= 5:
                shape = (((1 << place) - 1) & shape) | (1 << place)
                changes[end] = ((stretch >> 4) ^ shape) << 4
                flips ^= prospects[shape]
            elif (shape >> place) >= 64:
                shape >>= place + 1
                changes[end] = ((shape << 4) | ((crossing >> 16) + 1)) ^ stretch
                flips ^= prospects[shape] << (place * 3 + 3)
            else:
                changes[end] = stretch
                shape = 0
            end += 1
            new = features[shape]
            first += addends[new] - addends[old]
            second += addends[new + _FEATURES] - addends[old + _FEATURES]
            third += addends[new + 2 * _FEATURES] - addends[old + 2 * _FEATURES]

            # 3. Its other cells get new prospects.
            if flips:
                stride = (crossing >> 8) & 255
                spot = stone - place * stride
                while flips:
                    if flips & 7:
                        flip = (flips & 7) << digit
                        changes[end] = spot
                        end += 1
                        changes[end] = flip
                        end += 1
                        old = kinds[board[spot]]
                        new = kinds[flip ^ board[spot]]
                        first += addends[new] - addends[old]
                        second += addends[new + _FEATURES] - addends[old + _FEATURES]
                        third += addends[new + 2 * _FEATURES] - addends[old + 2 * _FEATURES]
                        if old + new >= _FIRST_THREAT:
                            threats += kind_threats[new] - kind_threats[old]
                            if new == _FIVE:
                                frames[frame + (_FRAME + _HINT)] = spot >> 1
                    flips >>= 3
                    spot += stride

        spot = frame - cut + (_FRAME + 1)
        frames[spot] = first
        frames[spot + 2] = second
        frames[spot + 4] = third
        frames[spot + _THREATS] = threats
        if cut:
            return end
        cut = 1
        stone ^= 1


@micropython.viper
def lay(
    cells: ptr8,
    count: int,
    side: int,
    frames: ptr32,
    board: ptr16,
    changes: ptr16,
    crossings: ptr32,
    prospects: ptr32,
    features: ptr8,
    kinds: ptr8,
    addends: ptr32,
    kind_threats: ptr32,
) -> object:
    """Play `cells` for good, `side` first, and keep the first frame up to date."""
    for turn in range(count):
        end = int(
            assess(
                (cells[turn] << 1) | ((side + turn) & 1), 0, frames, 0, board, changes, crossings,
                prospects, features, kinds, addends, kind_threats,
            )
        )  # fmt: skip
        for index in range(0, end, 2):
            board[changes[index]] ^= changes[index + 1]
        for index in range(_HINT):
            frames[index] = frames[_FRAME + index]
    return None
