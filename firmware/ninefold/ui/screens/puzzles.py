"""Puzzles, one after another: win within as many moves as the die showed."""

from ...compat import const
from ...games.game import BOARD_OF, CELLS_OF
from ...puzzles import book, solver
from ...session.menu import PIPS
from ..show import tunes
from ..show.ink import BRIGHT, SOFT, WHITE, X_HUE, fill
from .searched_exercise import TURN, Exercise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..stage import Stage

_DOT_MS = const(200)
_DOTS = (20, 22, 24, 38, 40, 42, 56, 58, 60)
_OUTLINE = bytes(key for key in range(81) if (key // 9 % 8 == 0) != (key % 9 % 8 == 0))


class Puzzles(Exercise):
    name = "puzzles"
    facts = Exercise.facts + ("length", "hints")
    title_ms = 2000

    def __init__(self, stage: "Stage") -> None:
        self._slips = 0  # wrong moves, and hints that told something
        session = stage.session  # the first game stands in for one that has no puzzles
        super().__init__(
            stage, session.table if session.table.game.has_puzzles else session.tables[0]
        )

    def begin(self) -> None:
        self.length = book.length_at(self.table.progress)
        super().begin()

    def enter(self, phase: str) -> None:
        super().enter(phase)
        self.hints = 0  # for this move: 1 shows the big square, and 2 the key

    def set_up(self) -> "Iterator[None]":
        for move in (yield from book.look_up(self.subject, self.table.progress)):
            self.game.play(move)
            yield
        self.left = self.length

    def answer(self) -> "Iterator[None]":
        self.reply, needed = yield from solver.defence(
            self.game, self.left, self.stage.thinker.block
        )
        self.right = needed <= self.left
        self._slips += not self.right
        if not needed:
            self.table.progress = book.advance(self.table.progress, self._slips)
            self._slips = 0

    def press_hint(self) -> None:
        if self.phase != TURN or self.thinking:
            return
        if self.hints:
            self._show_hint(2)
        else:
            self.think("hint", self._seek())
            self.stage.tell("seeking", None, tunes.CLICK)

    def animate_title(self, canvas: bytearray, age: int) -> None:
        """A die, whose dots come one by one so that they can be counted."""
        face = PIPS[self.length - 1].replace(" ", "")
        dots = [key for key, pip in zip(_DOTS, face) if pip == "#"]
        fill(canvas, _OUTLINE, WHITE | SOFT)
        fill(canvas, dots[: 1 + age // _DOT_MS], X_HUE | BRIGHT)

    def _seek(self) -> "Iterator[None]":
        key = yield from solver.winning_move(self.game, self.left, self.stage.thinker.block)
        assert key is not None  # every earlier move was right
        self._key = key
        self._show_hint(1)

    def _show_hint(self, hints: int) -> None:
        legal = self.game.legal_moves()
        square = [key for key in CELLS_OF[BOARD_OF[self._key]] if key in legal]
        self.hint = square if hints == 1 else (self._key,)
        self._slips += hints > self.hints and len(self.hint) < len(legal)
        self.hints = hints
        self.stage.tell("hint", self._key, tunes.HINT_FOUND)


SCREEN = Puzzles
