"""Puzzles, one after another, up a ladder."""

from ...compat import const
from ...config import HINT
from ...games import puzzle_book
from ...games.game import BOARD_OF, CELLS_OF
from ..show import tunes
from ..show.ink import GREEN, SOFT
from .exercise import TITLE, TURN, Exercise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ...games.question import Question
    from ..stage import Stage

_CUED_RUNGS = const(6)


class Puzzles(Exercise):
    name = "puzzles"
    facts = Exercise.facts + ("hints", "may_skip")

    def __init__(self, stage: "Stage") -> None:
        session = stage.session  # the first game stands in for one that has no puzzles
        super().__init__(
            stage, session.table if session.table.game.has_puzzles else session.tables[0]
        )

    @property
    def may_skip(self) -> bool:
        return self.phase == TITLE or self.hints == 2

    def enter(self, phase: str, moving_ms: int = 0) -> None:
        super().enter(phase, moving_ms)
        self.hints = 0  # for this move: 1 shows the big square, and 2 the key

    def look_up(self) -> "Generator[None, None, Question]":
        progress = self.table.progress
        return puzzle_book.look_up(type(self.game), progress.rung, progress.met)

    def cued(self) -> bool:
        return self.table.progress.rung < _CUED_RUNGS or bool(self.slips or self.hints)

    def solve(self) -> None:
        self.table.progress.solve(self.slips)

    def press_hint(self) -> None:
        if self.may_skip:
            self.table.progress.skip(self.slips)
            self.slips = 0
            self.stage.new_view()
            self.begin()
            self.stage.tell("skip", None, tunes.CLICK)
        elif self.phase == TURN:
            key, legal = self.question.right_moves(self.played)[0], self.game.legal_moves()
            square = [move for move in CELLS_OF[BOARD_OF[key]] if move in legal]
            self.hints += 1
            self.hint = square if self.hints == 1 else (key,)
            self.slips += len(self.hint) < len(legal)
            self.stage.tell("hint", key, tunes.HINT_FOUND)

    def animate(self, canvas: bytearray, age: int) -> None:
        super().animate(canvas, age)
        if self.may_skip:
            canvas[HINT] = GREEN | SOFT


SCREEN = Puzzles
