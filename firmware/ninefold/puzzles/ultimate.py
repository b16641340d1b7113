"""Ultimate's moves for the judge.

A player's distance is the number of marks that they would need if they could play anywhere and
nobody hindered them. It is reckoned alike for a board, from its squares, and for the game, from
its boards. An attacker who is further from the game than they have moves left has failed.
"""

from ..compat import const, micropython, ptr8
from ..games.classic.rules import LINES
from ..games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from .node import ATTACKER, LEFT, MOVE, MOVER, NOTES, PLY, RANKS

# The notes hold ten surveys for X and then ten for O: one of each board, and one of the game. A
# survey is the distance by way of each of its nine squares, and then the least of those.
_LEAST = const(9)
_GAME = const(90)
_SURVEYS = const(100)
_ROOM = const(200)  # last comes each board's number of empty cells, which is 0 once it is closed
_NEVER = const(15)

_LINES = bytes(square for line in LINES for square in line)
_CELLS = b"".join(CELLS_OF)
_COSTS = bytearray(9)  # what `_survey` is asked about


@micropython.viper
def _survey(position: object, start: int) -> int:
    """Note at `start` the survey of nine squares that cost `_COSTS`, and return its least."""
    node = ptr8(position)
    at = 0
    costs = ptr8(_COSTS)
    lines = ptr8(_LINES)
    for at in range(start, start + 9):
        node[at] = _NEVER
    least = _NEVER
    for line in range(0, 24, 3):
        cost = costs[lines[line]] + costs[lines[line + 1]] + costs[lines[line + 2]]
        if cost < _NEVER:
            if cost < least:
                least = cost
            for at in range(line, line + 3):
                if cost < node[lines[at] + start]:
                    node[lines[at] + start] = cost
    node[start + _LEAST] = least
    return least


@micropython.viper
def _take_note(position: object, board: int) -> bool:
    """Bring the notes up to date with a change in `board`."""
    node = ptr8(position)
    square = 0
    cells = ptr8(_CELLS)
    costs = ptr8(_COSTS)
    notes = int(NOTES)
    room = winner = 0
    for player in range(1, 3):
        room = 0
        for square in range(9):
            mark = node[cells[9 * board + square]]
            costs[square] = 0 if mark == player else _NEVER
            if not mark:
                costs[square] = 1
                room += 1
        if not int(_survey(position, (player - 1) * _SURVEYS + 10 * board + notes)):
            winner = player
    node[notes + _ROOM + board] = 0 if winner else room
    if winner:
        node[(2 - winner) * _SURVEYS + 10 * board + notes + _LEAST] = _NEVER
    for surveys in range(notes, notes + _ROOM, _SURVEYS):
        for square in range(9):
            costs[square] = node[10 * square + surveys + _LEAST]
        _survey(position, surveys + _GAME)
    return True  # viper has no annotation for None


@micropython.viper
def rank(position: object) -> bool:
    """Rank the moves of a node. The best gain ground, and send the other where there is none."""
    node = ptr8(position)
    cells = ptr8(_CELLS)
    move = node[int(MOVE)]
    if node[int(PLY)]:
        _take_note(position, ptr8(BOARD_OF)[move])
    else:
        for board in range(9):
            _take_note(position, board)
    mover = node[int(MOVER)]
    attacking = mover == node[int(ATTACKER)]
    left = node[int(LEFT)]
    ranks = int(RANKS)
    room = int(NOTES) + _ROOM
    mine = (mover - 1) * _SURVEYS + int(NOTES)
    theirs = (2 - mover) * _SURVEYS + int(NOTES)
    distance = node[mine + _GAME + _LEAST]
    if not node[theirs + _GAME + _LEAST] or (attacking and distance > left):
        return True

    sent_to = ptr8(SQUARE_OF)[move]
    for board in range(9):
        if not node[room + board] or (node[room + sent_to] and board != sent_to):
            continue
        own = 10 * board + mine
        other = 10 * board + theirs
        for square in range(9):
            cell = cells[9 * board + square]
            if node[cell]:
                continue
            gains = node[own + square] == node[own + _LEAST] and node[own + square] < _NEVER
            takes = node[own + square] == 1
            after = distance
            if gains and node[mine + _GAME + board] == distance and distance < _NEVER:
                after -= 1
            if attacking and after >= left:
                continue

            # From here on only the order is at stake, and with it the time that a proof takes.
            free = node[room + square] == 0 or (square == board and takes)
            if not after:
                worth = 255
            elif attacking:
                worth = 100 - 8 * after + 4 * int(takes) + 2 * int(gains)
                worth -= 8 if free else node[room + square]
            else:
                worth = 1
                if not free:
                    worth += 4 * node[theirs + _GAME + square] - 2 * node[theirs + _GAME + _LEAST]
                    worth += 2 * node[10 * square + theirs + _LEAST]
                if node[theirs + _GAME + board] <= left:
                    blocks = node[other + square] == node[other + _LEAST]
                    worth += 20 * int(takes) + 10 * int(blocks)
            node[ranks + cell] = worth
    return True
