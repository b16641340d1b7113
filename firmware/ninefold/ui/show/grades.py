"""The coach's grades as lights. They differ in brightness and in movement as well as in hue."""

from ...compat import const
from ...config import MENU
from ...engine.coach import DOUBTFUL, GOOD, LOSING
from ...engine.search import SURE_WIN
from .ink import BRIGHT, GREEN, HUE_BITS, MARK, RED, SOFT, WHITE, blinks, fill, side_hue
from .pictures import PICTURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.notes import Notes
    from ...games.game import Game

BEST = GREEN | BRIGHT
# All the rest are dimmer than a mark, or the position would be lost among them.
_INKS = {GOOD: GREEN | (SOFT + 1), DOUBTFUL: WHITE | (SOFT - 1), LOSING: RED | (SOFT + 2)}
_BLINK_MS = const(400)


class Grades:
    """Made by drawing them over the position, and kept to animate them."""

    def __init__(self, canvas: bytearray, game: "Game", notes: "Notes", person: str) -> None:
        picture, foe = PICTURES[game.name], side_hue("O" if game.turn == "X" else "X")
        threat = picture.keys_of_all(notes.threat)
        self._threat = [key for key in threat if canvas[key] & HUE_BITS == foe]
        self._foe = foe
        fill(canvas, self._threat, RED | BRIGHT)
        self._losing: "list[int]" = []
        for move, grade in enumerate(notes.grades):
            keys = picture.keys_of(move) if grade else ()
            if grade != LOSING:
                fill(canvas, keys, BEST if move == notes.best else _INKS.get(grade, 0))
            elif self._threat and move != notes.best:
                fill(canvas, keys, 0)  # the threat says it all
            else:
                fill(canvas, keys, RED | MARK if move == notes.best else _INKS[grade])
                self._losing.extend(keys)
        self._balance = _balance(
            person, notes.score if game.turn == person else SURE_WIN - notes.score
        )

    def animate(self, canvas: bytearray, age: int) -> None:
        canvas[MENU:] = self._balance
        if blinks(age, _BLINK_MS):
            fill(canvas, self._losing, 0)
            fill(canvas, self._threat, self._foe | MARK)


def _balance(person: str, score: int) -> bytes:
    """For the three control keys: the person's hue from the left, as far as their `score` goes.

    Half a key is white, so a level game has a key of each.
    """
    halves = (6 * score + SURE_WIN // 2) // SURE_WIN
    own, other = side_hue(person) | MARK, side_hue("O" if person == "X" else "X") | MARK
    return bytes(([own] * (halves // 2) + [WHITE | SOFT] * (halves % 2) + [other] * 3)[:3])
