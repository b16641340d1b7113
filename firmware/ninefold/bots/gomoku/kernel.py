"""Alpha-beta over threats, as one viper loop that can stop at any position and carry on.

A four leaves one reply and an open three a few, so threats and their answers cost little depth and
wins by threes are seen furthest. Beyond the horizon a player either accepts the judgement or makes
a four. The player to move never has a four, since each is blocked at once.

Pruning may overlook a win but never invents one: a position counts as lost only once every move
that could help has been tried.
"""

from ...compat import const, micropython, ptr8, ptr16, ptr32
from .board import assess
from .moves import list_moves
from .network import judge

# Nothing stored is negative. A value runs from 0 to WON for the player to move, and is WON minus
# that for the other. Five in a row, n plies from the root, is WON - n.
WON = const(1 << 16)
EVEN = const(1 << 15)  # around which values are in 256ths of a logit
DECIDED = const(64)  # a value this close to either end is a forced result
NO_MOVE = const(127)

# Depth, and what a move costs of it. A block is free, and so is a four against a double four.
PLY = const(4)
_HALF_PLY = const(2)  # for a four, or for a defence against a double four
HORIZON = const(16)  # no plies are left. From here on a move costs 1
_UNANSWERED = const(HORIZON - 2)  # from here on, not even a double four is defended against

# The job: an array of these words.
WORK = const(0)  # done so far, in units of about 75 cycles of a Pico
PAUSE = const(1)  # the work at which to return
POSITIONS = const(2)
MOVE = const(3)  # the root's best so far, to be tried first; while that loses, the move in hand
VALUE = const(4)  # of that move
NOISE = const(5)  # the largest error in a judgement
FLOOR = const(6)  # the depth at which attacks are no longer tried. 0 tries every four
FORKS = const(7)  # 1 knows a fork for a win, if the opponent has no four to make
BOLD = const(8)  # 16ths added to the root player's chances, which keeps the game open
SELECTIVE = const(9)  # 0 tries every move to its full depth

# A frame for each ply. `assess` fills in the first nine words, and `begin` the root's next five.
_SUMS = const(0)  # six words, for the network
_THREATS = const(6)  # the mover's, then the opponent's
_HINT = const(8)  # the move to try before any list is made
_CHANGED = const(9)  # the end of the changes that lead here
_DEPTH = const(10)
_ALPHA = const(11)
_BETA = const(12)
_KEY = const(13)
_JUDGED = const(14)
_IN_HAND = const(15)  # the move that is being tried
_SCOUT = const(16)  # it got a cheap look, to be repeated in full if it does well
_TRIED = const(17)
_BEST = const(18)
_CHOICE = const(19)  # the move that raised alpha
_SORT = const(20)  # of the next list to make
_NEXT = const(21)  # the frame's part of `moves`
_END = const(22)
_TOP = const(23)  # the highest urge in it
_FRAME = const(24)

_LAST_PLY = const(31)
_MOVES_FULL = const(560)
_CHANGES_FULL = const(1400)

# A hash entry is two words: the key, then value << 15 | depth << 8 | _AT_MOST | choice. With a
# choice, the true value is at least the one stored.
_ENTRIES = const(1024)
_AT_MOST = const(128)

# The bytes of the frames, the moves, the changes (74 at most for a stone) and the hashes.
SIZE = (
    4 * _FRAME * (_LAST_PLY + 1),
    4 * (_MOVES_FULL + 81),
    2 * (_CHANGES_FULL + 2 * 74),
    8 * _ENTRIES,
)

# A const is free only in its own module, so these repeat those of kinds, moves and board.
_FOUR_COUNT = const(63)
_ATTACK_COUNT = const(63 << 6)
_HAS_FORK = const(1 << 12)
_HAS_DOUBLE_FOUR = const(1 << 18)
_HAS_FIVE = const(1 << 24)
_EVERY = const(0)
_PROSPECTS = const(1)
_DEFENCES = const(2)
_FOURS = const(3)
_ATTACKS = const(4)
_NO_LIST = const(5)
_IF_LOST = const(6)  # _EVERY, should no move so far hold
_TAKEN = const(1 << 12)

