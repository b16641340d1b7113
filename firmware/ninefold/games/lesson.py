"""A step of a lesson, for someone who knows only tic-tac-toe. A game's lesson.py has `STEPS`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Step:
    """One move to find. A step of several turns, or with something to show, overrides the rest."""

    turns = 1  # the person's

    def __init__(self, topic: str, moves: "tuple[int, ...]", key: "int | None" = None) -> None:
        self.topic = topic  # names its caption
        self.moves = moves  # that lead to it
        self.key = key  # the one right move, or None if all are right

    def reply(self, game: "Any", left: int) -> int:
        """The other side's move, when the person has `left` turns to come."""
        raise NotImplementedError

    def explanation_ms(self, game: "Any", own: bool) -> int:
        """How long `explain` runs after the last move, which may be the person's `own`."""
        return 0

    def explain(self, canvas: bytearray, game: "Any", age: int) -> None:
        """Draw over the position, ahead of the picture's own animation."""
