"""A game under way: moves, the computer's replies, Undo, Hint and the coach.

What thinks, and what shows its grades, is imported on use, so that the game lights up first.
"""

from ...compat import const
from ...config import HINT, MENU, UNDO
from ...engine.notes import HINT_LEVEL
from ...engine.search import SURE_WIN
from ...session.auto import STEPS_PER_LEVEL
from ...session.table import AUTO, TWO_PLAYERS
from ..show import tunes
from ..show.ink import GREEN, MARK, SOFT, WHITE, blinks, fill
from .turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...engine.scheduler import Scheduler
    from ...games.game import Game
    from ...session.table import Table
    from ..stage import Stage

_SLOWER = const(3)  # times, for a learner's sendings


class Play(Turns):
    name = "play"
    facts: "tuple[str, ...]" = ("thinking", "hint", "grades", "threat", "score", "helped")
    reviewed = True  # whether the game may be, once it is over

    def __init__(self, stage: "Stage", table: "Table | None" = None) -> None:
        """Plays at the session's table, unless another is given."""
        super().__init__(stage, table or stage.session.table)
        self._coached = not stage.tile
        self._scheduler: "Scheduler | None" = None
        self.begin_turn()

    @property
    def game(self) -> "Game":  # type: ignore[override]
        return self.table.game

    @property
    def waiting(self) -> bool:  # type: ignore[override]
        return bool(self.thinking)

    @property
    def threat(self) -> bool:
        return bool(self.grades and self.stage.notes.threat)

    @property
    def score(self) -> "int | None":
        """The mover's, while the lights show something of it."""
        return self.stage.notes.score if self.grades or (self.helped and self._graded) else None

    def begin_turn(self, moving_ms: int = 0) -> None:
        super().begin_turn(moving_ms)
        table = self.table
        self._slow_from = moving_ms
        self.hint: "int | None" = None
        self.grades = b""  # by move, while the coach's are shown
        self._graded = b""  # the coach's latest, whether shown or not
        two = table.opponent == TWO_PLAYERS and not table.result
        self.helped = two and self.game.turn == table.person and bool(self.stage.session.helped)
        if not table.result:
            self.thinking = "move" if table.computer_to_move else "help" if self.helped else None
            self._think()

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
        again = self.thinking == "hint" or self.hint is not None
        self.thinking = "grades" if again and self._coached and not self.grades else "hint"
        if self.grades:
            self.grades = b""
            stage.redraw()
        if not stage.thinker.job:  # it has finished, or has met a damaged kernel
            self._think()
        if self._scheduler:
            self._scheduler.grades_watched = self.thinking == "grades"
        self._collect()
        if self.thinking:
            stage.tell("seeking", None, tunes.CLICK)

    def cannot_think(self) -> None:
        if self.table.computer_to_move:
            super().cannot_think()
        else:
            self.thinking, self.helped = None, False
            self.stage.redraw()
            self.stage.refuse((HINT,))

    def tick(self, age: int) -> None:
        if self.table.result:
            return
        if self.thinking != "move":
            self._collect()
        elif age >= self.reply_ms:
            move = self.stage.notes.choice(self.table.level)
            if move is not None:
                self.make(move, "reply")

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
        if self.grades:
            from ..show.grades import Grades

            self._lights = Grades(canvas, self.game, self.stage.notes, self.person)
        elif self.helped:
            self._draw_help(canvas)

    def animate(self, canvas: bytearray, age: int) -> None:
        super().animate(canvas, age)
        if self.grades:
            self._lights.animate(canvas, age)
        elif self.hint is not None:
            fill(canvas, self.picture.keys_of(self.hint), WHITE | (SOFT if blinks(age) else MARK))
            if self._coached and not self.thinking:
                canvas[HINT] = GREEN | MARK  # it has more to show

    def animate_move(self, canvas: bytearray, age: int) -> None:
        slow = max(age - self._slow_from, 0)
        super().animate_move(canvas, age - slow + slow // _SLOWER)

    def _think(self) -> None:
        self.stage.notes.turn_to(self.game, self.table.seed)  # they are read before the job begins
        self.stage.thinker.start(self._job())

    def _job(self) -> "Iterator[None]":
        stage, table, scheduler = self.stage, self.table, self._scheduler
        if not scheduler:
            from ...engine.scheduler import Scheduler

            analyses = stage.analyses if self.reviewed and self._coached else None
            scheduler = self._scheduler = Scheduler(stage.notes, analyses, stage.thinker.block)
            yield
        scheduler.turn_to(self.game, table.seed)
        scheduler.grades_watched = self.thinking == "grades"
        if table.computer_to_move:
            yield from scheduler.answer(table.level)
        else:
            two = table.opponent == TWO_PLAYERS
            level = None if two else table.level_at(len(self.game.moves) + 1)
            yield from scheduler.ponder(level, self.helped)

    def _collect(self) -> None:
        """Show whatever is wanted of what the scheduler has found."""
        stage, notes = self.stage, self.stage.notes
        hint = notes.choice(HINT_LEVEL)
        if self._graded is not notes.grades:
            self._graded = notes.grades
            if self.grades or self.helped:
                stage.redraw()
        if self.thinking == "help" and self._graded:
            self.thinking = None
        elif self.thinking == "hint" and hint is not None:
            self.thinking, self.hint = None, hint
            stage.tell("hint", hint, tunes.HINT_FOUND)
        elif self.thinking == "grades" and hint is not None and self._graded:
            self.thinking, self.grades = None, self._graded
            stage.redraw()
            stage.tell("grades", None, tunes.HINT_FOUND)
        if self.grades:
            self.hint, self.grades = notes.best, self._graded

    def _draw_help(self, canvas: bytearray) -> None:
        """No guide is lit until it is known to be safe, unless none is."""
        from ...engine.coach import left_out
        from ..show.grades import BEST

        notes, picture = self.stage.notes, self.picture
        fill(canvas, picture.keys_of_all(left_out(notes)) if self._graded else self.guides, 0)
        if notes.score == SURE_WIN:
            fill(canvas, picture.keys_of(notes.best), BEST)


def _for_a_learner(table: "Table") -> bool:
    if table.opponent == AUTO:
        return table.auto.strength <= 2 * STEPS_PER_LEVEL
    return table.opponent in (1, 2)


SCREEN = Play
