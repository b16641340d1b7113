"""A finished game looked back on: a bar while it is analysed, then a graph, then move by move."""

from ...config import HINT, MENU, UNDO
from ...engine.annotator import Review
from ...engine.costs import MISTAKE
from ...session.table import TWO_PLAYERS
from ..show import graph, tunes
from ..show.ink import BRIGHT, GREEN, MARK, RED, SOFT, WHITE, blinks, fill, hue_of
from ..show.pictures import PICTURES, draw_turn
from .retry import ANSWERED, PRAISING, PUNISHING, Retry
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ..stage import Stage


class Reviewing(Screen):
    """`at` is the number of moves on the grid, or None while the bar or the graph is."""

    name = "review"
    after_game = True
    facts = ("at", "better", "chances", "costs", "line", "retry", "variation")

    def __init__(
        self, stage: "Stage", at: "int | None" = None, solved: "tuple[int, ...]" = ()
    ) -> None:
        """Practice hands back its place, and the mistakes that have been `solved`."""
        super().__init__(stage)
        table = self.table
        self._picture = PICTURES[table.game.name]
        self._flag: "Sequence[int]" = ()  # the key of the graph over the turning point
        self._sides = "XO" if table.rival == TWO_PLAYERS else table.person  # who may try again
        self._solved = solved
        self._retry: "Retry | None" = None
        self.review = Review(table.game, stage.analyses)
        self.at = at
        stage.thinker.start(self._analyse())

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return not self.review.ready or bool(self._retry and self._retry.busy)

    @property
    def chances(self) -> "list[int]":
        return list(self.review.chances) if self.review.ready else []

    @property
    def costs(self) -> "list[int]":
        return list(self.review.costs) if self.review.ready else []

    @property
    def better(self) -> "int | None":
        """The move in green."""
        shown = self._retry and self._retry.phase == ANSWERED
        return self.review.better[self.at or 0] if shown else None

    @property
    def line(self) -> "list[int]":
        """At a mistake, the moves that punish it."""
        return list(self._retry.line) if self._retry else []

    @property
    def retry(self) -> "tuple[str, bool, int | None, list[int]] | None":
        """At a mistake: the phase, whether it asks, and the latest try with its punishment."""
        it = self._retry
        return (it.phase, it.asks, it.tried, list(it.tried_line)) if it else None

    @property
    def variation(self) -> "list[int]":
        """The moves on the grid beyond `at`, while a punishment is played out."""
        return self._retry.played_out() if self._retry else []

    def go_to(self, ply: int, single_out: bool = False) -> None:
        """Show the choice of move `ply`, or the graph if there is no such move.

        A mistake is punished, and so is any move singled out that cost something.
        """
        review = self.review
        if not review.ready:
            return
        at = ply if 0 <= ply < len(review.moves) else None
        if (at is None) == (self.at is None):
            self.stage.restart()
        else:
            self.stage.new_view()
        self.at, self._retry = at, None
        if at is not None and review.costs[at] >= (1 if single_out else MISTAKE):
            self._retry = Retry(self.stage, review, at, self._unsolved(at))

    press_menu = Screen.leave

    def press_undo(self) -> None:
        if self.at is None or not self.review.ready:
            self.leave()
        else:
            self._step(self.at - 1)

    def press_hint(self) -> None:
        retry = self._retry
        if not self.review.ready:
            self.ask_to_wait(HINT)
        elif self.at is None:
            self._step(self.review.turning_point(self._sides) or 0, True)
        elif retry and retry.phase not in (ANSWERED, PRAISING):
            retry.answer()
        else:
            self._step(self.at + 1)

    def press_grid(self, key: int) -> None:
        review, retry, move = self.review, self._retry, self._picture.move_at(key)
        if not review.ready or (retry and retry.phase == PRAISING):
            self.ask_to_wait(key)
        elif self.at is None:
            start, stop = graph.part(len(review.moves), key % 9)
            self._step(review.costliest(self._sides, start, stop) or start, True)
        elif retry and retry.phase == PUNISHING:  # the keys show another position
            retry.ask()
        elif move not in (legal := review.position(self.at).legal_moves()):
            self.stage.refuse(self._picture.keys_of(move), self._picture.keys_of_all(legal))
            self.stage.tell("illegal", "that key could not be played here", tunes.REFUSAL)
        elif retry and retry.asks:
            retry.attempt(move)
        else:
            self.stage.go("practice", self.at, move, self._solved)

    def as_one(self, keys: "Sequence[int]") -> bool:
        return self.at is not None and self._picture.one_move(keys)

    def tick(self, age: int) -> None:
        retry, at = self._retry, self.at or 0
        if retry and retry.solved:
            self._solved += (at,)
            plies = list(range(len(self.review.moves)))
            left = [ply for ply in plies[at:] + plies[:at] if self._unsolved(ply)]
            self._step(left[0] if left else -1)
        elif retry:
            retry.tick(age)

    def controls(self) -> "Sequence[int]":
        return (UNDO, HINT) if self.review.ready else (UNDO,)

    def draw(self, canvas: bytearray) -> None:
        review = self.review
        canvas[MENU] = GREEN | SOFT  # as in practice
        if self._retry:
            self._retry.draw(canvas)
        elif self.at is not None:
            draw_turn(canvas, review.position(self.at), self.stage.session.guides)
        elif review.ready:
            self._flag = graph.draw_graph(canvas, review, self.person, self._sides)

    def animate(self, canvas: bytearray, age: int) -> None:
        if self._retry:
            self._retry.animate(canvas, age)
        elif self.at is not None:
            keys = self._picture.keys_of(self.review.moves[self.at])
            fill(canvas, keys, 0 if blinks(age, 400) else hue_of(1 + self.at % 2) | BRIGHT)
        elif not self.review.ready:
            graph.draw_bar(canvas, self.review.progress)
        else:
            fill(canvas, self._flag, 0 if blinks(age, 400) else RED | BRIGHT)
            if not blinks(age, 400):
                canvas[HINT] = WHITE | MARK

    def _analyse(self) -> "Iterator[None]":
        yield from self.review.run(self.stage.thinker.block)
        self.stage.redraw()
        if self.at is None:
            self.stage.tell("reviewed", None, tunes.HINT_FOUND)
        else:
            self.go_to(self.at)

    def _unsolved(self, ply: int) -> bool:
        mistake = self.review.costs[ply] >= MISTAKE and "XO"[ply % 2] in self._sides
        return mistake and ply not in self._solved

    def _step(self, ply: int, single_out: bool = False) -> None:
        self.go_to(ply, single_out)
        self.stage.tell("step", None, tunes.QUESTION if self._retry else tunes.CLICK)


SCREEN = Reviewing
