"""The screen that asks the questions of the puzzles and the lesson, each on a game of its own."""

from ...compat import const
from ...config import HINT, MENU, UNDO
from ...games.question import RIGHT, SLOWER, WRONG
from ..show import cards, tunes
from ..show.ink import BRIGHT, GREEN, MARK, RED, SOFT, WHITE, blinks, fill, shade, side_hue, stamp
from ..show.pictures import draw_line
from ..show.smile import SMILE
from .turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from ...games.question import Question
    from ...session.table import Table
    from ..stage import Stage

# The phases of an exercise, besides the three verdicts. All but TURN end by themselves.
TITLE = "title"
TURN = "turn"
ANSWER = "answer"  # the moves that follow the person's
PRAISE = "praise"

_VERDICT_MS = const(1800)
_CUE_MS = const(450)
_TUNES = {RIGHT: tunes.ENDINGS["win"], SLOWER: tunes.ENDINGS["draw"], WRONG: tunes.ENDINGS["loss"]}


class Exercise(Turns):
    """A subclass says what the questions are, by the methods at the end."""

    facts: "tuple[str, ...]" = ("subject", "theme", "moves", "person", "phase", "left")
    pause_ms = 300
    praise_ms = 1000
    question: "Question"

    def __init__(self, stage: "Stage", table: "Table") -> None:
        """The questions are in the kind of game that is played at `table`."""
        super().__init__(stage, table)
        self.subject = table.game.name
        self.slips = 0  # in this question
        self.begin()

    @property
    def person(self) -> str:
        return "X" if self.phase == TITLE else self._person

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return self.phase != TURN or self.stage.age < self.moving_ms

    @property
    def played(self) -> "list[int]":
        return self.game.moves[len(self.question.moves) :]

    def begin(self) -> None:
        self.game = type(self.table.game)()
        self.theme = ""  # until the question has been looked up
        self.left = 0  # of the person's moves
        self.enter(TITLE)
        self.thinking = "position"
        self.stage.thinker.start(self._set_up())

    def _set_up(self) -> "Iterator[None]":
        question = self.question = yield from self.look_up()
        self.theme, self.left = question.theme.name, question.turns
        for move in question.moves:
            self.game.play(move)
            yield
        self._person, self.thinking = self.game.turn, None

    def enter(self, phase: str, moving_ms: int = 0) -> None:
        self.begin_turn(moving_ms)
        self.phase = phase
        self.hint: "Sequence[int]" = ()

    press_menu = Turns.leave

    def press_grid(self, key: int) -> None:
        if self.phase == TURN:
            self.attempt(self.picture.move_at(key))
        elif self.phase in (ANSWER, WRONG, SLOWER):
            self.ask_to_wait(key)

    def press_undo(self) -> None:
        if self.phase == TURN:
            self.begin()
            self.stage.tell("again", None, tunes.TAKE_BACK)
        elif self._can_undo():
            self._take_back()

    def move_made(self, event: str) -> "Sequence[int]":
        if event == "move":
            self._tried_at = len(self.game.moves) - 1
            self.left -= 1
            self._verdict, self._line = self.question.judge(self.played)
            self.slips += self._verdict == WRONG
            if self._verdict == RIGHT and not self.left:
                self.solve()
        goes_on = event == "reply" and self._verdict == RIGHT and self.left
        self.enter(TURN if goes_on else ANSWER, self.animation_ms())
        return ()

    def tick(self, age: int) -> None:
        phase = self.phase
        if phase == TURN or self.thinking or age < self._lasts_ms():
            return
        if phase == TITLE:
            self.enter(TURN, self.animation_ms())
            self.stage.tell("task", None, tunes.QUESTION)
        elif phase == ANSWER and self._line:
            self.make(self._line.pop(0), "shown" if self.game.turn == self.person else "reply")
        elif phase == ANSWER:
            self.enter(self._verdict)
            self.stage.tell(self._verdict, None, _TUNES[self._verdict])
        elif phase == RIGHT:
            self.enter(PRAISE)
        elif phase == PRAISE:
            self.slips = 0
            self.go_on()
        else:
            self._take_back()

    def _lasts_ms(self) -> int:
        if self.phase == ANSWER:
            return self.reply_ms if self._line else self.moving_ms
        return {TITLE: cards.CARD_MS, PRAISE: self.praise_ms}.get(self.phase, _VERDICT_MS)

    def animation_ms(self) -> int:
        """A slower win is played out briskly, since it may be long."""
        if self.game.result or (self.phase == ANSWER and self._verdict == SLOWER):
            return 0
        return self.question.explanation_ms(self.game) + self.picture.animation_ms(self.game)

    def _can_undo(self) -> bool:
        answered = self.phase in (ANSWER, WRONG, SLOWER)
        return self.phase == TURN or (answered and (self._verdict != RIGHT or self.left > 0))

    def _take_back(self) -> None:
        """After a slower win, the card asks again for the quick one."""
        while len(self.game.moves) > self._tried_at:
            self.game.undo()
        self.left += 1
        self.enter(TITLE if self._verdict == SLOWER else TURN)
        self.stage.tell("quicker" if self._verdict == SLOWER else "undo", None, tunes.TAKE_BACK)

    def controls(self) -> "Sequence[int]":
        return [UNDO] * self._can_undo() + [HINT] * (self.phase == TURN)

    def draw(self, canvas: bytearray) -> None:
        canvas[MENU] = GREEN | SOFT  # this is not the game on the board, and Menu leads back
        self._won: "Sequence[int]" = ()
        if self.phase == TITLE:
            cards.draw_frame(canvas)
        elif self.phase == PRAISE:
            stamp(canvas, SMILE, 0, side_hue(self.person) | MARK)
        elif self.game.result:
            self._won = draw_line(canvas, self.game)
        else:
            super().draw(canvas)

    def animate(self, canvas: bytearray, age: int) -> None:
        if self.phase == TITLE and self.theme:
            if self.question.theme.card:
                cards.animate_film(canvas, self.question.theme.card, age)
            else:
                cards.animate_die(canvas, self.left, age)
        if self.phase in (TITLE, PRAISE):
            return
        super().animate(canvas, age)
        if self.phase == ANSWER or age < self.moving_ms:
            return
        if not self._won:
            self._animate_cue(canvas, age)
        elif blinks(age):
            shade(canvas, self._won, 3 * SOFT)
        fill(canvas, self.hint, WHITE | (SOFT if blinks(age) else MARK))
        if self.phase == WRONG:
            tried = self.picture.keys_of(self.game.moves[self._tried_at])
            fill(canvas, tried, 0 if blinks(age) else RED | BRIGHT)

    def animate_move(self, canvas: bytearray, age: int) -> None:
        """Any explanation, and then what stands for it in a real game."""
        lead_ms = self.question.explanation_ms(self.game)
        if age < lead_ms:
            self.question.explain(canvas, self.game, age)
        else:
            super().animate_move(canvas, age - lead_ms)

    def _animate_cue(self, canvas: bytearray, age: int) -> None:
        """The marks that matter throb. The theme may colour empty cells that are no guides."""
        theme, dim = self.question.theme, blinks(age, _CUE_MS)
        ink = {TURN: theme.asked, WRONG: theme.wrong}.get(self.phase, theme.right)
        if (self.phase == TURN and not self.cued()) or (self.phase == RIGHT and not ink):
            return
        for move in self.question.cue:
            keys = self.picture.keys_of(move)
            if self.game.cells[move]:
                shade(canvas, keys, 2 * SOFT if dim else MARK + 2 * SOFT)
            elif ink and not dim and not (self.phase == TURN and keys[0] in self.guides):
                fill(canvas, keys, ink)

    # What puzzles and the lesson each do in their own way. Hint is another.

    def look_up(self) -> "Generator[None, None, Question]":
        """A job that returns the question that is due."""
        raise NotImplementedError

    def cued(self) -> bool:
        """Whether the cue shows while the person thinks."""
        return True

    def solve(self) -> None:
        """The last right move has just been made."""

    def go_on(self) -> None:
        self.begin()
