"""Ultimate's lesson, which shows the sending rule without words."""

from ...compat import const
from ...ui.show.ink import BRIGHT, GUIDE, MARK, RED, WHITE, blinks, fill, hue_of
from ..game import BOARD_OF, CELLS_OF, SQUARE_OF
from ..lesson import Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Ultimate

# Whose sendings a step explains.
_OWN = const(1)
_OTHERS = const(2)

# When each part of an explanation ends.
_PLAIN_MS = const(500)
_SMALL_MS = const(1250)
_MIDDLE_MS = const(1700)
_WHOLE_MS = const(2500)
_CLOSED_MS = const(3500)


class Sending(Step):
    """Any move is right. Each reply sends the person to the next board of `sends`, if it can."""

    def __init__(
        self, topic: str, moves: "tuple[int, ...]", sends: "tuple[int, ...]", explained: int
    ) -> None:
        super().__init__(topic, moves)
        self.turns = 1 + len(sends)
        self._sends, self._explained = sends, explained

    def reply(self, game: "Ultimate", left: int) -> int:
        return min(game.legal_moves(), key=lambda move: (SQUARE_OF[move] - self._sends[-left]) % 9)

    def explanation_ms(self, game: "Ultimate", own: bool) -> int:
        if not self._explained & (_OWN if own else _OTHERS):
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

STEPS = (
    Step("board", _GAME[:4], 32),
    Sending("send", (40,), (4, 4), _OWN),
    Sending("sent", (50,), (2, 3), _OWN | _OTHERS),
    Sending("closed", _GAME[:10], (), _OTHERS),
    Step("game", _GAME, 64),
)
