"""Ultimate's sending rule without words: the small board grows until it is the whole grid."""

from ...compat import const
from ...games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from .ink import BRIGHT, GUIDE, MARK, RED, WHITE, blinks, fill, hue_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...games import Ultimate

# When each part ends.
_PLAIN_MS = const(500)
_SMALL_MS = const(1250)
_MIDDLE_MS = const(1700)
_WHOLE_MS = const(2500)
_CLOSED_MS = const(3500)


def zoom_ms(game: "Ultimate") -> int:
    return _CLOSED_MS if game.forced_board is None else _WHOLE_MS


def zoom(canvas: bytearray, game: "Ultimate", age: int) -> None:
    """The last move keeps its place in the board as that grows, and so lands on a big square.

    If that square is closed, it then blinks red.
    """
    move = game.moves[-1]
    if age < _PLAIN_MS:
        return
    if age < _WHOLE_MS:
        scale = 1 if age < _SMALL_MS else 2 if age < _MIDDLE_MS else 3
        top, left = ((3 - scale) * 3 * part // 2 for part in divmod(BOARD_OF[move], 3))
        row, column = divmod(SQUARE_OF[move], 3)
        canvas[:81] = bytes(81)
        _block(canvas, top, left, 3 * scale, WHITE | GUIDE)
        # A big square in the player's own colour would seem to have been won.
        ink = hue_of(game.cells[move]) | BRIGHT if scale == 1 else WHITE | MARK
        _block(canvas, top + scale * row, left + scale * column, scale, ink)
    elif not blinks(age):
        fill(canvas, CELLS_OF[SQUARE_OF[move]], RED | MARK)


def _block(canvas: bytearray, top: int, left: int, side: int, ink: int) -> None:
    for start in range(9 * top + left, 9 * (top + side), 9):
        canvas[start : start + side] = bytes((ink,)) * side
