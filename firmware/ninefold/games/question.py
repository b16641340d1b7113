"""A position with something to find in it: a puzzle, or a step of a lesson.

A game's lesson.py has `STEPS`, and its themes.py lists those of its puzzles in `THEMES`.
"""

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Lines = Sequence[Sequence[int]]

# The verdicts on a move.
RIGHT = "right"
SLOWER = "slower"  # it wins, but takes more moves than were asked for
WRONG = "wrong"

ANY = const(81)  # in a wrong line: every move that has no line of its own


class Theme:
    """What is asked, in lights.

    `card` is the frames of a little film, in the letters of ui/show/cards.py. With none, a die
    shows in how many moves to win. The inks are for the empty cells of a question's cue: while it
    is asked, after a wrong answer, and after the right one.
    """

    def __init__(
        self, name: str, card: "Sequence[str]" = (), asked: int = 0, wrong: int = 0, right: int = 0
    ) -> None:
        self.name, self.card = name, card
        self.asked, self.wrong, self.right = asked, wrong, right


class Question:
    """Its answers are lines of play from the position on, so nothing is left to search for."""

    def __init__(
        self,
        theme: Theme,
        moves: "Sequence[int]",
        cue: "Sequence[int]",
        right: "Lines",
        wrong: "Lines" = (),
        slower: "Lines" = (),
        turns: int = 1,
    ) -> None:
        self.theme = theme
        self.moves = moves  # that lead to it
        self.cue = cue  # the cells to look at
        given = (RIGHT, right), (SLOWER, slower), (WRONG, wrong)
        self.lines = {verdict: [bytes(line) for line in lines] for verdict, lines in given}
        self.turns = turns  # the person's. The rest of a right line plays itself.

    def right_moves(self, played: "list[int]") -> "list[int]":
        """After the moves `played` so far, which were right."""
        return sorted({rest[0] for rest in self._after(RIGHT, played)})

    def judge(self, played: "list[int]") -> "tuple[str, list[int]]":
        """The verdict on the last of the moves `played`, and the moves that bear it out."""
        for start in (played, played[:-1] + [ANY]):
            for verdict in (RIGHT, SLOWER, WRONG):
                for rest in self._after(verdict, start):
                    return verdict, rest
        return WRONG, []

    def _after(self, verdict: str, start: "list[int]") -> "list[list[int]]":
        prefix = bytes(start)
        return [list(line[len(start) :]) for line in self.lines[verdict] if line.startswith(prefix)]

    # For a step of a lesson that has a rule to show.

    def explanation_ms(self, game: "Any") -> int:
        """How long `explain` runs after the last move."""
        return 0

    def explain(self, canvas: bytearray, game: "Any", age: int) -> None:
        """Draw over the position, ahead of the picture's own animation."""
