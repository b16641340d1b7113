"""Takes the board to a move that was clicked, by way of the score and the review's bar."""

from ninefold.config import HINT

from ..interface import ReportingBoard
from .controls import ENDINGS, Controls

PATIENCE_MS = 800  # between presses of Hint: an ending ignores those that come sooner


class Seeker:
    def __init__(self, board: ReportingBoard, controls: Controls) -> None:
        self._board = board
        self._controls = controls
        self.wanted: int | None = None  # the move's number, from 0
        self._press_at = 0

    def act(self) -> None:
        """Take the next step towards `wanted`, or give it up if no review lies ahead."""
        board, status = self._board, self._board.status
        if self.wanted is None:
            return
        if status is None or status.tile or status.name not in (*ENDINGS, "review"):
            self.wanted = None
        elif status.asleep or status.name != "review":
            if board.now >= self._press_at and not self._controls.busy:
                self._controls.tap(HINT)
                self._press_at = board.now + PATIENCE_MS
        elif status.facts["chances"]:
            board.go_to(self.wanted)
            self.wanted = None
