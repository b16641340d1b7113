"""Analyses a finished game: the chances at each position, and what each move cost."""

from array import array

from ..bots import analysed
from ..compat import const
from .costs import final_score
from .search import SURE_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..games.game import Game
    from .block import Block

    Findings = tuple[bytearray, array[int], array[int]]  # better, chances and costs

# In ms of a Pico's time.
_GLANCE = const(40)  # for every position
_LOOK = const(300)  # for those round the moves that seem to cost most
_LOOKS = const(9)

_GLANCED = const(1)
_LOOKED = const(2)
_PROVEN = const(3)


class Review:
    """Step `run` to its end, then read the lists. `sides` says whose mistakes matter most.

    `chances[n]` is X's score after n moves. `costs[n]` is what `moves[n]` took off its player's
    score, and `better[n]` is the engine's choice in its place.
    """

    def __init__(self, game: "Game", sides: str = "XO", findings: "Findings | None" = None) -> None:
        """With the `findings` of an earlier review of the game, it is ready at once."""
        count = len(game.moves)
        self.moves = bytes(game.moves)
        self.findings = findings or (
            bytearray(self.moves),
            array("H", [final_score(game.result, "X")] * (count + 1)),
            array("H", [0] * count),
        )
        self.better, self.chances, self.costs = self.findings
        self.progress = 0  # per cent
        self.ready = bool(findings)
        self._whole, self._game = game.copy(), game.copy()
        self._sides = sides
        self._scores = array("H", self.chances)  # as the search found them, for the mover
        self._scores[count] = final_score(game.result, game.turn)
        self._care = bytearray(count) + bytes([_PROVEN])  # how well each of those is known
        self._falls = array("H", self.costs)  # like costs, but also of the engine's own choices
        self._spent = 0

    def run(self, block: "Block") -> "Iterator[None]":
        """Glance at every position, then look harder wherever the blame seems to fall."""
        count = len(self.moves)
        for ply in reversed(range(count)):
            yield from self._analyse(ply, _GLANCE, _GLANCED, block)
        for _ in range(_LOOKS):
            suspect, most = None, 0
            for ply in range(count):
                if self._falls[ply] > most and self._matters(ply):
                    doubted = ply if self._care[ply] == _GLANCED else ply + 1
                    if self._care[doubted] == _GLANCED:
                        suspect, most = doubted, self._falls[ply]
                if ply % 27 == 0:
                    yield
            if suspect is None:
                break
            yield from self._analyse(suspect, _LOOK, _LOOKED, block)
        self.progress, self.ready = 100, True

    def costliest(self, start: int = 0, stop: int = 255) -> int:
        """The costliest of the `sides`' moves from `start` up to `stop`, or else `start`."""
        found, most = start, -1
        for ply in range(start, min(stop, len(self.moves))):
            if self.costs[ply] > most and self._matters(ply):
                found, most = ply, self.costs[ply]
        return found

    def position(self, ply: int) -> "Game":
        """The game after `ply` moves, until the next call."""
        if len(self._game.moves) < ply:
            self._game = self._whole.copy()  # taking moves back is far quicker than making them
        while len(self._game.moves) > ply:
            self._game.undo()
        return self._game

    def _matters(self, ply: int) -> bool:
        return "XO"[ply % 2] in self._sides

    def _analyse(self, ply: int, ms: int, care: int, block: "Block") -> "Iterator[None]":
        yield
        search = yield from analysed(self.position(ply), ms, block)
        self._scores[ply], self.better[ply] = search.score, search.move
        self._care[ply] = _PROVEN if search.proven else care
        yield
        for earlier in range(ply, max(ply - 3, -1), -1):
            self._weigh(earlier)
        self._spent += ms
        self.progress = 99 * self._spent // (len(self.moves) * _GLANCE + _LOOKS * _LOOK)

    def _weigh(self, ply: int) -> None:
        """Bring the lists up to date for one move."""
        score = self._score(ply)
        self.chances[ply] = SURE_WIN - score if ply % 2 else score
        self._falls[ply] = fall = max(score - (SURE_WIN - self._score(ply + 1)), 0)
        self.costs[ply] = 0 if self.better[ply] == self.moves[ply] else fall

    def _score(self, ply: int) -> int:
        """The mover's score: no less than the move that they went on to play turned out to give."""
        if self._care[ply] == _PROVEN:
            return self._scores[ply]
        return max(self._scores[ply], SURE_WIN - self._scores[ply + 1])
