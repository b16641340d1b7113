"""The coach's grades on the keys. They differ in brightness and rhythm as well as in hue."""

from .ink import GREEN, MARK, RED, SOFT, WHITE, fill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...games.picture import Picture

_LOSING = RED | (SOFT + 2)
# All are dimmer than a mark, or the position would be lost among them.
_INKS = (0, GREEN | (MARK // 2), WHITE | (SOFT - 1), _LOSING)  # by the coach's grade


def draw_grades(canvas: bytearray, picture: "Picture", grades: bytes) -> "Sequence[int]":
    """Light each legal key by its grade, and return those that lose, which are to blink."""
    losing = []
    for move, grade in enumerate(grades):
        if grade:
            fill(canvas, picture.keys_of(move), _INKS[grade])
            if _INKS[grade] == _LOSING:
                losing.append(move)
    return picture.keys_of_all(losing)
