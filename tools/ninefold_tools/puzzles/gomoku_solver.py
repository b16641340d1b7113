"""Solves Gomoku's wins by fours exactly.

A side's stones are the bits of a number, with ten to a row so that no line wraps round.
"""

from collections.abc import Iterator
from functools import lru_cache

from ninefold.games.game import Game

from .proof import NEVER, Line, Solver, require

Position = tuple[int, int]  # the attacker's stones, and the defender's

BITS = [1 << cell + cell // 9 for cell in range(81)]
BOARD = sum(BITS)


def cells_in(stones: int) -> list[int]:
    cells = []
    while stones:
        place = (stones & -stones).bit_length() - 1
        cells.append(place - place // 10)
        stones &= stones - 1
    return cells


def sides(moves: list[int]) -> Position:
    """The stones of the player to move, and the other's."""
    return sum(BITS[move] for move in moves[-2::-2]), sum(BITS[move] for move in moves[::-2])


@lru_cache(1 << 16)
def spans(own: int, other: int) -> list[int]:
    """By n: all cells of the places for a five that hold n own stones or more, and no others."""
    room, found = BOARD & ~other, [0] * 6
    for step in (1, 9, 10, 11):
        starts, one, two, three, four, five = room, 0, 0, 0, 0, 0
        for shift in range(0, 5 * step, step):
            stones = own >> shift
            starts &= room >> shift
            five |= four & stones
            four |= three & stones
            three |= two & stones
            two |= one & stones
            one |= stones
        for count, where in enumerate((starts, one, two, three, four, five)):
            if where := where & starts:
                where |= where << step
                found[count] |= where | where << 2 * step | where << 3 * step
    return found


def fives(own: int, other: int) -> list[int]:
    """The moves that make five. This is asked most often, so it does without `spans`."""
    found = 0
    for step in (1, 9, 10, 11):
        ahead, behind = own >> step, own << step
        two_ahead, two_behind = ahead & ahead >> step, behind & behind << step
        found |= two_ahead & (two_behind | ahead >> 2 * step & (behind | ahead >> 3 * step))
        found |= two_behind & behind << 2 * step & (ahead | behind << 3 * step)
    return cells_in(found & BOARD & ~own & ~other)


def fours(own: int, other: int) -> list[int]:
    return cells_in(spans(own, other)[3] & ~own)


def _most_telling_first(cells: list[int], own: int, other: int) -> list[int]:
    _, _, twos, threes, _, _ = spans(own, other)
    return sorted(cells, key=lambda cell: (not BITS[cell] & threes, not BITS[cell] & twos))


class GomokuSolver(Solver[Position]):
    """Any move may be tried, but each later one of the attacker's has to make a four."""

    def __init__(self, patience: int) -> None:
        self.patience = patience
        self._known: dict[Position, int] = {}

    def position(self, game: Game) -> Position:
        return sides(game.moves)

    def attacks(self, position: Position) -> Iterator[tuple[int, Position]]:
        own, other = position
        moves = _most_telling_first(cells_in(BOARD & ~own & ~other), own, other)
        return ((move, (own | BITS[move], other)) for move in moves)

    def wins_in(self, position: Position, moves: int) -> bool:
        return self.needed(position) <= moves

    def needed(self, position: Position) -> int:
        if position not in self._known:
            self.spend()
            own, other = position
            if fives(own, other):
                return 1
            tries = (self._after_four(own | BITS[move], other) for move in fours(own, other))
            self._known[position] = min(1 + min(tries, default=NEVER), NEVER)
        return self._known[position]

    def _after_four(self, own: int, other: int) -> int:
        block, *more = fives(own, other)
        if fives(other, own):
            return NEVER
        return 1 if more else self.needed((own, other | BITS[block]))

    def defence(self, position: Position) -> tuple[int, Line, Position]:
        own, other = position
        if spans(own, other)[5]:
            return 0, (), position
        for reply in fives(other, own):
            return NEVER, (reply,), (own, other | BITS[reply])
        for reply in fives(own, other):
            after = own, other | BITS[reply]
            return self.needed(after), (reply,), after
        return self._quiet_defence(own, other)

    def _quiet_defence(self, own: int, other: int) -> tuple[int, Line, Position]:
        """Against a move that makes no four. A four in reply is tried last."""
        empty, checks = BOARD & ~own & ~other, spans(other, own)[3]
        quiet = empty & ~checks
        longest: tuple[int, Line, Position] = 0, (), (own, other)
        for reply in _most_telling_first(cells_in(quiet), own, other):
            if BITS[reply] & quiet:
                after = own, other | BITS[reply]
                needed = self.needed(after)
                if needed == NEVER:
                    return NEVER, (reply,), after
                if needed > longest[0]:
                    longest = needed, (reply,), after
                quiet &= self._zone(after, other)
        for reply in cells_in(empty & checks):
            after = own, other | BITS[reply]
            if self.needed(after) == NEVER:  # unless it only puts off the end
                block, *more = fives(after[1], own)
                if more or self.defence((own | BITS[block], after[1]))[0] == NEVER:
                    return NEVER, (reply,), after
        require(longest[0])
        return longest

    def _zone(self, won: Position, before: int) -> int:
        """Where a stone, added to the defender's `before`, could spoil the quickest line of `won`.

        It would have to lie on that line, or make a four with the defender's blocks.
        """
        own, other = won
        while needed := self.needed((own, other)) - 1:
            own, other = self.defence(self.quickest((own, other), needed + 1)[1])[2]
        blocks = other & ~won[1]
        return own | blocks | spans(own, other)[4] | spans(before | blocks, won[0])[3]

    def quickest(self, position: Position, needed: int) -> tuple[int, Position]:
        own, other = position
        moves = fives(own, other) or fours(own, other)
        tries = ((move, (own | BITS[move], other)) for move in moves)
        return next(it for it in tries if self.defence(it[1])[0] < needed)
