"""Ultimate's lesson, which shows the sending rule without words."""

from ...compat import const
from ...ui.show.ink import BRIGHT, GUIDE, MARK, RED, WHITE, blinks, fill, hue_of
from ..game import BOARD_OF, CELLS_OF, SQUARE_OF
from ..question import Question
from .themes import FREE, GAME, SAFE, SEND, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Ultimate

# When each part of an explanation ends.
_PLAIN_MS = const(500)
_SMALL_MS = const(1250)
_MIDDLE_MS = const(1700)
_WHOLE_MS = const(2500)
_CLOSED_MS = const(3500)


class Sending(Question):
    """A step that shows where the last move sends: the one that leads to it, and the answer."""

    def explanation_ms(self, game: "Ultimate") -> int:
        if game.closed_a_board():  # which has an animation of its own
            return 0
        return _CLOSED_MS if game.forced_board is None else _WHOLE_MS

    def explain(self, canvas: bytearray, game: "Ultimate", age: int) -> None:
        """The small board grows into the whole grid, and so the last move into a big square.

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


# One game, in which the person takes the centre board and then a diagonal.
_GAME = (30, 10, 31, 13, 32, 8, 15, 29, 17, 43, 16, 75, 54, 18, 74, 78)

_THREATS = (35, 7, 5, 8, 25, 67, 40, 41, 52, 57, 1, 14, 43, 48, 55, 13)

STEPS = (
    Question(TAKE, _GAME[:4], cue=(30, 31), right=[(32,)]),
    Sending(SEND, (40, 50), cue=CELLS_OF[1], right=[(61,)]),
    Sending(SEND, (40, 50, 61, 12), cue=CELLS_OF[2], right=[(29,)]),
    Sending(
        SAFE,
        _THREATS,
        cue=(6, 7, 8, 12, 13, 14, 57, 67, 77),
        right=[(30,), (39,), (50,)],
        wrong=[(31, 12), (32, 6), (49, 77)],
    ),
    Sending(FREE, _GAME[:10], cue=(15, 17), right=[(16,)]),
    Question(GAME, _GAME, cue=(54, 74), right=[(64,)]),
)
