"""Tunes for the piezo, each a run of Hz and ms. 0 Hz is a rest.

The piezo is loudest near 4 kHz, so every note lies within half an octave or so of that.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PERSON_MOVE = (4186, 40)
OTHER_MOVE = (3136, 40)
SQUARE_WON = (3136, 70, 3951, 70, 4699, 140)
SQUARE_LOST = (3729, 110, 2960, 170)
REFUSAL = (4000, 25, 3600, 25) * 2 + (0, 40) + (4000, 25, 3600, 25) * 2  # a rasp, twice
TAKE_BACK = (4435, 50, 2960, 70)
HINT_FOUND = (3520, 50, 0, 30, 4699, 80)
CLICK = (3840, 20)
QUESTION = (3322, 70, 4435, 110)
ENDINGS = {
    "win": (2637, 110, 3520, 110, 4435, 110, 5274, 220, 4435, 110, 5274, 440),
    "loss": (3951, 240, 3729, 240, 3520, 240, 3322, 560),
    "draw": (3520, 160, 0, 50, 3520, 160, 0, 50, 3951, 160, 3520, 320),
}


class Player:
    """Says which pitch is due, so a tune never makes anything wait. A new tune cuts the old."""

    def __init__(self) -> None:
        self.tune: "Sequence[int]" = ()  # empty once it is over
        self._at = 0
        self._note_ends = 0

    def play(self, tune: "Sequence[int]") -> None:
        self.tune = tune
        self._at = -2

    def pitch(self, now: int) -> int:
        """Hz, or 0 for silence. A late call stretches a note, and never skips one."""
        if self._at < 0 or now >= self._note_ends:
            self._at += 2
            if self._at >= len(self.tune):
                self.tune = ()
                return 0
            self._note_ends = now + self.tune[self._at + 1]
        return self.tune[self._at]
