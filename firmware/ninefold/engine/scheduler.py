"""Thinks on the person's time, and notes what it finds for any screen to read.

That changes when an answer comes, and never what it is: each search starts from a clean kernel.
Only the coach's grades sharpen with time.
"""

from ..bots import start_search
from .annotator import Review
from .coach import PASSES, grade, ranked, sharpen
from .notes import HINT_LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..games.game import Game
    from .block import Block
    from .notes import Analyses, Notes


class Scheduler:
    """For the turns of one game. With `analyses`, it also prepares the game's review.

    Its jobs may be cancelled at any step. Begun again, they pass over what is already noted.
    """

    def __init__(self, notes: "Notes", analyses: "Analyses | None", block: "Block") -> None:
        self._notes, self._analyses, self._block = notes, analyses, block
        self._question: object = None  # that the latest search for a move was given

    def turn_to(self, game: "Game", seed: int) -> None:
        self._game, self._seed = game, seed
        self.grades_watched = False  # if so, sharpening them comes before the replies
        self._notes.turn_to(game, seed)

    def answer(self, level: int) -> "Iterator[None]":
        """The job for the computer's turn."""
        yield from self._choose(level)
        yield from self._prepare_review()

    def ponder(self, reply_level: "int | None", coach_first: bool) -> "Iterator[None]":
        """The job for a person's turn, against `reply_level` or against another person."""
        if coach_first:
            yield from self._grade(1)
        yield from self._choose(HINT_LEVEL)
        yield from self._grade(1)
        yield from self._prepare_review()
        if reply_level is not None:
            yield from self._foresee(reply_level)
        yield from self._grade(len(PASSES))

    def _choose(self, level: int) -> "Iterator[None]":
        notes = self._notes
        if level != notes.level:
            notes.move = yield from self._search(self._game, level)
            notes.level = level
            notes.graded = max(notes.passes - 1, 0)  # any grades have yet to reflect the hint

    def _grade(self, passes: int) -> "Iterator[None]":
        notes = self._notes
        while notes.graded < max(passes, notes.passes):
            if notes.graded == notes.passes:
                yield from sharpen(notes, self._game, self._block)
            yield from grade(notes, self._game, notes.choice(HINT_LEVEL), self._block)

    def _prepare_review(self) -> "Iterator[None]":
        """Reviewing the game so far takes nearly every analysis that the last review will want."""
        if self._analyses:
            yield
            yield from Review(self._game, self._analyses).run(self._block)

    def _foresee(self, level: int) -> "Iterator[None]":
        """Find the reply to each move, the likeliest first."""
        notes, game = self._notes, self._game.copy()
        if level != notes.reply_level:
            notes.replies[:], notes.reply_level = bytes(len(notes.replies)), level
        for move in bytes((notes.move,)) + ranked(notes, game):
            if self.grades_watched:
                yield from self._grade(len(PASSES))
            yield
            game.play(move)
            if not (game.result or notes.replies[move]):
                notes.replies[move] = 1 + (yield from self._search(game, level))
            game.undo()

    def _search(self, game: "Game", level: int) -> "Generator[None, None, int]":
        """If the person has made the move that was being answered, that search goes on."""
        search, question = self._block.owner, (bytes(game.moves), self._seed, level)
        if search is None or search.budget_ms or question != self._question:
            search, self._question = start_search(game, level, self._seed, self._block), question
        while not search.step():
            yield
        self._block.owner = None  # its lists would stand in the way of the next search's
        return search.move
