"""The review of a game: the chances at each position, and what each move cost.

It is a function of the moves alone. The board, the window and `ninefold review` all run this one.
"""

from array import array

from ..bots import analysed
from ..compat import const
from .costs import MISTAKE, final_score
from .notes import Analyses
from .search import SURE_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..games.game import Game
    from .block import Block

_GLANCE_MS = const(40)  # of a Pico's time, for every position
_LOOK = const(5)  # times as long, for those round the moves that seem to cost most
_LOOKS = const(12)
_SUSPECT = const(40)  # a smaller fall of the score is not worth a look

# How well a position's score is known.
_GLANCED = const(0)
_LOOKED = const(1)
_PROVEN = const(2)


class Review:
    """Step `run` to its end, then read the lists. The game need not be over.

    `chances[n]` is X's score after n moves. `costs[n]` is what `moves[n]` took off its player's
    score, and `better[n]` is the engine's choice in its place. `analyses` only save time, and
    `extra_ms` lengthens every glance.
    """

    def __init__(self, game: "Game", analyses: "Analyses | None" = None, extra_ms: int = 0) -> None:
        count = len(game.moves)
        self.moves = bytes(game.moves)
        self.better = bytearray(self.moves + b"\0")
        self.chances = array("H", bytes(2 * count + 2))
        self.costs = array("H", bytes(2 * count))
        self.progress = 0  # per cent
        self.ready = False
        self._whole, self._game = game.copy(), game.copy()
        self._analyses = analyses or Analyses(count)
        self._glance_ms = _GLANCE_MS + extra_ms
        self._scores = array("H", self.chances)  # as the search found them, for the mover
        self._care = bytearray(count + 1)
        self._falls = array("H", self.costs)  # like costs, but also of the engine's own choices
        self._spent = 0  # glances' worth

    def run(self, block: "Block") -> "Iterator[None]":
        """Glance at every position, then look harder where the blame falls, each side in turn."""
        count, result = len(self.moves), self._whole.adjudicate()
        self._analyses.turn_to(self._whole)
        if result:
            self._scores[count], self._care[count] = final_score(result, self._whole.turn), _PROVEN
        for ply in range(count, -1, -1):
            if self._care[ply] != _PROVEN:
                yield from self._analyse(ply, _GLANCED, block)
            self._weigh(ply)
            if ply % 6 == 0:
                yield
        for look in range(_LOOKS):
            suspects = self._suspect(look % 2) or self._suspect(1 - look % 2)
            if not suspects:
                break
            yield from self._analyse(suspects[0], _LOOKED, block)
            for ply in range(max(suspects[0] - 2, 0), suspects[0] + 1):
                self._weigh(ply)
            yield
        self.progress, self.ready = 100, True

    def costliest(self, sides: str, start: int = 0, stop: int = 255) -> "int | None":
        """The costliest of the `sides`' moves from `start` up to `stop`, and of equals the last."""
        found, most = None, 1
        for ply in range(start, min(stop, len(self.moves))):
            if self.costs[ply] >= most and "XO"[ply % 2] in sides:
                found, most = ply, self.costs[ply]
        return found

    def turning_point(self, sides: str = "XO") -> "int | None":
        """Of the `sides`' moves: the loser's costliest, or else the worst mistake, if any."""
        loser = {"X": "O", "O": "X"}.get(self._whole.result or "", "")
        ply = self.costliest(loser) if loser in sides else None
        if ply is not None:
            return ply
        ply = self.costliest(sides)
        return ply if ply is not None and self.costs[ply] >= MISTAKE else None

    def chance(self, ply: int, side: str) -> int:
        """The score of `side` after `ply` moves."""
        return self.chances[ply] if side == "X" else SURE_WIN - self.chances[ply]

    def position(self, ply: int) -> "Game":
        """The game after `ply` moves, until the next call."""
        if len(self._game.moves) < ply:
            self._game = self._whole.copy()  # taking moves back is far quicker than making them
        while len(self._game.moves) > ply:
            self._game.undo()
        return self._game

    def _suspect(self, first: int) -> "list[int]":
        """The merely glanced positions round one side's worst fall that still has any."""
        found: "list[int]" = []
        most, falls = _SUSPECT, self._falls
        for ply in range(first, len(falls), 2):
            if falls[ply] >= most:
                glanced = [at for at in (ply, ply + 1) if self._care[at] == _GLANCED]
                if glanced:
                    found, most = glanced, falls[ply]
        return found

    def _analyse(self, ply: int, care: int, block: "Block") -> "Iterator[None]":
        packed, at = self._analyses.packed, 2 * ply + care
        if not packed[at]:
            ms = self._glance_ms * (_LOOK if care else 1)
            search = yield from analysed(self.position(ply), ms, block)
            packed[at] = search.score << 10 | search.move << 2 | search.proven << 1 | 1
        self._scores[ply], self.better[ply] = packed[at] >> 10, packed[at] >> 2 & 255
        self._care[ply] = _PROVEN if packed[at] & 2 else care
        self._spent += _LOOK if care else 1
        self.progress = 99 * self._spent // (len(self.chances) + _LOOKS * _LOOK)

    def _weigh(self, ply: int) -> None:
        """Bring the lists up to date for a position, and for the move that a player chose in it."""
        score = self._score(ply)
        self.chances[ply] = SURE_WIN - score if ply % 2 else score
        if self._whole.given <= ply < len(self.moves):
            self._falls[ply] = fall = max(score - (SURE_WIN - self._score(ply + 1)), 0)
            self.costs[ply] = 0 if self.better[ply] == self.moves[ply] else fall

    def _score(self, ply: int) -> int:
        """The mover's score: no less than the move that they went on to play turned out to give."""
        if self._care[ply] == _PROVEN or ply == len(self.moves):
            return self._scores[ply]
        return max(self._scores[ply], SURE_WIN - self._scores[ply + 1])
