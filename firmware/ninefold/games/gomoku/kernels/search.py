"""Gomoku's search: iterative deepening over a principal-variation search that follows threats.

A four leaves one reply and an open three a few, so threats and their answers cost little depth and
wins by threes are seen furthest. Beyond the horizon a player either stands pat or makes a four. The
player to move never has a four, since each is blocked at once.

Pruning may overlook a win but never invents one: a position counts as lost only once every move
that could help has been tried.
"""

from ....engine.kernels.searcher import LINE, NO_LIMIT, Searcher, copy_line, random_pairs, set_line
from ....engine.kernels.subset import Pausable, Struct, Structs, UInt8
from ....engine.search import PROVEN, WIN
from .ladder import OTHER_FOUR, OWN_FOUR, OWN_OPEN_THREE, climb
from .network import Network, Weights
from .ordering import ATTACKS, DEFENCES, EVERY, FOURS, MOVES_FULL, PROSPECTS, Ordering, Priors
from .patterns import ATTACK_COUNT, FOUR_COUNT, HAS_DOUBLE_FOUR, HAS_FIVE, HAS_FORK
from .position import CHANGES_FULL, SPOTS, TAKEN, Position, State

LAST_PLY = 31
NO_MOVE = 127
UNKNOWN = -WIN  # less than any value

# Beside the sorts of list in ordering.py:
NO_LIST = 5
IF_LOST = 6  # EVERY, should no move so far hold

# Depth, and what a move costs of it. A block is free, and so is a four against a double four.
PLY = 4
HALF_PLY = 2  # for a four, or for a defence against a double four
HORIZON = 16  # no plies are left. From here on a move costs 1
UNANSWERED = HORIZON - 2  # from here on, not even a double four is defended against
FOURS_IN_A_ROW = (1, 4, 8)  # in the searches for a win by fours alone

HASH_ENTRIES = 2048
AT_MOST = 128
KEYS = tuple(high << 15 | low for low, high in random_pairs(SPOTS, 1234, 5678))

# Pruning, tuned together by SPSA on paired games.
FALL = 8  # how far a value may lie below the evaluation, for each unit of depth left
RISE = 4  # and how far above it
QUIET_GAIN = 68  # what the most promising quiet move may add to that
NEAR = 4  # each 2 ** NEAR below the window costs a unit of depth, and each twice that above it
NO_HINT = 4  # the depth that a deep position loses if the hash table has no move for it
SPARED_ON_MAIN_LINE = 2  # of a late move's reduction
# The most moves that are tried, once one of them holds:
ROOT_WIDTH = 14
WIDTH = 9
FORCING_WIDTH = 3  # among fours, and among defences against a double four
DEEP = HORIZON + 2 * PLY  # above this depth, the root keeps to its width
WIDE = HORIZON + 3 * PLY  # above this depth, cells with no prospect are listed too

# What each part of the search costs a Pico, in units of 21 cycles.
NODE_WORK = 60
LIST_WORK = 86  # and 3 for each move on it
EVALUATION_WORK = 43
CHANGE_WORK = 6  # for each that assessing a stone lists
MAKE_WORK = 12  # and 1.5 for each change, with taking it back
OVERRUN = 100_000  # for a first pass: where both sides have many fours, it could take hours


class Tables(Struct):
    """All that training learns."""

    weights = Weights()
    priors = Priors()


class Entry(Struct):
    key: int
    # (value << 15) | (depth << 8) | AT_MOST | choice. With a choice, the value is a lower bound.
    facts: int


class Node(Struct):
    ply: int
    key: int
    depth: int
    alpha: int
    beta: int
    evaluation: int
    best: int  # the highest value so far
    choice: int  # the move that raised alpha
    hint: int  # the move to try before any list is made
    sort: int  # of the next list to make
    tried: int
    start: int  # its part of the list of moves
    next: int
    end: int
    top: int  # the highest priority there
    slack: int  # how far below that the move in hand is
    state = State()
    line = UInt8(LINE)

    def is_calm(self) -> bool:
        """Whether the mover may choose freely among quiet moves."""
        return self.depth > HORIZON and self.state.other.threats < HAS_DOUBLE_FOUR


