"""Ultimate on the keys: won boards as solid blocks, and a spark to show each sending."""

from ...compat import const
from ...ui.show.ink import BRIGHT, FAINT, GUIDE, MARK, SOFT, WHITE, fill, hue_of
from ..classic.rules import LINES, three_in_a_row
from ..game import BOARD_OF, CELLS_OF, DRAWN, SQUARE_OF
from ..picture import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Ultimate

# The shades of a won board. No open board is all of one colour, unless with guides, which are 5 at
# the most.
_WON = const(11)
_THREATENING = const(24)

_CLAIM_MS = const(720)  # a won board blinks its three in a row before it fills
_BLINK_MS = const(120)
_FLIGHT_MS = const(240)  # a spark flies from the move to the board that it names
_LANDING_MS = const(160)


class UltimatePicture(Picture):
    guide = GUIDE

    def draw(self, canvas: bytearray, game: "Ultimate") -> None:
        super().draw(canvas, game)
        threatening = _two_in_a_row(game.boards)
        for board, owner in enumerate(game.boards):
            if owner == DRAWN:
                fill(canvas, CELLS_OF[board], WHITE | FAINT)  # any more would invite a press
            elif owner:
                shade = _THREATENING if board in threatening else _WON
                fill(canvas, CELLS_OF[board], hue_of(owner) | shade)
        for move in game.moves[-1:]:  # over a closed board too, since it says who was sent where
            self.draw_mark(canvas, move, game.cells[move])

    def took_square(self, game: "Ultimate") -> bool:
        return 0 < game.boards[BOARD_OF[game.moves[-1]]] < DRAWN

    def animation_ms(self, game: "Ultimate") -> int:
        claim = _CLAIM_MS if game.closed_a_board() else 0
        return claim + self.sending_ms(game)

    def sending_ms(self, game: "Ultimate") -> int:
        return _FLIGHT_MS + _LANDING_MS

    def animate(self, canvas: bytearray, game: "Ultimate", age: int) -> None:
        move = game.moves[-1]
        if game.closed_a_board():
            if age < _CLAIM_MS:
                _blink_claim(canvas, game, CELLS_OF[BOARD_OF[move]], age)
                return
            age -= _CLAIM_MS
        if age < _FLIGHT_MS:
            key = _along(move, CELLS_OF[SQUARE_OF[move]][4], age)
            if key != move:
                canvas[key] = WHITE | MARK
        else:  # from a closed board, it scatters over all the open ones
            fill(canvas, game.legal_moves(), WHITE | SOFT)


def _two_in_a_row(boards: bytearray) -> "list[int]":
    """The closed boards of each line that has two alike, and whose third is still open."""
    found = []
    for line in LINES:
        closed = [board for board in line if boards[board]]
        if len(closed) == 2 and boards[closed[0]] == boards[closed[1]]:
            found += closed
    return found


def _blink_claim(canvas: bytearray, game: "Ultimate", keys: bytes, age: int) -> None:
    squares = [game.cells[key] for key in keys]
    line = three_in_a_row(squares) if age // _BLINK_MS % 2 else ()
    for index, player in enumerate(squares):
        canvas[keys[index]] = player and hue_of(player) | (BRIGHT if index in line else MARK)


def _along(start: int, end: int, age: int) -> int:
    """The key nearest to a spark that left `start` for `end`, `age` ms ago."""
    left, half = _FLIGHT_MS - age, _FLIGHT_MS // 2
    row = (start // 9 * left + end // 9 * age + half) // _FLIGHT_MS
    column = (start % 9 * left + end % 9 * age + half) // _FLIGHT_MS
    return row * 9 + column


PICTURE = UltimatePicture()
