"""Turns clicks and keystrokes, however quick, into presses that a finger could have made."""

from ..interface import ReportingBoard

HOLD_MS = 110  # by then the firmware has acted, and takes the next contact for another press
GAP_MS = 40  # longer than a contact bounces and the firmware waits


class Finger:
    """One finger, so that a fast typist's overlapping keys are not taken for a palm."""

    def __init__(self, board: ReportingBoard) -> None:
        self._board = board
        self._next: int | None = None
        self._down: int | None = None
        self._source: object = None  # the button or key that is keeping the latest press down
        self._free_at = 0

    @property
    def ready(self) -> bool:
        """Whether the firmware has had time to notice all that the finger has been told to do."""
        return self._next is None and self._board.now >= self._free_at

    def press(self, key: int, source: object) -> None:
        self._next = key
        self._source = source

    def lift(self, source: object = None) -> None:
        """`source` has let go. With no source, everything has."""
        if source in (None, self._source):
            self._source = None

    def move(self) -> None:
        """Make the next change to the contacts, if it is due."""
        board = self._board
        if board.now < self._free_at:
            return
        if self._down is None and self._next is not None:
            self._down, self._next = self._next, None
            board.hold(self._down)
            self._free_at = board.now + HOLD_MS
        elif self._down is not None and (self._next is not None or self._source is None):
            board.release(self._down)
            self._down = None
            self._free_at = board.now + GAP_MS
