"""The screen that runs puzzles and the steps of the lesson, each on a game of its own."""

from ...compat import const
from ...config import HINT, MENU, UNDO
from ..show import tunes
from ..show.ink import GREEN, GUIDE, MARK, RED, SOFT, WHITE, blinks, fill, shade
from ..show.pictures import draw_line
from .turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...session.table import Table
    from ..stage import Stage

# The phases of an exercise. All but TURN end by themselves.
TITLE = "title"
TURN = "turn"
ANSWER = "answer"  # to the person's move
REFUTED = "refuted"
SOLVED = "solved"

_VERDICT_MS = const(2000)


class Exercise(Turns):
    """A subclass says what the exercises are, by the methods at the end."""

    facts: "tuple[str, ...]" = ("subject", "moves", "person", "phase", "thinking", "left")
    title_ms = 0
    pause_ms = 300

    def __init__(self, stage: "Stage", table: "Table") -> None:
        """The exercises are in the kind of game that is played at `table`."""
        super().__init__(stage, table)
        self.subject = table.game.name
        self.begin()

    @property
    def person(self) -> str:
        return self._person

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return self.phase != TURN or bool(self.thinking) or self.stage.age < self.moving_ms

    def begin(self) -> None:
        self.game = type(self.table.game)()
        self._person = "X"
        self.left = 0  # of the person's moves
        self.right = True  # whether the last of them was
        self.reply: "int | None" = None
        self.enter(TITLE)
        self.think("position", self.set_up())

    def enter(self, phase: str) -> None:
        self.begin_turn(self.animation_ms() if self.game.moves and not self.game.result else 0)
        self.phase = phase
        self.hint: "Sequence[int]" = ()

    def think(self, purpose: str, job: "Iterator[None]") -> None:
        def finish() -> "Iterator[None]":
            yield from job
            self.thinking = None

        self.thinking = purpose
        self.stage.thinker.start(finish())

    press_menu = Turns.leave

    def press_grid(self, key: int) -> None:
        if self.phase == TURN:
            self.attempt(self.picture.move_at(key))
        elif self.phase in (ANSWER, REFUTED):
            self.ask_to_wait(key)

    def move_made(self, event: str) -> "Sequence[int]":
        if event == "reply":
            self.enter(TURN if self.right else REFUTED)
            return () if self.right else tunes.ENDINGS["loss"]
        self.left -= 1
        self._tried = self.game.moves[-1]
        self.enter(ANSWER)
        self.think("move", self.answer())
        return ()

    def press_undo(self) -> None:
        if self.phase == REFUTED:
            self._take_back()
        elif self.phase in (TURN, ANSWER) and not self.game.result:
            self.begin()
            self.stage.tell("again", None, tunes.TAKE_BACK)

    def tick(self, age: int) -> None:
        phase = self.phase
        if phase == TURN or self.thinking or age < self._lasts_ms():
            return
        if phase == TITLE:
            self._person = self.game.turn
            self.enter(TURN)
            self.stage.tell("task", None, tunes.QUESTION)
        elif phase == REFUTED:
            self._take_back()
        elif phase == SOLVED:
            self.go_on()
        elif self.reply is not None:
            self.make(self.reply, "reply")
        elif self.right:
            self.enter(SOLVED)
            self.moving_ms = 0
            self.stage.tell("solved", None, tunes.ENDINGS["win"])
        else:  # the game is drawn
            self.enter(REFUTED)
            self.stage.tell("drawn", None, tunes.ENDINGS["draw"])

    def controls(self) -> "Sequence[int]":
        return [UNDO] * (self.phase not in (TITLE, SOLVED)) + [HINT] * (self.phase == TURN)

    def draw(self, canvas: bytearray) -> None:
        canvas[MENU] = GREEN | SOFT  # this is not the game on the board, and Menu leads back
        if self.phase == SOLVED:
            self._line = draw_line(canvas, self.game)
        elif self.phase != TITLE:
            super().draw(canvas)

    def animate(self, canvas: bytearray, age: int) -> None:
        if self.phase == TITLE:
            self.animate_title(canvas, age)
            return
        super().animate(canvas, age)
        if age >= self.moving_ms and not self.thinking:
            lit = MARK if len(self.hint) <= 9 else GUIDE  # more would draw too much current
            fill(canvas, self.hint, WHITE | (SOFT if blinks(age) else lit))
        if self.phase == SOLVED and blinks(age):
            shade(canvas, self._line, 3 * SOFT)
        elif self.phase == REFUTED:
            fill(canvas, self.picture.keys_of(self._tried), 0 if blinks(age) else RED | MARK)

    def _lasts_ms(self) -> int:
        if self.phase == TITLE:
            return self.title_ms
        if self.phase == ANSWER:
            return 0 if self.game.result else self.reply_ms
        return self.moving_ms + _VERDICT_MS

    def _take_back(self) -> None:
        self.game.undo()
        if self.game.turn != self._person:
            self.game.undo()
        self.left += 1
        self.enter(TURN)
        self.moving_ms = 0
        self.stage.tell("undo", None, tunes.TAKE_BACK)

    # What puzzles and the lesson each do in their own way. Hint is another.

    def set_up(self) -> "Iterator[None]":
        """A job that plays the moves that lead to the exercise, and sets `left`."""
        raise NotImplementedError

    def answer(self) -> "Iterator[None]":
        """A job that sets `right` and `reply`. A right move with no reply ends the exercise."""
        raise NotImplementedError

    def go_on(self) -> None:
        self.begin()

    def animate_title(self, canvas: bytearray, age: int) -> None:
        raise NotImplementedError

    def animation_ms(self) -> int:
        return self.picture.animation_ms(self.game)
