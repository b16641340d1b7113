"""Judges each move of a game: what it left its player, and what it cost."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ninefold.bots import analyse
from ninefold.engine.costs import BLUNDER, MISTAKE
from ninefold.engine.search import SURE_WIN
from ninefold.games.game import Game

from .record import position

_FIRST_LOOK = 6  # the level of `analyse` for every position
_SECOND_LOOK = 7  # and for those on either side of a move that seems costly
_SECOND_LOOKS = 16


class _Seen(NamedTuple):
    chance: float  # X's expected points
    side: str  # who is to move
    best: int | None
    proven: bool


@dataclass(frozen=True)
class Judged:
    number: int  # 1 for X's first move, 2 for O's
    side: str
    move: int
    before: float  # the mover's expected points with the best move
    after: float  # and with this one
    best: int

    @property
    def cost(self) -> float:
        return 0.0 if self.move == self.best else max(0.0, self.before - self.after)

    @property
    def verdict(self) -> str:
        """The word "blunder", the word "mistake", or nothing."""
        cost = round(self.cost * SURE_WIN)
        return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else ""


@dataclass(frozen=True)
class Review:
    game: Game
    chances: list[float]  # X's expected points at the start and after each move
    moves: list[Judged]

    @property
    def turning_point(self) -> Judged | None:
        """The loser's costliest move or, with no loser, the worst mistake if there is one."""
        decided = self.game.result in ("X", "O")
        losers = [m for m in self.moves if decided and m.side != self.game.result and m.cost]
        costly = losers or [move for move in self.moves if move.verdict]
        return max(costly, key=lambda move: (move.cost, move.number), default=None)


def review(game: Game, progress: Callable[[float], object] = lambda done: None) -> Review:
    """Takes some seconds. `progress` hears how much is done, from 0 to 1, and may raise to stop."""
    game = game.copy()
    positions = [position(game, count) for count in range(len(game.moves) + 1)]
    seen: list[_Seen] = []
    for each in positions:
        seen.append(_look(each, _FIRST_LOOK))
        progress(len(seen) / len(positions) / 2)

    checked = {count for count, first in enumerate(seen) if first.proven}
    for looks in range(_SECOND_LOOKS):
        suspects = sorted(_judge(game, seen).moves, key=lambda move: -move.cost)
        doubts = [n for move in suspects if move.verdict for n in (move.number, move.number - 1)]
        if (count := next((n for n in doubts if n not in checked), None)) is None:
            break
        seen[count] = _look(positions[count], _SECOND_LOOK)
        checked.add(count)
        progress((1 + looks / _SECOND_LOOKS) / 2)
    progress(1.0)
    return _judge(game, seen)


def _look(game: Game, level: int) -> _Seen:
    if game.adjudicate():
        return _Seen({"X": 1.0, "O": 0.0}.get(game.result or "", 0.5), game.turn, None, True)
    move, score, proven, _ = analyse(game, level)
    return _Seen(_for(game.turn, score), game.turn, move, proven)


def _judge(game: Game, seen: list[_Seen]) -> Review:
    """Works back from the end, since what followed a move says more than a search before it."""
    chances, moves = [seen[-1].chance], []
    for number in range(len(game.moves), 0, -1):
        move, (chance, side, best, proven) = game.moves[number - 1], seen[number - 1]
        before, after = _for(side, chance), _for(side, chances[-1])
        if not proven and (move == best or after > before):
            before = after
        if best is None or after >= before:
            best = move
        moves.append(Judged(number, side, move, before, after, best))
        chances.append(_for(side, before))
    return Review(game, chances[::-1], moves[::-1])


def _for(side: str, chance: float) -> float:
    """X's chance as that of `side`, and the other way round."""
    return chance if side == "X" else 1 - chance
