"""Plays on from a position of the review, at a table that no score or save knows of."""

from ...compat import const
from ...config import MENU
from ...session.table import Table
from ..show import tunes
from ..show.ink import GREEN, SOFT, blinks, shade
from ..show.pictures import draw_line
from .play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..stage import Stage

_LINE_MS = const(3000)


def practice_table(real: Table, ply: int) -> Table:
    """The game at `real` after `ply` moves, with the same players."""
    table = Table(type(real.game), lambda: real.seed + 1)
    table.game = real.game.copy()
    while len(table.game.moves) > ply:
        table.game.undo()
    table.opponent, table.auto, table.person = real.rival, real.auto, real.person
    return table


class Practice(Play):
    """Starts with `move` at `ply`, for whichever side was to play, and ends back in the review."""

    name = "practice"
    after_game = True
    facts = Play.facts + ("moves",)
    reviewed = False

    def __init__(
        self,
        stage: "Stage",
        ply: int = 0,
        move: "int | None" = None,
        solved: "tuple[int, ...]" = (),
    ) -> None:
        super().__init__(stage, practice_table(stage.session.table, ply))
        self._ply, self._solved = ply, solved
        self._line: "Sequence[int]" = ()
        if move is not None:
            self.make(move, "move")

    press_menu = Play.leave

    def press_grid(self, key: int) -> None:
        if not self.table.result:
            super().press_grid(key)

    def press_hint(self) -> None:
        if not self.table.result:
            super().press_hint()

    def press_undo(self) -> None:
        """Take back a turn. Taking back the first leads to the review."""
        if self.table.undo() and len(self.table.game.moves) > self._ply:
            self.begin_turn()
        else:
            self._leave()
        self.stage.tell("undo", None, tunes.TAKE_BACK)

    def finish(self) -> None:
        self.begin_turn(_LINE_MS)

    def tick(self, age: int) -> None:
        super().tick(age)
        if age >= _LINE_MS and self.table.result:
            self._leave()
            self.stage.tell("practised")

    def draw(self, canvas: bytearray) -> None:
        if self.table.result:
            self._line = draw_line(canvas, self.table.game)
        else:
            super().draw(canvas)
        canvas[MENU] = GREEN | SOFT  # this is not the real game, and here is the way back to it

    def animate(self, canvas: bytearray, age: int) -> None:
        if not self.table.result:
            super().animate(canvas, age)
        elif blinks(age):
            shade(canvas, self._line, 3 * SOFT)

    def _leave(self) -> None:
        self.stage.go("review", self._ply, self._solved)


SCREEN = Practice
