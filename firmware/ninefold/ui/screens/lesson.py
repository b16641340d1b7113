"""The lesson for the game on the board. It cannot be failed, and it leads into a game."""

from ...compat import const
from ...session.table import AUTO
from ..show import tunes
from ..show.ink import GREEN, GUIDE, MARK, WHITE, blinks
from .exercise import TURN, Exercise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...games.lesson import Step
    from ..stage import Stage

_PATIENCE_MS = const(8000)  # before the way is pointed unasked
_MIDDLE = const(40)


class Lesson(Exercise):
    name = "lesson"
    facts = Exercise.facts + ("topic", "number", "count")
    title_ms = 1500

    def __init__(self, stage: "Stage") -> None:
        self.number = 0
        super().__init__(stage, stage.session.table)

    def begin(self) -> None:
        steps: "tuple[Step, ...]" = self.table.game.part("lesson").STEPS
        self._step, self.count = steps[self.number], len(steps)
        self.topic = self._step.topic
        super().begin()

    def set_up(self) -> "Iterator[None]":
        for move in self._step.moves:
            self.game.play(move)
            yield
        self.left = self._step.turns

    def attempt(self, move: int) -> None:
        if move in self._right_moves():
            super().attempt(move)
            return
        if self._explanation_ms():
            self.enter(TURN)  # which explains the last move again
        self._point()
        self.stage.refuse(self.picture.keys_of(move), self.hint)
        self.stage.tell("pointed", None, tunes.REFUSAL)

    def answer(self) -> "Iterator[None]":
        yield
        self.reply = self._step.reply(self.game, self.left) if self.left else None

    def press_hint(self) -> None:
        if self.phase == TURN:
            self._point()
            self.stage.tell("pointed", None, tunes.HINT_FOUND)

    def tick(self, age: int) -> None:
        if self.phase == TURN and age >= self.moving_ms + _PATIENCE_MS and not self.hint:
            self._point()
        super().tick(age)

    def go_on(self) -> None:
        self.number += 1
        if self.number < self.count:
            self.begin()
            return
        table = self.stage.session.table
        if not table.under_way:
            table.set_opponent(AUTO)
            if table.result:
                table.new_game()
        self.stage.resume()
        self.stage.tell("taught", None, tunes.CLICK)

    def animate_title(self, canvas: bytearray, age: int) -> None:
        """A light for each step: green if it is done, and blinking if it is the next."""
        for number in range(self.count):
            lit = number < self.number or (number == self.number and not blinks(age))
            canvas[_MIDDLE + 1 - self.count + 2 * number] = GREEN | MARK if lit else WHITE | GUIDE

    def animation_ms(self) -> int:
        return super().animation_ms() + self._explanation_ms()

    def animate_move(self, canvas: bytearray, age: int) -> None:
        """The explanation, and then what stands for it in a real game."""
        lead_ms = self._explanation_ms()
        if age < lead_ms:
            self._step.explain(canvas, self.game, age)
        else:
            super().animate_move(canvas, age - lead_ms)

    def _explanation_ms(self) -> int:
        return self._step.explanation_ms(self.game, self.game.turn != self.person)

    def _right_moves(self) -> "list[int]":
        key = self._step.key
        return self.game.legal_moves() if key is None else [key]

    def _point(self) -> None:
        self.hint = self.picture.keys_of_all(self._right_moves())


SCREEN = Lesson
