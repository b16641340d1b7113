"""How each game lies on the 81 keys. A new game adds its picture to PICTURES."""

from ...compat import const
from ...games.classic.rules import three_in_a_row
from ...games.game import DRAWN, X
from ...games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from .ink import BRIGHT, FAINT, GUIDE, MARK, SOFT, WHITE, fill, hue_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...games import Ultimate

_CLAIM_MS = const(720)  # a won board blinks its three in a row before it turns into one big mark
_BLINK_MS = const(120)
_FLIGHT_MS = const(240)  # a spark flies from the move to the board that it names
_LANDING_MS = const(160)


def draw_square(canvas: bytearray, square: int, player: int) -> None:
    """Fill a big square: corners and centre for X, a ring for O, faint white for a draw."""
    ink = hue_of(player) | MARK
    for index, key in enumerate(CELLS_OF[square]):
        if player == DRAWN:
            canvas[key] = WHITE | FAINT  # below any guide, or it would invite a press
        else:
            lit = index % 2 == 0 if player == X else index != 4
            canvas[key] = ink if lit else 0


class Picture:
    """A game with a cell on each key. Other games override what differs."""

    def __init__(self, emblem: str, guide: int) -> None:
        self.emblem = emblem  # 3 x 3, for the menu: see `stamp`
        self.guide = guide  # the shade of the guide lights, at their weakest

    def move_at(self, key: int) -> int:
        return key

    def keys_of(self, move: int) -> "Sequence[int]":
        return (move,)

    def keys_of_all(self, moves: "Sequence[int]") -> "Sequence[int]":
        return moves

    def draw_mark(self, canvas: bytearray, move: int, player: int) -> None:
        canvas[move] = hue_of(player) | MARK

    def draw(self, canvas: bytearray, game: "Any") -> None:
        """Draw the position on a dark canvas."""
        cells, draw_mark = game.cells, self.draw_mark
        for move in game.moves:
            draw_mark(canvas, move, cells[move])

    def last_keys(self, game: "Any") -> "Sequence[int]":
        """The keys that breathe to show the last move."""
        return self.keys_of(game.moves[-1])

    def took_square(self, game: "Any") -> bool:
        """Whether the last move won something short of the game, which earns a tune."""
        return False

    def animation_ms(self, game: "Any") -> int:
        """How long `animate` runs after the last move."""
        return 0

    def sending_ms(self, game: "Any") -> int:
        """How much of that, at its end, shows where play goes next. Learners see it slowed."""
        return 0

    def animate(self, canvas: bytearray, game: "Any", age: int) -> None:
        """Draw over the position, `age` ms after the last move."""


class ClassicPicture(Picture):
    def move_at(self, key: int) -> int:
        return BOARD_OF[key]

    def keys_of(self, move: int) -> "Sequence[int]":
        return CELLS_OF[move]

    def keys_of_all(self, moves: "Sequence[int]") -> "Sequence[int]":
        return b"".join([CELLS_OF[move] for move in moves])

    def draw_mark(self, canvas: bytearray, move: int, player: int) -> None:
        draw_square(canvas, move, player)


class UltimatePicture(Picture):
    def draw(self, canvas: bytearray, game: "Ultimate") -> None:
        super().draw(canvas, game)
        for board, owner in enumerate(game.boards):
            if owner:
                draw_square(canvas, board, owner)
        for move in game.moves[-1:]:  # over a closed board too, since it says who was sent where
            self.draw_mark(canvas, move, game.cells[move])

    def took_square(self, game: "Ultimate") -> bool:
        return 0 < game.boards[BOARD_OF[game.moves[-1]]] < DRAWN

    def animation_ms(self, game: "Ultimate") -> int:
        claim = _CLAIM_MS if game.boards[BOARD_OF[game.moves[-1]]] else 0
        return claim + self.sending_ms(game)

    def sending_ms(self, game: "Ultimate") -> int:
        return _FLIGHT_MS + _LANDING_MS

    def animate(self, canvas: bytearray, game: "Ultimate", age: int) -> None:
        move = game.moves[-1]
        if game.boards[BOARD_OF[move]]:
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


# Where every empty key is a guide, the guides are fainter, so that the marks stand out.
PICTURES: "dict[str, Picture]" = {
    "ultimate": UltimatePicture("xox oxo xox", GUIDE),
    "classic": ClassicPicture("x.x .x. x.x", GUIDE // 2),
    "gomoku": Picture("..o .o. o..", GUIDE // 2),
}
