"""The card that goes before a question: a white frame round a little film, or round a die."""

from ...compat import const
from ...session.menu import PIPS
from .ink import BRIGHT, GREEN, GUIDE, MARK, O_HUE, RED, SOFT, WHITE, X_HUE, fill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

CARD_MS = const(2600)

_FILM_MS = const(2100)  # the last frame then stays
_DOT_MS = const(200)
_MIDDLE = const(40)
_FRAME = bytes(key for key in range(81) if (key // 9 % 8 == 0) != (key % 9 % 8 == 0))
_DOTS = (20, 22, 24, 38, 40, 42, 56, 58, 60)
_INKS = {
    ".": 0,
    "-": X_HUE | GUIDE,
    "x": X_HUE | MARK,
    "X": X_HUE | BRIGHT,  # the move
    "o": O_HUE | MARK,
    "=": O_HUE | SOFT,  # where the other side is sent
    "w": WHITE | MARK // 2,
    "r": RED | MARK,
    "g": GREEN | SOFT,
}


def draw_frame(canvas: bytearray) -> None:
    fill(canvas, _FRAME, WHITE | SOFT)


def animate_film(canvas: bytearray, film: "Sequence[str]", age: int) -> None:
    """Each frame is rows of letters parted by spaces, and is shown in the middle."""
    rows = film[min(age * len(film) // _FILM_MS, len(film) - 1)].split()
    corner = _MIDDLE - len(rows) // 2 * 9 - len(rows[0]) // 2
    for down, row in enumerate(rows):
        for across, letter in enumerate(row):
            canvas[corner + 9 * down + across] = _INKS[letter]


def animate_die(canvas: bytearray, number: int, age: int) -> None:
    """Its dots come one by one, so that they can be counted."""
    dots = [key for key, pip in zip(_DOTS, PIPS[number - 1].replace(" ", "")) if pip == "#"]
    fill(canvas, dots[: 1 + age // _DOT_MS], X_HUE | BRIGHT)
