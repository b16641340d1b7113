"""Ultimate's search: iterative deepening over a principal-variation search with a hash table.

A node scores all its moves without making them: by the formula, plus the network's value of the
node. At the horizon those scores are the values. Above it they order the moves, and decide what to
prune and what to reduce. Nothing is pruned while a win or a loss is at issue, so pruning can hide a
win but cannot invent one.
"""

from ....engine.kernels.searcher import LINE, NO_LIMIT, Searcher, copy_line, random_pairs, set_line
from ....engine.kernels.subset import Int8, Int32, Pausable, Struct, Structs, UInt8, UInt16
from ....engine.search import PROVEN, WIN
from ..bot import DEEPEST
from .network import Looks, Weights
from .position import (
    ALL,
    CELL_OF,
    LINES_SHIFT,
    LOWEST,
    MOVE_OF,
    MOVES,
    OPEN,
    WON,
    Formula,
    Position,
    Scorer,
    State,
    count_bits,
)

MAX_PLY = 40
QUEUE_LENGTH = 512
SOLVABLE = 18  # cells left; with more, a search without pruning would seldom end
NO_MOVE = 255
UNKNOWN = -WIN - 1

# A hash entry is (value << 15) | (depth << 9) | its node's choice, with 16 more key bits in a lock.
HASH_ENTRIES = 2048
RAISED = 256  # added to a choice that raised alpha: the value is a lower bound, and not an upper
KEEP_DEEPER = 2  # an entry stays, against one that is shallower by more than this
KEYS = tuple(high << 13 ^ low for high, low in random_pairs(2 * MOVES, 1, 1))

# Scores swing the more, the more the big lines promise both players. A move's score is trusted to
# within a margin, in 1,024ths of that swing, that grows with each ply left to search.
LEAST_SWING = 164
SURE_MARGIN = 200
SURE_PER_PLY = 126
FUTILE_MARGIN = 38
FUTILE_PER_PLY = 41

# Late move reductions, in 16ths of a ply.
PER_SWING_BELOW_ALPHA = 163
PER_SWING_BELOW_BEST = 174
SPARED_ON_MAIN_LINE = 24
BY_RANK = (0, 14, 23, 30, 35, 39, 42, 45, 48, 50, 52, 54, 56, 57) + (59,) * 67

ASPIRATION = 58  # a deep pass first looks for a value within this of the last one
MOST_HISTORY = 86  # half of a move's history is added to its score when moves are ordered

# What each part of the search costs a Pico: bot.py has the rate.
NODE_WORK = 13
NETWORK_WORK = 21
INNER_NODE_WORK = 9
VIEWS_WORK = 12
BOARD_WORK = 3
SCORE_WORK = 5
QUEUE_WORK = 3
THREAT_WORK = 3
CLOSE_WORK = 46


class Tables(Struct):
    """All that training learns."""

    network = Weights()
    formula = Formula()


class Node(Struct):
    ply: int
    alpha: int
    beta: int
    key: int
    choice: int  # the best move known
    hint: int  # the hash table's move, which is tried first
    fatal: int  # mask of the boards in which the opponent, given the move, would win the game
    swing: int
    futile: int  # a move that scores no more than this is dropped
    sure: int  # and one that scores this much ends the node
    first: int  # its moves in the queue, the best last
    end: int
    state = State()
    looks = Looks()
    line = UInt8(LINE)


