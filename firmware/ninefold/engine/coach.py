"""Grades every legal move of a position as good, doubtful or losing."""

from ..bots import analysed
from ..compat import const
from .costs import BLUNDER, MISTAKE, final_score
from .search import SURE_DRAW, SURE_LOSS, SURE_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..games.game import Game
    from .block import Block

GOOD = const(1)
DOUBTFUL = const(2)
LOSING = const(3)

_BUDGET = const(1450)  # ms of a Pico's time, for all moves together
_OVERHEAD = const(5)  # ms for each: to make the move, start its search and collect the garbage
_BEHIND = SURE_DRAW - MISTAKE  # a blunder that leaves more than this is only doubtful


class Coach:
    """Step `run` to its end, then read `grades`, which holds 0 for a move that is not legal.

    `hint` was found by a longer search than these, so it is good unless it is proven to lose.
    """

    def __init__(self, game: "Game", hint: "int | None" = None) -> None:
        self.grades = bytearray(len(game.cells))
        self.best = hint  # or, without one, the move that scores most
        self._game = game.copy()
        self._hint = hint

    def run(self, block: "Block") -> "Iterator[None]":
        """Share the time among the moves. One that is far from the play stands for all such."""
        yield
        legal = self._game.legal_moves()
        far = yield from self._far_from_the_play(legal)
        moves = [move for move in legal if move not in far] + far[:1]
        scores = {}
        for move in moves:
            scores[move] = yield from self._score(move, _BUDGET // len(moves) - _OVERHEAD, block)
        best = max(scores.values())
        for move in legal:
            if move in far:
                self.grades[move] = max(_grade(scores[far[0]], best), DOUBTFUL)
            else:
                self.grades[move] = _grade(scores[move], 0 if move == self._hint else best)
            if move % 16 == 0:
                yield
        if self.best is None:
            self.best = next(move for move in moves if scores[move] == best)

    def _score(self, move: int, ms: int, block: "Block") -> "Generator[None, None, int]":
        """The mover's score after `move`. Only a proven loss is 0."""
        game = self._game
        side = game.turn
        yield
        game.play(move)
        if game.result:
            score = final_score(game.result, side)
        else:
            score = SURE_WIN - (yield from analysed(game, ms, block)).score
        game.undo()
        return score

    def _far_from_the_play(self, legal: "list[int]") -> "Generator[None, None, list[int]]":
        near = bytearray(len(self.grades))
        for zone in self._game.zones_of_play():
            for move in zone:
                near[move] = 1
            yield
        return [move for move in legal if not near[move] and move != self._hint]


def _grade(score: int, best: int) -> int:
    if score == SURE_LOSS or (best - score >= BLUNDER and score < _BEHIND):
        return LOSING
    return DOUBTFUL if best - score >= MISTAKE else GOOD
