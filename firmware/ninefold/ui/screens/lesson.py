"""The lesson for the game on the board. Each step is asked until it is answered."""

from ...compat import const
from ...session.table import AUTO
from ..show import tunes
from ..show.ink import GREEN, MARK, WHITE, blinks
from .exercise import TITLE, TURN, Exercise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ...games.question import Question
    from ..stage import Stage

# The answer is pointed out unasked after so long, or so many wrong ones.
_PATIENCE_MS = const(20_000)
_TRIES = const(3)

_LAST_SMILE_MS = const(3000)
_BOTTOM_MIDDLE = const(76)


class Lesson(Exercise):
    name = "lesson"
    facts = Exercise.facts + ("number", "count")

    def __init__(self, stage: "Stage") -> None:
        table = stage.session.table
        self._steps: "tuple[Question, ...]" = table.game.part("lesson").STEPS
        self.number, self.count = 0, len(self._steps)
        super().__init__(stage, table)

    def look_up(self) -> "Generator[None, None, Question]":
        yield
        return self._steps[self.number]

    def attempt(self, move: int) -> None:
        if move not in self.game.legal_moves() and self.question.explanation_ms(self.game):
            self.enter(TURN, self.animation_ms())  # which shows again why play is where it is
        super().attempt(move)

    def press_hint(self) -> None:
        if self.phase == TURN:
            self._point()

    def tick(self, age: int) -> None:
        stuck = self.slips >= _TRIES or age >= self.moving_ms + _PATIENCE_MS
        if self.phase == TURN and stuck and not self.hint:
            self._point()
        super().tick(age)

    def solve(self) -> None:
        if self.number == self.count - 1:
            self.praise_ms = _LAST_SMILE_MS
            self.stage.session.newcomer = False

    def go_on(self) -> None:
        if self.number < self.count - 1:
            self.number += 1
            self.begin()
            return
        table = self.stage.session.table
        if not table.under_way:
            table.set_opponent(AUTO)
            if table.result:
                table.new_game()
        self.stage.resume()
        self.stage.tell("taught", None, tunes.CLICK)

    def animate(self, canvas: bytearray, age: int) -> None:
        """The foot of the card has a light for each step: green if done, and blinking if next."""
        super().animate(canvas, age)
        for number in range(self.count if self.phase == TITLE else 0):
            lit = number < self.number or (number == self.number and not blinks(age))
            ink = GREEN | MARK if lit else WHITE | MARK
            canvas[_BOTTOM_MIDDLE - self.count // 2 + number] = ink

    def _point(self) -> None:
        self.hint = self.picture.keys_of_all(self.question.right_moves(self.played)[:1])
        self.stage.tell("pointed", None, tunes.HINT_FOUND)


SCREEN = Lesson