class Search(Searcher):
    solved: int  # whether `value` is the game's result
    _selective: bool  # without it there is no pruning, no reduction and no cutoff by the hash table
    _improved: bool  # a move that this pass searched has raised the root's alpha

    _scorer = Scorer()
    _position = Position()
    _no_line = UInt8(1)
    _nodes = Structs(Node, MAX_PLY + 1)
    _queue = Int32(QUEUE_LENGTH)  # (score << 8) | move
    _noise = UInt16(MOVES)
    _history = Int8(2 * MOVES)  # by move and side: how it has fared of late, anywhere in the tree
    _entries = Int32(HASH_ENTRIES)
    _locks = UInt16(HASH_ENTRIES)
    tables = Tables()

    def set_up(self, count: int, most_boards: bool) -> None:
        """Take the first `count` of `moves` as the game, and forget every earlier search."""
        position, root, formula = self._position, self._nodes[0], self.tables.formula
        position.most_boards = most_boards
        position.shapes = formula.most_boards if most_boards else formula.usual
        position.by_pattern = formula.by_pattern
        position.set_up(root.state, self.moves, count)
        root.looks.set_up(self.tables.network, position, root.state.side)
        root.first = 1
        for ply in range(MAX_PLY + 1):
            self._nodes[ply].ply = ply
        for move in range(MOVES):
            self._noise[move] = self._history[2 * move] = self._history[2 * move + 1] = 0
        for slot in range(HASH_ENTRIES):
            self._entries[slot] = NO_MOVE
        self.positions = self.depth = self.solved = 0

    def misjudge(self, cell: int, error: int) -> None:
        """Take `error` off the value of a first move."""
        self._noise[MOVE_OF[cell]] = error

    def deepen(self, work: int, plies: int, selective: bool, per_slice: int) -> Pausable[None]:
        """Search two plies deeper at a time, until `work` is spent or `plies` are reached."""
        self._start_counting(per_slice)
        if self._find_win_in_one():
            return
        root, position = self._nodes[0], self._position
        cells_left = position.cells_left(root.state.unclosed)
        # The first pass sees every win in two. Its horizon sees one more ply, but only for a line.
        few_boards = position.most_boards and count_bits(root.state.unclosed) <= 3
        depth = min(3, plies) if few_boards else 2
        yield from self._search_root(depth, -WIN, WIN, NO_LIMIT, False)
        while not self._stopped:
            self._adopt()
            self.depth = depth
            if self.solved or cells_left <= min(depth, SOLVABLE):
                if selective:
                    yield from self._solve(cells_left, work)
                return
            if depth == plies:
                return
            depth = min(depth + 2, plies)
            yield from self._aspire(depth, work, selective)
        # Even an unfinished pass tried the best move so far first. But if all that it has tried
        # loses, that says nothing of the other moves.
        if self._improved and root.alpha >= -PROVEN:
            self._adopt()

    def _aspire(self, depth: int, work: int, selective: bool) -> Pausable[None]:
        """Make a pass, which is quicker in a narrow window if the value stays inside it."""
        if depth > 6:
            low, high = self.value - ASPIRATION, self.value + ASPIRATION
            value = yield from self._search_root(depth, low, high, work, selective)
            if self._stopped or low < value < high:
                return
            if value >= high:
                self._adopt()
        yield from self._search_root(depth, -WIN, WIN, work, selective)

    def _find_win_in_one(self) -> bool:
        """The search itself never makes a big line: it sees one coming a ply sooner."""
        state = self._nodes[0].state
        boards = state.allowed & state.own_keystones
        for cell in range(81 if boards else 0):
            board, square = MOVE_OF[cell] >> 4, MOVE_OF[cell] & 15
            playable = boards >> board & self._position.marks[board] >> square & 1
            if playable and self._position.shape_after(state.side, board, square) == WON:
                set_line(self.line, cell, self._no_line)
                self.value, self.depth, self.solved = WIN - 1, 1, True
                return True
        return False

    def _solve(self, cells_left: int, work: int) -> Pausable[None]:
        """The end is in sight, but pruning may hide a better way to it. Look without pruning."""
        depth, alpha, beta = cells_left, -WIN, WIN
        if self.solved:  # the horizon sees one ply further, and a quicker end is two sooner
            depth = WIN - abs(self.value) - 3
            alpha, beta = max(self.value, 0) or -WIN, min(self.value, 0) or WIN
        if depth > 2:
            yield from self._search_root(depth, alpha, beta, work, False)
            if self._stopped:
                return
            if self._nodes[0].alpha > alpha:
                self._adopt()
        self.solved = self.solved or self.value == 0

    def _adopt(self) -> None:
        root = self._nodes[0]
        copy_line(self.line, root.line)
        self.value = min(root.alpha, root.beta)
        self.solved = abs(self.value) > PROVEN

    def _search_root(
        self, depth: int, alpha: int, beta: int, work: int, selective: bool
    ) -> Pausable[int]:
        self._allow(work)
        self._selective, self._improved = selective, False
        return (yield from self._search(self._nodes[0], depth, alpha, beta))

    def _search(self, node: Node, depth: int, alpha: int, beta: int) -> Pausable[int]:
        """The node's value if that lies between `alpha` and `beta`, or else a bound beyond one."""
        if self.work >= self._checkpoint:
            yield from self._check_in()
            if self._stopped:
                return 0
        node.alpha, node.beta = alpha, beta
        if not self._expand(node, depth):
            return node.alpha
        if node.end - node.first == 1 and depth > 2 and self._selective and node.ply:
            depth += 1  # an only move costs no depth

        for at in range(node.end - 1, node.first - 1, -1):
            move = self._queue[at] & 255
            # After the first move, only ask whether a move is better, and at first not deeply.
            scout = at < node.end - 1 and depth > 2
            cut = self._reduction(node, at) if scout and self._selective and node.ply else 0
            alpha = node.alpha
            value = WIN
            if cut:
                value = yield from self._try(node, move, max(depth - 1 - cut, 1), alpha + 1)
            if value > alpha and scout:
                value = yield from self._try(node, move, depth - 1, alpha + 1)
            if value > alpha and (alpha + 1 < beta or not scout):
                value = yield from self._try(node, move, depth - 1, beta)
            if self._stopped:
                return 0
            if value > alpha:
                self._improved |= node.ply == 0
                self._raise_alpha(node, move, min(value, beta), self._nodes[node.ply + 1].line)
                if value >= beta:
                    self._learn_from_cutoff(node, at, depth)
                    break
        self._store(node, depth)
        return node.alpha

    def _try(self, node: Node, move: int, depth: int, beta: int) -> Pausable[int]:
        """Make a move, search what follows, and take it back."""
        marks = self._position.marks[move >> 4]
        value = -(yield from self._search(self._make(node, move), depth, -beta, -node.alpha))
        self._position.put(move >> 4, marks)
        return -WIN if self._stopped else value

    def _make(self, node: Node, move: int) -> Node:
        child, position, side = self._nodes[node.ply + 1], self._position, node.state.side
        shape = position.views[side].shapes[move >> 4]
        position.make(node.state, child.state, move)
        child.looks.follow(node.looks, self.tables.network, position, move, side, shape)
        child.key = node.key ^ KEYS[2 * move + side]
        child.first = node.end + 1
        if not node.ply:
            child.state.worth += self._noise[move]
        if child.state.unclosed != node.state.unclosed:
            self.work += CLOSE_WORK
        return child

    def _raise_alpha(self, node: Node, move: int, value: int, rest: UInt8) -> None:
        node.alpha, node.choice = value, move | RAISED
        if value < node.beta or not node.ply:
            set_line(node.line, CELL_OF[move], rest)

    def _learn_from_cutoff(self, node: Node, at: int, depth: int) -> None:
        """The history of the move `at` rises, and that of each move tried before it falls."""
        goal = MOST_HISTORY
        for tried in range(at, node.end):
            slot = 2 * (self._queue[tried] & 255) + node.state.side
            self._history[slot] += (goal - self._history[slot]) * min(depth, 12) >> 4
            goal = -MOST_HISTORY
        self.work += node.end - at

    def _reduction(self, node: Node, at: int) -> int:
        """The plies that a move loses for coming late, and for scoring below the best or alpha."""
        score, best = self._queue[at] >> 8, self._queue[node.end - 1] >> 8
        if best == WIN:  # the hash table's move, which lost its score
            best = self._queue[node.end - 2] >> 8
        behind = (best - score) * PER_SWING_BELOW_BEST
        behind += max(node.alpha - score, 0) * PER_SWING_BELOW_ALPHA
        cut = behind // node.swing + BY_RANK[node.end - 1 - at]
        if node.alpha + 1 < node.beta:
            cut -= SPARED_ON_MAIN_LINE
        return max(cut, 0) >> 4

    # Generating and scoring moves.

    def _expand(self, node: Node, depth: int) -> bool:
        """Queue the moves that need a search. False if there are none, and alpha is the value."""
        self.work += NODE_WORK + NETWORK_WORK
        node.line[0] = 0
        node.choice = node.hint = NO_MOVE
        node.fatal = self._fatal_boards(node.state)
        if depth > 1 and self._probe(node, depth):
            return False
        self.work += VIEWS_WORK
        self._scorer.look_at(self._position, node.state.side)
        node.end = node.first
        if depth == 1 or node.ply >= MAX_PLY - 1 or node.first > QUEUE_LENGTH - 82:
            node.futile = node.alpha
            self._score_moves(node, True)
            return False
        self._set_margins(node, depth - 1)
        self._queue[node.first - 1] = UNKNOWN << 8  # stops the sorting
        return self._score_moves(node, False) and node.end > node.first

    def _fatal_boards(self, state: State) -> int:
        position, fatal = self._position, 0
        boards = state.other_keystones & state.unclosed
        while boards:
            board = LOWEST[boards]
            boards &= boards - 1
            self.work += THREAT_WORK
            fatal |= position.shapes[position.views[state.side ^ 1].shapes[board]].winnable << board
        return fatal

    def _set_margins(self, node: Node, plies: int) -> None:
        """Futility pruning, and its reverse."""
        scorer = self._scorer
        node.swing = ((scorer.own.lines + scorer.other.lines) >> LINES_SHIFT) + LEAST_SWING
        node.futile, node.sure = -WIN, WIN
        if self._selective and node.ply and -PROVEN < node.alpha < PROVEN:
            node.futile = node.alpha - ((FUTILE_MARGIN + plies * FUTILE_PER_PLY) * node.swing >> 10)
            node.sure = node.beta + ((SURE_MARGIN + plies * SURE_PER_PLY) * node.swing >> 10)

    def _score_moves(self, node: Node, horizon: bool) -> bool:
        """Score every move, and queue those whose score is not their value. False at a cutoff."""
        position, scorer, state = self._position, self._scorer, node.state
        end_is_near = node.fatal or not state.unclosed & (state.unclosed - 1)
        worth = state.worth + node.looks.value()
        boards = state.allowed
        while boards:
            board = LOWEST[boards]
            boards &= boards - 1
            self.work += BOARD_WORK
            scorer.turn_to(board, worth)
            squares = position.marks[board] & ALL
            while squares:
                square = LOWEST[squares]
                squares &= squares - 1
                self.positions += 1
                self.work += SCORE_WORK
                shape = position.shape_after(state.side, board, square)
                result = self._result(node, square, shape) if end_is_near else UNKNOWN
                score = scorer.score(square, shape) if result == UNKNOWN else result
                if score > node.futile:
                    self._take(node, board << 4 | square, score, horizon or result != UNKNOWN)
                    if node.alpha >= node.beta:
                        return False
        return True

    def _result(self, node: Node, square: int, shape: int) -> int:
        """The value of a move that ends the game or lets the opponent end it, or else UNKNOWN."""
        position, board = self._position, self._scorer.board
        fatal = node.fatal
        if not position.shapes[shape ^ 1].winnable:
            fatal &= ~(1 << board)
        if self._scorer.target(square, shape) >= OPEN:
            fatal &= 1 << square
        if fatal:
            return node.ply + 2 - WIN
        if shape >= OPEN or node.state.unclosed != 1 << board:
            return UNKNOWN
        lead = position.most_boards and position.lead_in_boards(node.state.side) + (shape == WON)
        return WIN - 1 - node.ply if lead > 0 else node.ply + 1 - WIN if lead else 0

    def _take(self, node: Node, move: int, score: int, is_value: bool) -> None:
        if is_value:
            if score > node.alpha:
                self._raise_alpha(node, move, score, self._no_line)
        elif score >= node.sure:
            node.alpha = node.beta
        else:
            score += self._history[2 * move + node.state.side] >> 1
            self._enqueue(node, (WIN if move == node.hint else score) << 8 | move)

    def _enqueue(self, node: Node, entry: int) -> None:
        queue, at = self._queue, node.end
        while queue[at - 1] > entry:
            queue[at] = queue[at - 1]
            at -= 1
        queue[at] = entry
        self.work += QUEUE_WORK + node.end - at
        node.end += 1

    # The hash table.

    def _probe(self, node: Node, depth: int) -> bool:
        """Look up the node's best move. True if the table has its value too, which is then alpha.

        Two positions can share a key, so the table is never believed about a win.
        """
        self.work += INNER_NODE_WORK
        key = _hash_key(node)
        slot = key & (HASH_ENTRIES - 1)
        if self._locks[slot] != key >> 12:
            return False
        entry = self._entries[slot]
        node.choice = node.hint = entry & 255
        if not self._selective or not node.ply or entry >> 9 & DEEPEST < depth:
            return False
        if not entry & RAISED:
            return entry >> 15 <= node.alpha and node.alpha > -PROVEN
        if entry >> 15 >= node.beta and node.beta < PROVEN:
            node.alpha = node.beta
        return node.alpha == node.beta

    def _store(self, node: Node, depth: int) -> None:
        key = _hash_key(node)
        slot = key & (HASH_ENTRIES - 1)
        if self._entries[slot] >> 9 & DEEPEST <= depth + KEEP_DEEPER:
            self._entries[slot] = node.alpha << 15 | depth << 9 | node.choice
            self._locks[slot] = key >> 12


def _hash_key(node: Node) -> int:
    return node.key ^ node.state.allowed * 40503


KERNEL = Search
