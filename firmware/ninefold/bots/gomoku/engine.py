"""One search: lays the position out, and runs the kernel in deeper and deeper passes."""

from array import array

from ...compat import const, ptr8, ptr32
from . import board, kernel, ladder, moves
from .kernel import DECIDED, EVEN, HORIZON, PAUSE, PLY, VALUE, WON, WORK
from .memory import Memory
from .weights import WEIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..search import Search

_WORK_PER_EFFORT = const(25)
_STONES_A_SLICE = const(30)
_MOST_PLIES = const(27)  # whose depth fits a hash entry
_FOURS_ONLY = const(14)  # a depth so far beyond the horizon that no other move is tried
_NO_LIMIT = const(1 << 29)
_OVERRUN = const(100_000)  # where both sides have many fours, even one pass can take hours
_MOST_FOURS = const(6)  # beyond the horizon


class Engine:
    """An arena keeps the tables of the first `weights` that it is used with."""

    def __init__(self, search: "Search", weights: bytes = WEIGHTS) -> None:
        self._search = search
        self._room = weights[-1]  # the urge for each five that fits through a cell
        self._kept = search.arena.holds == "gomoku"  # an earlier search left the tables standing
        self.memory = Memory(search.arena, weights)
        self.job = array("i", [0] * (kernel.SELECTIVE + 1))
        self._registers = ptr32(self.job)  # the same, for viper
        self._key = 0  # of the root, which also seeds the noise
        self._frame = 0  # at which the kernel carries on, or -1 when a pass is over
        self.top = 0  # the highest rung of the ladder
        self.options: "list[int]" = []  # the cells on it
        self.is_dead = False  # neither side can make five any more
        self.solved = False  # the search followed every line to its end

    def set_up(self) -> "Iterator[None]":
        """Read the position, and answer with the ladder's move."""
        search, memory = self._search, self.memory
        if not self._kept:
            yield from memory.fill()
        search.arena.holds = "gomoku"
        yield from self._make()
        yield
        self.is_dead = not moves.weigh_room(memory.habits, memory.board, self._room)
        rungs = memory.rungs
        top = self.top = ladder.climb(ptr8(rungs), memory.ranks, memory.board)
        self.options = [cell for cell in search.legal if rungs[cell] == top]
        search.move = search.dice.choice(self.options)
        search.positions = 1
        if top == ladder.OWN_FOUR:
            search.value = EVEN - 1
        elif top == ladder.OWN_OPEN_THREE:
            search.value = EVEN - 3
        elif top == ladder.OTHER_FOUR and len(self.options) > 1:
            search.value = 2 - EVEN

    def run(
        self,
        work: int,
        plies: int = _MOST_PLIES,
        fours: int = 8,
        noise: int = 0,
        forks: bool = True,
        bold: int = 0,
        selective: bool = True,
    ) -> "Iterator[None]":
        """Improve on the ladder's move, and set `value`: EVEN - n for a five n plies away.

        It looks `fours` in a row beyond `plies`, and errs by up to `noise` 256ths of a logit. With
        `forks` it knows a win by two threats on sight, and `bold` makes it play for a win. It
        overruns `work` only a little, and only until it has some value.
        """
        search, job = self._search, self.job
        if search.value or self.is_dead:
            return
        yield
        kernel.forget(self.memory.hashes)
        job[kernel.MOVE] = search.move if self.top == ladder.OTHER_FOUR else kernel.NO_MOVE
        job[kernel.NOISE] = noise
        job[kernel.BOLD] = bold
        job[kernel.SELECTIVE] = selective
        job[kernel.FORKS] = forks
        self._key = (search.dice.below(30000) << 15) | search.dice.below(30000)

        # 1. Look only for wins by continuous fours, short ones first: no other value beats alpha.
        for count in (1, 4, 8):
            if count <= fours and not job[VALUE]:
                self._begin(_FOURS_ONLY, WON - 2 * count - 2)
                # A win in two is never missed.
                while self._step(work // 4 if count > 1 else _NO_LIMIT):
                    yield
                if self._frame >= 0:  # the pass left its own stones on the board
                    yield from self._make()
                    break

        # 2. Deepen. A five is seen three plies before it is made, and only a sooner one is better.
        job[kernel.FLOOR] = HORIZON - min(fours, _MOST_FOURS)
        depth, limit = PLY, max(work, job[WORK] + 1)
        while depth // PLY + 4 <= EVEN - abs(search.value):
            self._begin(HORIZON + depth, job[VALUE] if job[VALUE] > WON - DECIDED else 0)
            while self._step(limit):
                yield
                if not search.depth and job[WORK] >= limit and job[VALUE] < DECIDED:
                    limit = min(job[WORK] + 1000, work + _OVERRUN)
            if self._frame >= 0:
                return
            search.depth = depth // PLY
            if search.depth == min(plies, len(search.legal)):
                self.solved = not selective and search.depth == len(search.legal)
                return
            depth += PLY // 2

    def _begin(self, depth: int, alpha: int) -> None:
        kernel.begin(self.memory.frames, depth, alpha, self._key)
        self._frame = 0

    def _step(self, budget: int) -> bool:
        """Go on with the pass for a slice. False if it was over, or the `budget` of work spent."""
        search, m, job = self._search, self.memory, self.job
        if self._frame >= 0 and job[WORK] < budget:
            job[PAUSE] = min(job[WORK] + search.effort * _WORK_PER_EFFORT, budget)
            self._frame = kernel.run(
                m.frames, self._frame, self._registers, m.hashes, m.keys, m.moves, m.urges,
                m.habits, m.board, m.changes, m.crossings, m.prospects, m.features, m.kinds,
                m.addends, m.kind_threats, m.neurons,
            )  # fmt: skip
            return True

        # An unfinished pass counts too, since it began with the best move of the one before. But
        # if all that it has tried loses, the move in hand may not.
        search.positions = job[kernel.POSITIONS]
        if job[VALUE] >= DECIDED or (job[VALUE] and self._frame < 0):
            search.move, search.value = job[kernel.MOVE], job[VALUE] - EVEN
        elif job[VALUE] and search.value > DECIDED - EVEN:
            search.move = job[kernel.MOVE]
        return False

    def _make(self) -> "Iterator[None]":
        """Lay the game's stones on an empty board."""
        m, cells = self.memory, self._search.moves
        board.clear(m.board, m.frames, m.features, m.addends)
        for start in range(0, len(cells), _STONES_A_SLICE):
            yield
            stones = cells[start : start + _STONES_A_SLICE]
            board.lay(
                ptr8(stones), len(stones), (len(cells) - start) % 2, m.frames, m.board, m.changes,
                m.crossings, m.prospects, m.features, m.kinds, m.addends, m.kind_threats,
            )  # fmt: skip
