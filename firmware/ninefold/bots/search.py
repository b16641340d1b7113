"""A search as a resumable job, and the block of memory in which it works."""

from ..compat import const
from ..random_numbers import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..games.game import Game

LEVELS = range(1, 9)
ARENA_BYTES = 32 * 1024
FULL_SLICE = 256  # the effort that takes about 4 ms on a Pico, in any game

SURE_WIN = 1000  # a score is the mover's expected points, in thousandths
SURE_DRAW = 500
SURE_LOSS = 0
# The score at 0, 0.5, 1 ... logits.
_LOGISTIC = const((500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998, 999, 999))


class Arena:
    """The working memory that all engines share. It serves one search at a time."""

    def __init__(self) -> None:
        self.memory = bytearray(ARENA_BYTES)
        self.owner: "Search | None" = None
        self.holds: object = None  # a bot's mark that its tables still stand, until a `carve`

    def carve(self, *sizes: int) -> "tuple[memoryview, ...]":
        """Consecutive word-aligned regions of `sizes` bytes, holding whatever was left there."""
        self.holds = None
        regions = []
        start = 0
        for size in sizes:
            regions.append(memoryview(self.memory)[start : start + size])
            start += (size + 3) & ~3
        if start > ARENA_BYTES:
            raise ValueError(f"{start} bytes do not fit the arena's {ARENA_BYTES}")
        return tuple(regions)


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
        arena: Arena,
        budget_ms: int = 0,
    ) -> None:
        # The question.
        self.moves = bytes(game.moves)
        self.cells = bytes(game.cells)
        self.legal = game.legal_moves()
        self.most_boards = bool(getattr(game, "most_boards", False))
        self.level = level
        self.budget_ms = budget_ms  # of a Pico's time, to be counted as work
        self.dice = Dice(seed)
        self.dice.stir(len(self.moves))
        self.arena = arena
        self.effort = FULL_SLICE
        # The answer.
        self.move = self.legal[0]
        self.positions = 0  # made or scored, each once
        self.depth = 0  # plies, of the last iteration that finished
        self.value = 0  # for the player to move, in the bot's own units
        self.score = SURE_DRAW
        self.proven = False  # whether best play is known to give just that score

        arena.owner = self
        # An only move is played without a search, but it still has to be judged.
        self._work = bot(self) if budget_ms or len(self.legal) > 1 else iter(())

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
        if self.arena.owner is not self:
            raise RuntimeError("a newer search has taken over the arena")
        self.effort = effort
        for _ in self._work:
            return False
        return True

    def finish(self) -> int:
        """Think to the end without a pause, and return the move."""
        while not self.step(64 * FULL_SLICE):
            pass
        return self.move
