"""A game under way: moves, the computer's replies, Undo, Hint and the coach."""

from ...bots import start_search
from ...compat import const
from ...config import HINT, MENU, UNDO
from ...engine.coach import DOUBTFUL, GOOD, LOSING, Coach
from ...session.auto import STEPS_PER_LEVEL
from ...session.table import AUTO, HINT_LEVEL
from ..show import tunes
from ..show.ink import GREEN, MARK, RED, SOFT, WHITE, blinks, fill
from .turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...games.game import Game
    from ...session.table import Table
    from ..stage import Stage

_SLOWER = const(3)  # times, for a learner's sendings
# They differ in brightness as well as in hue, and the losing keys blink. All are dimmer than a
# mark, or the position would be lost among them.
_GRADE_INKS = {GOOD: GREEN | (MARK // 2), DOUBTFUL: WHITE | (SOFT - 1), LOSING: RED | (SOFT + 2)}


class Play(Turns):
    name = "play"
    facts: "tuple[str, ...]" = ("thinking", "hint", "grades")

    def __init__(self, stage: "Stage", table: "Table | None" = None) -> None:
        """Plays at the session's table, unless another is given."""
        super().__init__(stage, table or stage.session.table)
        self._coached = not stage.tile
        self.begin_turn()

    @property
    def game(self) -> "Game":  # type: ignore[override]
        return self.table.game

    def begin_turn(self, moving_ms: int = 0) -> None:
        super().begin_turn(moving_ms)
        self._slow_from = moving_ms
        self.hint: "int | None" = None
        self.grades = b""  # by move, while the coach's are shown
        self._answer: "int | None" = None
        if self.table.computer_to_move:
            self._think("move", self.table.level)

    def press_grid(self, key: int) -> None:
        if self.thinking == "move":
            self.ask_to_wait(key)
        else:
            self.attempt(self.picture.move_at(key))

    def press_undo(self) -> None:
        if self.table.undo():
            self.begin_turn()
            self.stage.tell("undo", None, tunes.TAKE_BACK)
            return
        if self.thinking in ("hint", "grades"):
            self.begin_turn()
        self.stage.refuse((UNDO,))
        self.stage.tell("no undo", None, tunes.REFUSAL)

    def press_hint(self) -> None:
        """One press shows a move, a second grades them all, and a third puts the grades away."""
        stage = self.stage
        if self.thinking == "move":
            return self.ask_to_wait(HINT)
        if self.thinking == "grades":
            return
        if self.hint is None and not self.thinking:
            self._think("hint", HINT_LEVEL)
            stage.tell("seeking", None, tunes.CLICK)
        elif self._coached and not self.grades:
            self.thinking, self._answer = "grades", None
            stage.thinker.start(self._grade(Coach(self.game, self.hint)))
            stage.tell("seeking", None, tunes.CLICK)
        elif self.hint is not None:
            self.grades = b""
            stage.redraw()
            stage.tell("hint", self.hint, tunes.HINT_FOUND)

    def cannot_think(self) -> None:
        if self.table.computer_to_move:
            super().cannot_think()
        else:
            self.begin_turn()
            self.stage.refuse((HINT,))

    def tick(self, age: int) -> None:
        answer = self._answer
        if answer is None:
            return
        if self.thinking == "hint":
            self.thinking, self.hint, self._answer = None, answer, None
            self.stage.tell("hint", answer, tunes.HINT_FOUND)
        elif age >= self.reply_ms:
            self.make(answer, "reply")

    def move_made(self, event: str) -> "Sequence[int]":
        table = self.table
        self.stage.session.just_chosen = None
        if table.outcome:
            self.finish()
            return tunes.ENDINGS[table.outcome]
        self.begin_turn(self.picture.animation_ms(self.game))
        slowed = self.picture.sending_ms(self.game) if _for_a_learner(table) else 0
        self._slow_from -= slowed
        self.moving_ms += (_SLOWER - 1) * slowed
        return ()

    def finish(self) -> None:
        self.stage.go("line")

    def controls(self) -> "Sequence[int]":
        table = self.table
        return [MENU] + [UNDO] * table.can_undo + [HINT] * (not table.computer_to_move)

    def draw(self, canvas: bytearray) -> None:
        super().draw(canvas)
        if self.stage.session.invites and not self.stage.tile:
            canvas[MENU] = WHITE | MARK  # the way to the lesson
        self._losing: "list[int]" = []
        for move, grade in enumerate(self.grades):
            if grade:
                fill(canvas, self.picture.keys_of(move), _GRADE_INKS[grade])
            if grade == LOSING:
                self._losing.extend(self.picture.keys_of(move))

    def animate(self, canvas: bytearray, age: int) -> None:
        super().animate(canvas, age)
        if self.grades:
            fill(canvas, self._losing if blinks(age, 400) else (), 0)
        elif self.hint is not None:
            fill(canvas, self.picture.keys_of(self.hint), WHITE | (SOFT if blinks(age) else MARK))
            if self._coached and not self.thinking:
                canvas[HINT] = GREEN | MARK  # it has more to show

    def animate_move(self, canvas: bytearray, age: int) -> None:
        slow = max(age - self._slow_from, 0)
        super().animate_move(canvas, age - slow + slow // _SLOWER)

    def _think(self, purpose: str, level: int) -> None:
        self.thinking = purpose
        self.stage.thinker.start(self._search(level))

    def _search(self, level: int) -> "Iterator[None]":
        search = start_search(self.game, level, self.table.seed, self.stage.thinker.block)
        while not search.step():
            yield
        self._answer = search.move

    def _grade(self, coach: "Coach") -> "Iterator[None]":
        yield from coach.run(self.stage.thinker.block)
        self.thinking, self.hint, self.grades = None, coach.best, bytes(coach.grades)
        self.stage.redraw()
        self.stage.tell("grades", None, tunes.HINT_FOUND)


def _for_a_learner(table: "Table") -> bool:
    if table.opponent == AUTO:
        return table.auto.strength <= 2 * STEPS_PER_LEVEL
    return table.opponent in (1, 2)


SCREEN = Play
