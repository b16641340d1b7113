"""Deepens the kernel's search until a budget is spent."""

from array import array

from ...compat import const, ptr16, ptr32
from ...games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from . import kernel as k
from .position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from ..search import Search

_WORK_PER_EFFORT = const(30)  # for a full slice of 4 ms
_AMPLE = const(1 << 29)
_SOLVABLE = const(18)  # cells left; with more, a search without pruning would seldom end


class Engine:
    """One search. `value` is in 256ths of a logit, or `WIN` less the plies to a proven end."""

    WIN = k.EVEN

    def __init__(self, search: "Search", table: bytes, selective: bool = True) -> None:
        self._search = search
        self._table = table
        self._selective = selective
        self._spent = 0
        self._drawn = False

    @property
    def solved(self) -> bool:
        """Whether `value` is the game's result. Pruning can hide a win, but cannot invent one."""
        return self._drawn or self.WIN - abs(self._search.value) < k.DECIDED

    def run(self, budget: int, deepest: int = k.DEEPEST, noise: int = 0) -> "Iterator[None]":
        """Answer the search, two plies deep at least. Each move is misjudged by up to `noise`."""
        search = self._search
        yield
        self._position = position = Position(search, self._table)
        yield
        move = position.winning_move(search.legal)
        if move is not None:
            search.move, search.value, search.depth = move, self.WIN - 1, 1
            return
        yield from self._prepare(noise)

        # The first pass sees every win in two. Its horizon sees one more ply, but only for a line.
        depth = min(3, deepest) if search.most_boards and position.open_boards <= 3 else 2
        finished = yield from self._explore(depth, 0, k.TOP_VALUE, _AMPLE, False)
        while finished:
            self._adopt()
            search.depth = depth
            if self.solved or position.cells_left <= min(depth, _SOLVABLE):
                if self._selective:
                    yield from self._settle(budget)
                return
            if depth == deepest:
                return
            depth = min(depth + 2, deepest)
            finished = yield from self._explore(depth, 0, k.TOP_VALUE, budget, self._selective)
        # Even an unfinished pass tried the best move so far first. But if all that it has tried
        # loses, that says nothing of the other moves.
        if self._registers[k.ROOT_VALUE] >= k.DECIDED:
            self._adopt()

    def _prepare(self, noise: int) -> "Iterator[None]":
        search = self._search
        errors = array("H", bytes(2 * k.MOVES))
        for count, cell in enumerate(search.legal if noise else ()):
            errors[(BOARD_OF[cell] << 4) | SQUARE_OF[cell]] = search.dice.below(noise + 1)
            if count % 16 == 15:
                yield
        stack, queue, entries, locks, keys = search.arena.carve(
            4 * k.FRAME * k.MAX_PLY,
            4 * k.QUEUE_LENGTH,
            4 * k.HASH_ENTRIES,
            2 * k.HASH_ENTRIES,
            4 * 2 * k.MOVES,
        )
        k.forget(ptr32(entries), k.HASH_ENTRIES, ptr32(keys), ptr32(queue))
        self._memory: "Any" = (
            errors, ptr32(stack), ptr32(queue), ptr32(entries), ptr16(locks), ptr32(keys),
        )  # fmt: skip
        self._registers: "Any" = array("i", bytes(4 * k.REGISTERS))
        self._registers[k.MOST_BOARDS] = search.most_boards

    def _settle(self, budget: int) -> "Iterator[None]":
        """The end is in sight, but pruning may hide a better way to it. Look without pruning."""
        search = self._search
        value = search.value + k.EVEN
        if not self.solved:
            depth, alpha, beta = self._position.cells_left, 0, k.TOP_VALUE
        elif search.value > 0:  # the horizon sees one ply further, and a quicker end is two sooner
            depth, alpha, beta = k.TOP_VALUE - value - 3, value, k.TOP_VALUE
        else:
            depth, alpha, beta = value - 3, 0, value
        if depth > 2:
            if not (yield from self._explore(depth, alpha, beta, budget, False)):
                return
            if self._registers[k.ROOT_VALUE] > alpha:
                self._adopt()
                search.value = min(search.value, beta - k.EVEN)
        self._drawn = search.value == 0

    def _explore(
        self, depth: int, alpha: int, beta: int, budget: int, selective: bool
    ) -> "Generator[None, None, bool]":
        """Search from the root, a slice at a time. False if the work reaches `budget` first."""
        search, registers = self._search, self._registers
        registers[k.DEPTH], registers[k.ALPHA], registers[k.BETA] = depth, alpha, beta
        registers[k.SELECTIVE] = selective
        for register, content in self._position.registers:
            registers[register] = content
        # Spelled out in the call, since `*` would allocate in every slice.
        marks_of, shape_of, x_view, o_view = self._position.arrays
        errors, stack, queue, entries, locks, keys = self._memory
        shapes, winnable, chance, sent, tempo, stake, worth = self._position.tables
        finished = False
        while not finished and self._spent < budget:
            yield
            limit = min(self._spent + search.effort * _WORK_PER_EFFORT, budget)
            finished = k.advance(
                x_view, 0, limit, registers,
                marks_of, shape_of, x_view, o_view, errors,
                stack, queue, entries, locks, keys,
                shapes, winnable, chance, sent, tempo, stake, worth,
            )  # fmt: skip
            search.positions = registers[k.SCORED]
            self._spent = registers[k.WORK] + search.positions * k.SCORE_WORK
        return finished

    def _adopt(self) -> None:
        move = self._registers[k.ROOT_MOVE]
        self._search.move = CELLS_OF[move >> 4][move & 15]
        self._search.value = self._registers[k.ROOT_VALUE] - k.EVEN