# Pruning, tuned on self-play.
_DRIFT = const(5)  # how far a value may stray from the judgement, for each unit of depth left
_QUIET_GAIN = const(90)  # what the most urgent quiet move may add to that
_NEAR = const(4)  # each 2 ** _NEAR between the judgement and the window costs a unit of depth
_UNKNOWN = const(3)  # the depth that a deep position loses if the hash table has no move for it
_WIDTH = const(14)  # the most quiet moves tried, once one of them holds
_DEEP = const(HORIZON + 2 * PLY)  # above this depth, the root too keeps to that width
_WIDE = const(HORIZON + 3 * PLY)  # above this depth, cells with no prospect are listed too
_FIRM_HABIT = const(3000)  # what a habit tends to, if its move always does well

# Work, fitted to cycle counts on the emulated Pico.
_VISIT_WORK = const(80)
_LIST_WORK = const(90)
_JUDGE_WORK = const(46)


@micropython.viper
def forget(hashes: ptr32) -> object:
    for slot in range(0, 2 * _ENTRIES, 2):
        hashes[slot] = 0
    return None


@micropython.viper
def begin(frames: ptr32, depth: int, alpha: int, key: int) -> object:
    """Make the first frame the root of a new pass."""
    frames[_CHANGED] = 0
    frames[_DEPTH] = depth
    frames[_ALPHA] = alpha
    frames[_BETA] = WON
    frames[_KEY] = key
    return None


