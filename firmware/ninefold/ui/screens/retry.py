"""A mistake, within the review: its punishment in lights, and then tries at a better move."""

from ...compat import const
from ...config import HINT
from ...engine.costs import MISTAKE
from ...engine.punishment import punishment
from ..show import tunes
from ..show.ink import BRIGHT, GREEN, MARK, RED, WHITE, blinks, fill, side_hue, stamp
from ..show.pictures import PICTURES, draw_turn, ponder
from ..show.smile import SMILE
from ..show.variation import Variation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...engine.annotator import Review
    from ..stage import Stage

# The phases. All but ASKING and ANSWERED end by themselves.
JUDGING = "judging"  # the move that was played, or a try
PUNISHING = "punishing"
ASKING = "asking"
ANSWERED = "answered"  # the better move is shown
PRAISING = "praising"

_BLAME_MS = const(1200)
_STEP_MS = const(1000)  # a child's pace
_COST_MS = const(2500)  # for the last step, which shows what the move costs
_PRAISE_MS = const(1500)


class Retry:
    """Only if it `asks` does the player get to try. Otherwise the answer follows the punishment."""

    def __init__(self, stage: "Stage", review: "Review", ply: int, asks: bool) -> None:
        self.asks = asks
        self.line = b""  # that punishes the move that was played
        self.tried: "int | None" = None
        self.tried_line = b""
        self._stage, self._review, self._ply = stage, review, ply
        self._game = review.position(ply).copy()
        self._picture = PICTURES[self._game.name]
        self._guides: "Sequence[int]" = ()
        self._judge(review.moves[ply])

    @property
    def busy(self) -> bool:
        return self.phase not in (ASKING, ANSWERED)

    @property
    def solved(self) -> bool:
        return self.phase == PRAISING and self._stage.age - self._since >= _PRAISE_MS

    def played_out(self) -> "list[int]":
        return self._variation.game.moves[self._ply :] if self.phase == PUNISHING else []

    def attempt(self, move: int) -> None:
        """Judge a legal move."""
        self.tried, self.tried_line = move, b""
        self._judge(move)
        self._stage.tell("try", move, tunes.PERSON_MOVE)

    def ask(self) -> None:
        """Go on to the question, even from the midst of a punishment."""
        self._enter(ASKING if self.asks else ANSWERED)
        self._stage.tell("question", None, tunes.QUESTION)

    def answer(self) -> None:
        self._enter(ANSWERED)
        self._stage.tell("answer", self._review.better[self._ply], tunes.HINT_FOUND)

    def tick(self, age: int) -> None:
        age -= self._since
        if self.phase == PUNISHING:
            if age >= (_STEP_MS if self._variation.plies < len(self._shown) else _COST_MS):
                self._step()
        elif self.phase == JUDGING and self._good:
            self._enter(PRAISING)
            self._stage.tell("solved", None, tunes.ENDINGS["win"])
        elif self.phase == JUDGING and self._good is False and age >= _BLAME_MS:
            self._step()

    def draw(self, canvas: bytearray) -> None:
        strength = self._stage.session.guides
        if self.phase == PRAISING:
            stamp(canvas, SMILE, 0, side_hue(self._game.turn) | MARK)
        elif self.phase == PUNISHING:
            self._variation.draw(canvas, strength)
            self._redden(canvas)
        else:
            self._guides = draw_turn(canvas, self._game, strength)
            if self.phase == ANSWERED:
                fill(canvas, self._picture.keys_of(self._review.better[self._ply]), GREEN | BRIGHT)

    def animate(self, canvas: bytearray, age: int) -> None:
        age -= self._since
        if self.phase == PUNISHING:
            self._variation.animate(canvas, age)
        elif self.phase == JUDGING and self.tried is not None:
            if self._good is None:
                ponder(canvas, self._game, self._guides, age)
            ink = WHITE | MARK if self._good is None else RED | MARK
            fill(canvas, self._picture.keys_of(self.tried), ink)
        elif self.phase != PRAISING:
            played = self._picture.keys_of(self._review.moves[self._ply])
            fill(canvas, played, 0 if blinks(age, 400) else RED | BRIGHT)
            if self.phase == ASKING:
                canvas[HINT] = GREEN | MARK  # it has the answer

    def _redden(self, canvas: bytearray) -> None:
        """The move that is being punished keeps its shape."""
        keys = self._picture.keys_of(self._after.moves[-1])
        fill(canvas, [key for key in keys if canvas[key] or len(keys) == 1], RED | MARK)

    def _enter(self, phase: str) -> None:
        self.phase, self._since = phase, self._stage.age
        self._stage.redraw()

    def _judge(self, move: int) -> None:
        self._after = self._game.copy()
        self._after.play(move)
        self._variation: Variation = Variation(self._after)
        self._good: "bool | None" = True
        self._enter(JUDGING)
        if move != self._review.better[self._ply]:
            self._good = None
            self._stage.thinker.start(self._weigh(move))

    def _weigh(self, move: int) -> "Iterator[None]":
        """A try is good if it is no mistake, and saves at least half of what the mistake cost."""
        review, ply = self._review, self._ply
        score, self._shown = yield from punishment(self._after, self._stage.thinker.block)
        if self.tried is not None:
            self.tried_line = self._shown
        if move == review.moves[ply]:
            self.line, self._good = self._shown, False
        else:
            cost = review.chance(ply, self._game.turn) - score
            self._good = cost < min(MISTAKE, review.costs[ply] // 2)

    def _step(self) -> None:
        variation = self._variation
        if variation.plies == len(self._shown):
            return self.ask()
        move = self._shown[variation.plies]
        variation.play(move)
        self._enter(PUNISHING)
        tune: "Sequence[int]" = tunes.OTHER_MOVE if variation.plies % 2 else tunes.PERSON_MOVE
        self._stage.tell(
            "punish", move, tunes.SQUARE_LOST if variation.plies == len(self._shown) else tune
        )
