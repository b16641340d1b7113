"""A finished game looked back on: a bar while it is analysed, then a graph, then move by move."""

from ...config import HINT, MENU, UNDO
from ...engine.annotator import Review
from ...engine.costs import MISTAKE
from ...session.table import TWO_PLAYERS
from ..show import graph, tunes
from ..show.ink import BRIGHT, GREEN, MARK, RED, SOFT, WHITE, blinks, fill, hue_of
from ..show.pictures import PICTURES, draw_turn
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...engine.annotator import Findings
    from ..stage import Stage


class Reviewing(Screen):
    """`at` is the number of moves on the grid, or None while the bar or the graph is."""

    name = "review"
    after_game = True
    facts = ("at", "better", "chances", "costs")

    def __init__(self, stage: "Stage", findings: "Findings | None" = None, at: int = 0) -> None:
        """Practice hands back the `findings` that it was given, and its place."""
        super().__init__(stage)
        table = self.table
        self._picture = PICTURES[table.game.name]
        self._guides: "Sequence[int]" = ()
        self._flag: "Sequence[int]" = ()  # the key of the graph over the costliest move
        sides = "XO" if table.rival == TWO_PLAYERS else table.person
        self.review = Review(table.game, sides, findings)
        self.at: "int | None" = None
        self.better: "int | None" = None
        self.go_to(at)
        if not findings:
            stage.thinker.start(self._analyse())

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return not self.review.ready

    @property
    def chances(self) -> "list[int]":
        return [] if self.busy else list(self.review.chances)

    @property
    def costs(self) -> "list[int]":
        return [] if self.busy else list(self.review.costs)

    def go_to(self, ply: int, single_out: bool = False) -> None:
        """Show the choice of move `ply`, or the graph if there is no such move.

        A better move is shown beside a mistake, and beside any move singled out that has one.
        """
        review = self.review
        if not review.ready:
            return
        at = ply if 0 <= ply < len(review.moves) else None
        if (at is None) == (self.at is None):
            self.stage.restart()
        else:
            self.stage.new_view()
        faulted = at is not None and review.costs[at] >= (1 if single_out else MISTAKE)
        self.at, self.better = at, review.better[ply] if faulted else None

    press_menu = Screen.leave

    def press_undo(self) -> None:
        if self.at is None:
            self.leave()
        else:
            self._step(self.at - 1)

    def press_hint(self) -> None:
        if self.at is None:
            self._single_out(HINT, 0, len(self.review.moves))
        else:
            self._step(self.at + 1)

    def press_grid(self, key: int) -> None:
        move = self._picture.move_at(key)
        if self.at is None:
            self._single_out(key, *graph.part(len(self.review.moves), key % 9))
        elif move in self.review.position(self.at).legal_moves():
            self.stage.go("practice", self.at, move, self.review.findings)
        else:
            self.stage.refuse(self._picture.keys_of(move), self._guides)
            self.stage.tell("illegal", "that key could not be played here", tunes.REFUSAL)

    def as_one(self, keys: "Sequence[int]") -> bool:
        return self.at is not None and self._picture.one_move(keys)

    def controls(self) -> "Sequence[int]":
        return (UNDO,) if self.busy else (UNDO, HINT)

    def draw(self, canvas: bytearray) -> None:
        review = self.review
        canvas[MENU] = GREEN | SOFT  # as in practice
        if self.at is not None:
            self._guides = draw_turn(canvas, review.position(self.at), self.stage.session.guides)
            if self.better is not None:
                fill(canvas, self._picture.keys_of(self.better), GREEN | BRIGHT)
        elif self.review.ready:
            self._flag = graph.draw_graph(canvas, review, self.person)

    def animate(self, canvas: bytearray, age: int) -> None:
        if not self.review.ready:
            graph.draw_bar(canvas, self.review.progress)
        elif self.at is None:
            fill(canvas, self._flag, 0 if blinks(age, 400) else RED | BRIGHT)
            if not blinks(age, 400):
                canvas[HINT] = WHITE | MARK
        else:
            hue = hue_of(1 + self.at % 2) if self.better is None else RED
            keys = self._picture.keys_of(self.review.moves[self.at])
            fill(canvas, keys, 0 if blinks(age, 400) else hue | BRIGHT)

    def _analyse(self) -> "Iterator[None]":
        yield from self.review.run(self.stage.thinker.block)
        self.stage.redraw()
        self.stage.tell("reviewed", None, tunes.HINT_FOUND)

    def _single_out(self, key: int, start: int, stop: int) -> None:
        if self.review.ready:
            self._step(self.review.costliest(start, stop), True)
        else:
            self.ask_to_wait(key)

    def _step(self, ply: int, single_out: bool = False) -> None:
        self.go_to(ply, single_out)
        self.stage.tell("step", None, tunes.CLICK if self.better is None else tunes.QUESTION)


SCREEN = Reviewing