@micropython.viper
def run(
    frames: ptr32,  # viper keeps its first two locals in registers, so the busiest come first
    frame: int,
    job: ptr32,
    hashes: ptr32,
    keys: ptr32,
    moves: ptr32,
    urges: ptr8,
    habits: ptr16,
    board: ptr16,
    changes: ptr16,
    crossings: ptr32,
    prospects: ptr32,
    features: ptr8,
    kinds: ptr8,
    addends: ptr32,
    kind_threats: ptr32,
    neurons: ptr32,
) -> int:
    """Search on from `frame` until the work reaches PAUSE, and return the frame to resume at.

    Returns -1 once the root has its value.
    """
    work = job[WORK]
    selective = job[SELECTIVE]
    ply = frame // _FRAME
    slack = 0  # how much less urgent the move in hand is than the first in its list

    while work < job[PAUSE]:
        work += _VISIT_WORK
        job[POSITIONS] += 1
        own = frames[frame + _THREATS]
        other = frames[frame + (_THREATS + 1)]
        alpha = frames[frame + _ALPHA]
        beta = frames[frame + _BETA]
        hint = NO_MOVE
        sort = _NO_LIST

        # 1. Settle what needs no moves: a win, a loss, or a window that neither can reach.
        value = ply + 4  # the quickest loss but for a double four
        if other >= 2 * _HAS_FIVE:
            value = ply + 2
        elif frame and (alpha + ply >= WON - 3 or (own >= _HAS_DOUBLE_FOUR and other < _HAS_FIVE)):
            value = WON - 3 - ply
        elif frame and own >= _HAS_FORK and not other & _FOUR_COUNT and job[FORKS]:
            value = WON - 5 - ply
        elif value < beta:
            # 2. Judge the position, unless the mover has to defend.
            depth = frames[frame + _DEPTH]
            end = frames[frame - (_FRAME - _END)] if frame else 0
            full = ply == _LAST_PLY or end > _MOVES_FULL or frames[frame + _CHANGED] > _CHANGES_FULL
            judged = EVEN
            if frame and (full or other < (_HAS_DOUBLE_FOUR if depth > _UNANSWERED else _HAS_FIVE)):
                work += _JUDGE_WORK
                if ply & 1:
                    judged += int(judge(frame, neurons, frames, 16, 16 + job[BOLD]))
                else:
                    judged += int(judge(frame, neurons, frames, 16 + job[BOLD], 16))
                judged += ((frames[frame + _KEY] & 1023) * job[NOISE]) >> 10
            frames[frame + _JUDGED] = judged

            # 3. Choose between accepting the judgement, a forced block, and a list of moves.
            if full:
                value = judged
            elif other >= _HAS_FIVE:
                hint = frames[frame + _HINT] if frame else job[MOVE]
            elif other >= _HAS_DOUBLE_FOUR and depth > _UNANSWERED:
                sort = _DEFENCES
            elif depth <= HORIZON:
                value = judged
                fours = own & (_ATTACK_COUNT if job[FLOOR] else _FOUR_COUNT)
                if fours and value < beta and depth > job[FLOOR]:
                    sort = _ATTACKS if job[FLOOR] else _FOURS
                    if value > alpha:
                        frames[frame + _ALPHA] = value
            elif not selective:
                sort = _EVERY
            elif (
                judged - (depth - HORIZON) * _DRIFT >= beta and other < _HAS_FORK and beta > DECIDED
            ):
                value = judged
            else:
                sort = _PROSPECTS if frame and depth <= _WIDE else _EVERY
                if beta == alpha + 1 and alpha > DECIDED and beta < WON - DECIDED:
                    depth -= (judged - beta if judged > alpha else alpha - judged) >> _NEAR
                    depth = depth if depth > HORIZON else HORIZON + 1

            # 4. Ask the hash table for the value, or else for the move to try first.
            if not frame:
                hint = job[MOVE]
            elif sort != _NO_LIST:
                key = frames[frame + _KEY]
                slot = (((key >> 10) + frames[frame + _SUMS]) & (_ENTRIES - 1)) << 1
                if hashes[slot] == key:
                    entry = hashes[slot + 1]
                    known = entry >> 15
                    spare = ((entry >> 8) & 127) - depth
                    choice = entry & 127
                    enough = choice != NO_MOVE and known >= beta
                    if entry & _AT_MOST and known <= alpha:
                        enough = True
                    if enough and (spare == 0 or (spare > 0 and selective)):
                        value = known
                        sort = _NO_LIST
                    elif sort <= _DEFENCES and choice != NO_MOVE and board[choice << 1] != _TAKEN:
                        hint = choice
                if hint == NO_MOVE and depth > _DEEP and selective:
                    depth -= _UNKNOWN
                frames[frame + _DEPTH] = depth

            # 5. Only if there are moves to try is the last move really made.
            if sort != _NO_LIST or hint != NO_MOVE:
                index = frames[frame - (_FRAME - _CHANGED)] if frame else 0
                stop = frames[frame + _CHANGED]
                work += stop - index + 12
                while index < stop:
                    board[changes[index]] ^= changes[index + 1]
                    index += 2
                frames[frame + _BEST] = value  # so far, only what the mover is sure of
                frames[frame + _CHOICE] = NO_MOVE
                frames[frame + _HINT] = hint
                frames[frame + _SORT] = sort
                frames[frame + _TRIED] = 0
                frames[frame + _TOP] = 0
                frames[frame + _NEXT] = end
                if hint != NO_MOVE:
                    moves[end] = hint
                    end += 1
                frames[frame + _END] = end
                value = 0  # not known yet

        # Hand values up the stack until some position has a move left to try.
        cell = NO_MOVE
        again = False
        while cell == NO_MOVE:
            if value:
                if not frame:
                    if job[VALUE] and job[VALUE] < DECIDED:
                        job[MOVE] = frames[_CHOICE]
                    job[WORK] = work
                    return -1
                frame -= _FRAME
                ply -= 1
            depth = frames[frame + _DEPTH]
            other = frames[frame + (_THREATS + 1)]
            calm = depth > HORIZON and other < _HAS_DOUBLE_FOUR

            # 6. Weigh the value of the move in hand. Habit moves a cell up or down later lists.
            if value:
                value = WON - value
                spot = (frames[frame + _IN_HAND] << 1) | (ply & 1)
                if value > frames[frame + _ALPHA]:
                    if frames[frame + _SCOUT]:
                        again = True
                        cell = spot >> 1
                        break
                    frames[frame + _ALPHA] = value
                    frames[frame + _CHOICE] = spot >> 1
                    if not frame:
                        job[MOVE] = spot >> 1
                        job[VALUE] = value
                    if calm:
                        habits[spot] += (_FIRM_HABIT >> 4) - (habits[spot] >> 4)
                elif calm:
                    habits[spot] -= habits[spot] >> 5
                if value > frames[frame + _BEST]:
                    frames[frame + _BEST] = value

            value = frames[frame + _BEST]
            first = frames[frame + _NEXT]
            end = frames[frame + _END]
            sort = frames[frame + _SORT]
            choosy = calm and value >= DECIDED and selective != 0
            while value < frames[frame + _BETA]:
                # 7. Take the most urgent move that is left, unless it has no chance.
                if first < end:
                    work += (end - first) >> 1
                    move = moves[first]
                    index = first + 1
                    while index < end:
                        if moves[index] > move:
                            entry = moves[index]
                            moves[index] = move
                            move = entry
                        index += 1
                    first += 1
                    if (move >> 7) > frames[frame + _TOP]:
                        frames[frame + _TOP] = move >> 7
                    slack = frames[frame + _TOP] - (move >> 7)
                    if choosy and (frame or depth > _DEEP):
                        hope = frames[frame + _JUDGED] + _QUIET_GAIN + (depth - HORIZON) * _DRIFT
                        if frame and hope - slack <= frames[frame + _ALPHA]:
                            break
                        if frames[frame + _TRIED] >= _WIDTH:
                            break
                    if (move & 127) != frames[frame + _HINT] or not frames[frame + _TRIED]:
                        cell = move & 127
                        break

                # 8. Make a list. If all the likely moves lose, the unlikely ones get a turn.
                elif sort != _NO_LIST:
                    if sort == _IF_LOST:
                        if choosy:
                            break
                        sort = _EVERY
                    first = frames[frame - (_FRAME - _END)] if frame else 0
                    danger = 2 if other >= _HAS_DOUBLE_FOUR else 1 if other >= _HAS_FORK else 0
                    end = int(
                        list_moves(ply & 1, board, moves, first, sort, danger, kinds, urges, habits)
                    )
                    work += _LIST_WORK + 3 * (end - first)
                    if end == first and sort == _EVERY:  # the board is full
                        value = EVEN
                    sort = _IF_LOST if sort == _PROSPECTS else _NO_LIST
                else:
                    break
            frames[frame + _NEXT] = first
            frames[frame + _END] = end
            frames[frame + _SORT] = sort

            # 9. If no move is left, take back the last one and store the value.
            if cell == NO_MOVE:
                index = frames[frame - (_FRAME - _CHANGED)] if frame else 0
                stop = frames[frame + _CHANGED]
                while index < stop:
                    board[changes[index]] ^= changes[index + 1]
                    index += 2
                if other < _HAS_FIVE:
                    entry = (value << 15) | (depth << 8) | frames[frame + _CHOICE]
                    if value < frames[frame + _BETA]:
                        entry |= _AT_MOST
                    key = frames[frame + _KEY]
                    slot = (((key >> 10) + frames[frame + _SUMS]) & (_ENTRIES - 1)) << 1
                    hashes[slot] = key
                    hashes[slot + 1] = entry

        # 10. Assess the move.
        frames[frame + _IN_HAND] = cell
        if not frame and job[VALUE] and job[VALUE] < DECIDED:
            job[MOVE] = cell
        spot = (cell << 1) | (ply & 1)
        index = frames[frame + _CHANGED]
        stop = int(
            assess(
                spot, index, frames, frame, board, changes, crossings, prospects, features,
                kinds, addends, kind_threats,
            )
        )  # fmt: skip
        work += ((stop - index) * 9) >> 2
        key = frames[frame + _KEY] ^ keys[spot]

        # 11. Charge it depth. A late move loses `late` more at first, and a threat less of that.
        made = frames[frame + (_FRAME + _THREATS + 1)]  # the mover's threats after it
        tried = frames[frame + _TRIED]
        late = 0
        if other >= _HAS_FIVE or (
            made >= _HAS_FIVE and other >= _HAS_DOUBLE_FOUR and depth > _UNANSWERED
        ):
            tried = 0  # as beyond the horizon, such a move gets the whole window
        elif depth <= HORIZON:
            tried = 0
            depth -= 1
        else:
            depth -= PLY if calm and made < _HAS_FIVE else _HALF_PLY
            if depth < HORIZON:
                depth = HORIZON
            if calm and made < _HAS_DOUBLE_FOUR:
                late = (slack * 3 + tried * 7) >> 4
            elif not calm and made < _HAS_FIVE:
                late = slack >> 3
            elif calm:
                late = (slack * 3) >> 4 if made >= _HAS_FIVE else slack >> 4

        # 12. After the first move, only ask whether a move is better.
        alpha = frames[frame + _ALPHA]
        beta = frames[frame + _BETA]
        scout = 0
        if tried and not again:
            scout = beta - alpha - 1
            beta = alpha + 1
            if late and selective and depth > HORIZON:
                depth = depth - late if depth - late > HORIZON else HORIZON
                scout = 1
        frames[frame + _SCOUT] = scout
        frames[frame + _TRIED] += 1
        frame += _FRAME
        ply += 1
        frames[frame + _CHANGED] = stop
        frames[frame + _DEPTH] = depth
        frames[frame + _ALPHA] = WON - beta
        frames[frame + _BETA] = WON - alpha
        frames[frame + _KEY] = key

    job[WORK] = work
    return frame