class Search(Searcher):
    rung: int  # the highest of the ladder
    must_block: bool
    solved: bool  # no five fits any more, or every line was followed to its end
    _noise: int  # the largest error in an evaluation
    _forks: bool  # a fork is taken for a win, if the opponent has no four to make
    _contempt: int  # 16ths of the root player's chances and life that count extra for them
    _selective: bool  # without it, every move is tried to its full depth
    _floor: int  # the depth at which attacks are no longer tried. 0 tries every four
    _root_move: int  # the best so far, to be tried first; while that loses, the move in hand
    _root_value: int
    _overrun_limit: int
    _empty_cells: int

    _network = Network()
    _position = Position()
    _ordering = Ordering()
    _nodes = Structs(Node, LAST_PLY + 1)
    _rungs = UInt8(81)
    _root_line = UInt8(LINE)
    _no_line = UInt8(1)
    choices = UInt8(81)  # the cells on the highest rung
    _entries = Structs(Entry, HASH_ENTRIES)
    tables = Tables()

    def set_up(self, count: int) -> int:
        """Take the first `count` of `moves` as the game, and return the number of `choices`."""
        self._lay_stones(count)
        self._empty_cells = 81 - count
        self.solved = not self._ordering.set_up(self._position)
        self.rung = climb(self._position, self._rungs)
        self.must_block = self.rung == OTHER_FOUR
        choices = 0
        for cell in range(81):
            if self._rungs[cell] == self.rung and self._position.board[2 * cell] != TAKEN:
                self.choices[choices] = cell
                choices += 1
        self.value = self.depth = self.positions = 0
        if self.rung == OWN_FOUR:
            self.value = WIN - 1
        elif self.rung == OWN_OPEN_THREE:
            self.value = WIN - 3
        elif self.must_block and choices > 1:
            self.value = 2 - WIN
        return choices

    def set_style(self, key: int, noise: int, forks: bool, contempt: int, selective: bool) -> None:
        """The root's hash `key` also seeds the noise."""
        self._nodes[0].key = key
        self._noise, self._forks = noise, forks
        self._contempt, self._selective = contempt, selective

    def deepen(
        self, move: int, work: int, plies: int, fours: int, per_slice: int
    ) -> Pausable[None]:
        """Improve on the ladder's `move`, half a ply deeper at a time."""
        self._start_counting(per_slice)
        for entry in self._entries:
            entry.key = 0
        set_line(self.line, move, self._no_line)
        self._root_move, self._root_value = move if self.must_block else NO_MOVE, UNKNOWN
        yield from self._find_fours(fours, work >> 2)

        self._floor = HORIZON - fours
        self._allow(max(work, self.work + 1))
        self._overrun_limit = work + OVERRUN
        depth = PLY
        # A five is seen three plies before it is made, and only a sooner one is better.
        while depth // PLY + 4 <= WIN - abs(self.value):
            alpha = self._root_value if self._root_value > PROVEN else -WIN
            yield from self._search_root(HORIZON + depth, alpha)
            if self._stopped:
                return
            self.depth = depth // PLY
            if self.depth == min(plies, self._empty_cells):
                self.solved = not self._selective and self.depth == self._empty_cells
                return
            depth += HALF_PLY

    def _lay_stones(self, count: int) -> None:
        position = self._position
        position.weights, self._ordering.priors = self.tables.weights, self.tables.priors
        for ply in range(LAST_PLY + 1):
            self._nodes[ply].ply = ply
        position.clear(self._nodes[count & 1].state, count & 1)
        for ply in range(count):  # two nodes take turns, so that the last stone lands in the root
            side = (count - ply) & 1
            after = self._nodes[side ^ 1].state
            position.assess(self._nodes[side].state, after, 2 * self.moves[ply] + side)
            position.toggle(after)
            after.end_change = 0

    def _find_fours(self, most: int, work: int) -> Pausable[None]:
        """Look only for wins by continuous fours, short ones first: no other value beats alpha."""
        self._floor = self._overrun_limit = 0
        for count in FOURS_IN_A_ROW:
            if count <= max(most, 1) and self._root_value == UNKNOWN:
                self._allow(work if count > 1 else NO_LIMIT)  # a win in two is never missed
                yield from self._search_root(UNANSWERED, WIN - 2 * count - 2)
                if self._stopped:
                    return

    def _search_root(self, depth: int, alpha: int) -> Pausable[None]:
        """Make a pass. An unfinished one counts too, since it began with the best move so far.

        But if all that it has tried loses, the move in hand may not.
        """
        root = self._nodes[0]
        root.depth, root.alpha, root.beta = depth, alpha, WIN
        yield from self._search(root)
        if self._root_value == UNKNOWN:
            return
        if self._root_value >= -PROVEN or not self._stopped:
            copy_line(self.line, self._root_line)
            self._root_move, self.value = self.line[1], self._root_value
        elif self.value > -PROVEN:
            set_line(self.line, self._root_move, self._no_line)

    def _search(self, node: Node) -> Pausable[int]:
        """The node's value if that lies between its alpha and beta, or else a bound beyond one."""
        if self.work >= self._checkpoint:
            self._overrun()
            yield from self._check_in()
            if self._stopped:
                return 0
        if not self._expand(node):
            return node.best

        self._position.toggle(node.state)
        self.work += MAKE_WORK + (3 * (node.state.end_change - node.state.first_change) >> 1)
        child = self._nodes[node.ply + 1]
        cell = self._next_move(node)
        while cell != NO_MOVE:
            scouted = self._prepare(node, child, cell, True)
            value = -(yield from self._search(child))
            if scouted and value > node.alpha and not self._stopped:
                self._prepare(node, child, cell, False)
                value = -(yield from self._search(child))
            if self._stopped:
                break
            self._record(node, cell, value, child.line)
            cell = self._next_move(node)
        self._position.toggle(node.state)
        if node.state.other.threats < HAS_FIVE and not self._stopped:
            self._store(node)
        return node.best

    def _overrun(self) -> None:
        """The first pass may go a little past its limit, until it has a move that holds."""
        wanting = not self.depth and self._root_value < -PROVEN
        if wanting and self._limit <= self.work < self._overrun_limit:
            self._allow(min(self.work + 1000, self._overrun_limit))

    def _record(self, node: Node, cell: int, value: int, rest: UInt8) -> None:
        """Take account of a move's value."""
        spot = 2 * cell + (node.ply & 1)
        node.best = max(node.best, value)
        if value > node.alpha:
            node.alpha, node.choice = value, cell
            if value < node.beta:
                set_line(node.line, cell, rest)
            if not node.ply:
                self._root_move, self._root_value = cell, value
                copy_line(self._root_line, node.line)
            self._ordering.counters[node.state.last] = spot
            if node.is_calm():
                self._ordering.reward(spot)
        elif node.is_calm():
            self._ordering.punish(spot)

    # Entering a node.

    def _expand(self, node: Node) -> bool:
        """Decide which moves to try. False if there are none, and `best` is the node's value."""
        self.work += NODE_WORK
        self.positions += 1
        node.line[0] = 0
        node.best = self._result(node)
        if node.best != UNKNOWN:
            return False
        node.best = node.ply + 4 - WIN  # the quickest loss but for a double four
        if node.best >= node.beta:
            return False
        full = node.ply == LAST_PLY or node.start > MOVES_FULL
        full = full or node.state.end_change > CHANGES_FULL
        must_defend = HAS_DOUBLE_FOUR if node.depth > UNANSWERED else HAS_FIVE
        wanted = full or node.state.other.threats < must_defend
        node.evaluation = self._evaluate(node) if wanted else 0
        if full:
            node.best = node.evaluation
            return False

        node.hint = NO_MOVE if node.ply else self._root_move
        node.sort = self._choose_sort(node)
        if node.ply and node.sort != NO_LIST and self._probe(node):
            return False
        if node.sort >= FOURS and node.sort != NO_LIST:
            node.alpha = max(node.alpha, node.evaluation)  # standing pat
        node.choice, node.tried, node.top = NO_MOVE, 0, 0
        node.next = node.end = node.start
        if node.hint != NO_MOVE:
            self._ordering.moves[node.end] = node.hint
            node.end += 1
        return node.sort != NO_LIST or node.hint != NO_MOVE

    def _result(self, node: Node) -> int:
        """A win or a loss that the counts of threats show without a search, or else UNKNOWN."""
        own, other, ply = node.state.own.threats, node.state.other.threats, node.ply
        if other >= 2 * HAS_FIVE:
            return ply + 2 - WIN
        if not ply:
            return UNKNOWN
        if node.alpha >= WIN - 3 - ply or (own >= HAS_DOUBLE_FOUR and other < HAS_FIVE):
            return WIN - 3 - ply  # or, in the first case, a bound: no win can be quicker
        if own >= HAS_FORK and not other & FOUR_COUNT and self._forks:
            return WIN - 5 - ply
        return UNKNOWN

    def _evaluate(self, node: Node) -> int:
        self.work += EVALUATION_WORK
        state, contempt = node.state, self._contempt
        hope, fear = 16 + (0 if node.ply & 1 else contempt), 16 + (contempt if node.ply & 1 else 0)
        weights = self.tables.weights
        value = self._network.evaluate(weights, state.own.sums, state.other.sums, hope, fear)
        value += (-state.life if node.ply & 1 else state.life) * contempt >> 4
        return value + ((node.key & 1023) * self._noise >> 10)

    def _choose_sort(self, node: Node) -> int:
        """The first list of moves. With NO_LIST, the mover blocks or accepts the evaluation."""
        other, depth, evaluation = node.state.other.threats, node.depth, node.evaluation
        if other >= HAS_FIVE:
            node.hint = node.state.block if node.ply else node.hint
            return NO_LIST
        if other >= HAS_DOUBLE_FOUR and depth > UNANSWERED:
            return DEFENCES
        if depth <= HORIZON:  # quiescence
            node.best = evaluation
            fours = node.state.own.threats & (ATTACK_COUNT if self._floor else FOUR_COUNT)
            if fours and evaluation < node.beta and depth > self._floor:
                return ATTACKS if self._floor else FOURS
            return NO_LIST
        if not self._selective:
            return EVERY
        safe = other < HAS_FORK and node.beta > -PROVEN
        if safe and evaluation - (depth - HORIZON) * FALL >= node.beta:  # reverse futility
            node.best = evaluation
            return NO_LIST
        if node.beta == node.alpha + 1 and node.alpha > -PROVEN and node.beta < PROVEN:
            distance = max((evaluation - node.beta) >> 1, node.alpha - evaluation)
            node.depth = max(depth - (distance >> NEAR), HORIZON + 1)
        return PROSPECTS if node.ply and depth <= WIDE else EVERY

    # Going through a node's moves.

    def _next_move(self, node: Node) -> int:
        """The most promising move that is left, or NO_MOVE if none has a chance."""
        choosy = node.best >= -PROVEN and self._selective
        while node.best < node.beta:
            if node.next < node.end:
                cell = self._take_best(node)
                if choosy and self._is_futile(node):
                    break
                if cell != node.hint or not node.tried:
                    return cell
            elif node.sort == NO_LIST or (node.sort == IF_LOST and choosy):
                break
            else:
                self._generate(node)
        return NO_MOVE

    def _take_best(self, node: Node) -> int:
        self.work += (node.end - node.next) >> 1
        move = self._ordering.take_best(node.next, node.end)
        node.next += 1
        node.top = max(node.top, move >> 7)
        node.slack = node.top - (move >> 7)
        return move & 127

    def _is_futile(self, node: Node) -> bool:
        """Futility and late move pruning, of the move in hand and so of all after it."""
        if not node.ply:
            return node.depth > DEEP and node.tried >= ROOT_WIDTH
        if not node.is_calm():
            return node.tried >= FORCING_WIDTH and self._floor > 0
        hope = node.evaluation + QUIET_GAIN + (node.depth - HORIZON) * RISE
        return hope - node.slack <= node.alpha or node.tried >= WIDTH

    def _generate(self, node: Node) -> None:
        """Make the next list. If all the likely moves lose, the unlikely ones get a turn."""
        sort = EVERY if node.sort == IF_LOST else node.sort
        node.next = node.start
        node.end = self._ordering.generate(
            self._position.board, node.state, sort, node.evaluation, node.start
        )
        self.work += LIST_WORK + 3 * (node.end - node.start)
        if node.end == node.start and sort == EVERY:  # the board is full
            node.best = 0
        node.sort = IF_LOST if sort == PROSPECTS else NO_LIST

    def _prepare(self, node: Node, child: Node, cell: int, may_scout: bool) -> bool:
        """Set `child` up as the position after a move. True if it gets less than a full search."""
        if not node.ply and UNKNOWN < self._root_value < -PROVEN:
            self._root_move = cell
        spot = 2 * cell + (node.ply & 1)
        self._position.assess(node.state, child.state, spot)
        self.work += CHANGE_WORK * (child.state.end_change - child.state.first_change)
        child.key, child.start = node.key ^ KEYS[spot], node.end
        child.alpha, child.beta = -node.beta, -node.alpha
        made = child.state.other.threats
        cost = _cost(node, made)
        child.depth = node.depth - cost if cost < HALF_PLY else max(node.depth - cost, HORIZON)
        node.tried += 1
        if node.tried == 1 or cost < HALF_PLY or not may_scout:
            return False
        # After the first move, only ask whether a move is better, and at first not deeply.
        child.alpha = child.beta - 1
        reduction = _reduction(node, made) if self._selective and child.depth > HORIZON else 0
        child.depth = max(child.depth - reduction, HORIZON)
        return reduction > 0 or node.alpha + 1 < node.beta

    # The hash table.

    def _entry(self, node: Node) -> Entry:
        return self._entries[((node.key >> 10) + node.state.own.sums.first) & (HASH_ENTRIES - 1)]

    def _probe(self, node: Node) -> bool:
        """Look up the move to try first. True if the table has the value, which is then `best`."""
        entry = self._entry(node)
        if entry.key == node.key:
            value, choice = entry.facts >> 15, entry.facts & 127
            spare = (entry.facts >> 8 & 127) - node.depth
            high = choice != NO_MOVE and value >= node.beta
            low = entry.facts & AT_MOST and value <= node.alpha
            if (high or low) and (spare == 0 or (spare > 0 and self._selective)):
                node.best = value
                return True
            playable = choice != NO_MOVE and self._position.board[2 * choice] != TAKEN
            if playable and node.sort <= DEFENCES:
                node.hint = choice
        if node.hint == NO_MOVE and node.depth > DEEP and self._selective:
            node.depth -= NO_HINT
        return False

    def _store(self, node: Node) -> None:
        entry, bound = self._entry(node), AT_MOST if node.best < node.beta else 0
        entry.key, entry.facts = node.key, node.best << 15 | node.depth << 8 | bound | node.choice


def _cost(node: Node, made: int) -> int:
    """The depth that a move takes, which leaves its maker with the threats `made`."""
    other = node.state.other.threats
    counters = made >= HAS_FIVE and other >= HAS_DOUBLE_FOUR and node.depth > UNANSWERED
    if other >= HAS_FIVE or counters:
        return 0
    if node.depth <= HORIZON:
        return 1
    return PLY if node.is_calm() and made < HAS_FIVE else HALF_PLY


def _reduction(node: Node, made: int) -> int:
    """The depth that a late move loses on top of its cost."""
    if not node.is_calm():
        return node.slack >> 3 if made < HAS_FIVE else 0
    if made < HAS_DOUBLE_FOUR:
        spared = SPARED_ON_MAIN_LINE if node.alpha + 1 < node.beta else 0
        return max((7 * (node.tried - 1) >> 4) - spared, 0)
    return node.slack >> 2 if made >= HAS_FIVE else node.slack >> 3


KERNEL = Search
