"""A search as a job that can pause: the question for a game's bot, and its answer."""

from ..compat import const
from ..random_numbers import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..games.game import Game
    from .block import Block
    from .kernels.searcher import Searcher

LEVELS = range(1, 9)
FULL_SLICE = 256  # the effort that takes about 4 ms on a Pico, in any game

# A kernel's value is for the player to move, in 256ths of a logit. A win in n plies is WIN - n.
WIN = const(1 << 15)
PROVEN = const(WIN - 100)  # a value beyond this, either way, is a forced result

SURE_WIN = 1000  # a score is the mover's expected points, in thousandths
SURE_DRAW = 500
SURE_LOSS = 0
# The score at 0, 0.5, 1 ... logits.
_LOGISTIC = const((500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998, 999, 999))


class Search:
    """One decision in the making. Call `step` until it returns True, then read `move`.

    To cancel a search, stop stepping it. It works on its own copy of the moves, so the game may
    change meanwhile. `bot` is a generator function: it reads the question from the search, yields
    after about `effort` of work, and fills in the answer. A search with a `budget_ms` is an
    analysis, whose bot also calls `estimate` or `prove`.
    """

    def __init__(
        self,
        bot: "Callable[[Search], Iterator[None]]",
        game: "Game",
        level: int,
        seed: int,
        block: "Block",
        budget_ms: int = 0,
    ) -> None:
        # The question.
        self.moves = bytes(game.moves)
        self.cells = bytes(game.cells)
        self.legal = bytes(game.legal_moves())  # a list would fill one of the heap's few large gaps
        self.option_on = game.option_on
        self.level = level
        self.budget_ms = budget_ms  # of a Pico's time, to be counted as work
        self.dice = Dice(seed)
        self.dice.stir(len(self.moves))
        self.block = block
        self.effort = FULL_SLICE
        # The answer.
        self.move = self.legal[0]
        self.line = b""  # the moves that it expects, starting with `move`, if the bot says
        self.positions = 0  # made or scored, each once
        self.depth = 0  # plies, of the last iteration that finished
        self.value = 0  # for the player to move, in the bot's own units
        self.score = SURE_DRAW
        self.proven = False  # whether best play is known to give just that score

        block.owner = self
        # An only move is played without a search, but it still has to be judged.
        self._work = bot(self) if budget_ms or len(self.legal) > 1 else iter(())

    def tell_moves(self, kernel: "Searcher") -> int:
        """Copy the game's moves into `kernel`, and return their number."""
        kernel.moves[: len(self.moves)] = self.moves
        return len(self.moves)

    def take_answer(self, kernel: "Searcher") -> None:
        line = kernel.line
        self.line = bytes(line[1 : line[0] + 1])
        self.move, self.value = self.line[0], kernel.value
        self.depth, self.positions = kernel.depth, kernel.positions

    def estimate(self, logit: int) -> None:
        """Set `score` from its logit, in 256ths. An estimate is never a sure win or loss."""
        step, part = divmod(min(abs(logit), 128 * (len(_LOGISTIC) - 2)), 128)
        score = _LOGISTIC[step] + (_LOGISTIC[step + 1] - _LOGISTIC[step]) * part // 128
        self.score, self.proven = score if logit > 0 else SURE_WIN - score, False

    def prove(self, lead: int) -> None:
        """Record that best play wins (`lead` is above 0), draws (it is 0) or loses."""
        self.score = SURE_WIN if lead > 0 else SURE_LOSS if lead < 0 else SURE_DRAW
        self.proven = True

    def step(self, effort: int = FULL_SLICE) -> bool:
        """Think a little. True once `move` is final. No choice of `effort` changes the move."""
        if self.block.owner is not self:
            raise RuntimeError("a newer search has taken over the block")
        self.effort = effort
        for _ in self._work:
            return False
        return True

    def finish(self) -> int:
        """Think to the end without a pause, and return the move."""
        while not self.step(64 * FULL_SLICE):
            pass
        return self.move
