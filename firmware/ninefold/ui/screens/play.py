"""A game under way: moves, the computer's replies, Undo, Hint and the coach."""

from ...bots import start_search
from ...compat import const
from ...config import HINT, MENU, UNDO
from ...games import IllegalMove
from ...session.auto import STEPS_PER_LEVEL
from ...session.table import AUTO, HINT_LEVEL, TWO_PLAYERS
from ..show import tunes
from ..show.grades import draw_grades
from ..show.ink import GREEN, MARK, SOFT, WHITE, blinks, fill
from ..show.pictures import PICTURES, breathe, draw_turn, ponder
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...app.stage import Stage
    from ...engine.coach import Coach
    from ...session.table import Table

_REPLY_MS = const(600)  # an instant reply would hide the move that it answers
_PAUSE_MS = const(200)  # between the end of that move's animation and the reply
_SLOWER = const(3)  # times, for a learner's sendings


class Play(Screen):
    name = "play"
    facts: "tuple[str, ...]" = ("thinking", "hint", "grades")

    def __init__(self, stage: "Stage", table: "Table | None" = None) -> None:
        """Plays at the session's table, unless another is given."""
        super().__init__(stage)
        self.table = table or self.table
        self.picture = PICTURES[self.table.game.name]
        self.guides: "Sequence[int]" = ()
        self._coached = not (table or stage.tile)  # beside a second table, the heap has no room
        self.begin_turn()
        if self.table.opponent != TWO_PLAYERS and not self.thinking:
            # Loading the bot later would stall the first move's animation.
            stage.thinker.start(iter(()), self.table.game.name)

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return bool(self.thinking) or self.stage.age < self.animation_ms

    def begin_turn(self, animation_ms: int = 0) -> None:
        """Every change of position passes here, so that no earlier search can land its move."""
        self.stage.restart()
        self.animation_ms = animation_ms
        self._slow_from = animation_ms
        self.thinking: "str | None" = None  # "move", "hint" or "grades"
        self.hint: "int | None" = None
        self.grades = b""  # by move, while the coach's are shown
        self._losing: "Sequence[int]" = ()
        self._answer: "int | None" = None
        if self.table.computer_to_move:
            self._think("move", self.table.level)

    def press_grid(self, key: int) -> None:
        if self._must_wait(key):
            return
        move = self.picture.move_at(key)
        try:
            self.make(move, "move")
        except IllegalMove as objection:
            self.stage.refuse(self.picture.keys_of(move), self.guides)
            self.stage.tell("illegal", str(objection), tunes.REFUSAL)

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
        if self._must_wait(HINT) or self.thinking == "grades":
            return
        if self.hint is None and not self.thinking:
            self._think("hint", HINT_LEVEL)
            stage.tell("seeking", None, tunes.CLICK)
        elif self._coached and not self.grades:
            from ...engine.coach import Coach  # seldom wanted, and the Pico has little room

            self.thinking, self._answer = "grades", None
            stage.thinker.start(
                self._grade(Coach(self.table.game, self.hint)), self.table.game.name
            )
            stage.tell("seeking", None, tunes.CLICK)
        elif self.hint is not None:
            self.grades, self._losing = b"", ()
            stage.redraw()
            stage.tell("hint", self.hint, tunes.HINT_FOUND)

    def as_one(self, keys: "Sequence[int]") -> bool:
        return len({self.picture.move_at(key) for key in keys}) == 1

    def tick(self, age: int) -> None:
        answer = self._answer
        if answer is None:
            return
        if self.thinking == "hint":
            self.thinking, self.hint, self._answer = None, answer, None
            self.stage.tell("hint", answer, tunes.HINT_FOUND)
        elif age >= max(_REPLY_MS, self.animation_ms + _PAUSE_MS):
            self.make(answer, "reply")

    def make(self, move: int, event: str) -> None:
        """Play `move` for whoever's turn it is, or raise IllegalMove."""
        table, game = self.table, self.table.game
        side = game.turn
        table.play(move)
        self.stage.session.just_chosen = None
        outcome = table.outcome
        tune: "Sequence[int]" = tunes.PERSON_MOVE if side == table.person else tunes.OTHER_MOVE
        if outcome:
            tune = tunes.FANFARE if table.won_match else tunes.ENDINGS[outcome]
        elif self.picture.took_square(game):
            tune = tunes.SQUARE_LOST if event == "reply" else tunes.SQUARE_WON
        self.stage.tell(event, move, tune)
        if outcome:
            self.finish()
        else:
            self.begin_turn(self.picture.animation_ms(game))
            slowed = self.picture.sending_ms(game) if _for_a_learner(table) else 0
            self._slow_from -= slowed
            self.animation_ms += (_SLOWER - 1) * slowed

    def finish(self) -> None:
        self.stage.go("line")

    def controls(self) -> "Sequence[int]":
        table = self.table
        return [MENU] + [UNDO] * table.can_undo + [HINT] * (not table.computer_to_move)

    def draw(self, canvas: bytearray) -> None:
        self.guides = draw_turn(canvas, self.table.game, self.stage.session.guides)
        if self.grades:
            self._losing = draw_grades(canvas, self.picture, self.grades)

    def animate(self, canvas: bytearray, age: int) -> None:
        game = self.table.game
        breathe(canvas, game, age)
        if age < self.animation_ms:
            slow = max(age - self._slow_from, 0)
            self.picture.animate(canvas, game, age - slow + slow // _SLOWER)
        elif self.thinking:
            ponder(canvas, game, self.guides, age)
        if self.grades:
            fill(canvas, self._losing if blinks(age, 400) else (), 0)
        elif self.hint is not None:
            fill(canvas, self.picture.keys_of(self.hint), WHITE | (SOFT if blinks(age) else MARK))
            if self._coached and not self.thinking:
                canvas[HINT] = GREEN | MARK  # it has more to show

    def _must_wait(self, key: int) -> bool:
        if self.thinking == "move":
            self.stage.refuse((key,))
            self.stage.tell("wait", None, tunes.REFUSAL)
        return self.thinking == "move"

    def _think(self, purpose: str, level: int) -> None:
        self.thinking = purpose
        self.stage.thinker.start(self._search(level), self.table.game.name)

    def _search(self, level: int) -> "Iterator[None]":
        search = start_search(self.table.game, level, self.table.seed, self.stage.thinker.arena)
        while not search.step():
            yield
        self._answer = search.move

    def _grade(self, coach: "Coach") -> "Iterator[None]":
        yield from coach.judge(self.stage.thinker.arena)
        self.thinking, self.hint, self.grades = None, coach.best, bytes(coach.grades)
        self.stage.redraw()
        self.stage.tell("grades", None, tunes.HINT_FOUND)


def _for_a_learner(table: "Table") -> bool:
    if table.opponent == AUTO:
        return table.auto.strength <= 2 * STEPS_PER_LEVEL
    return table.opponent in (1, 2)


SCREEN = Play
