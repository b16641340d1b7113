"""A game on the grid: its marks, where the next may go, and the line that ended it."""

from ...compat import const
from ...config import MENU
from ...games import GAMES
from .ink import BRIGHT, MARK, SOFT, WHITE, fill, guide_shade, shade, side_hue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...games.game import Game
    from ...games.picture import Picture

PICTURES: "dict[str, Picture]" = {rules.name: rules.part("picture").PICTURE for rules in GAMES}

_BREATH = bytes((16, 18, 21, 24, 27, 29, 30, 30, 29, 27, 24, 21, 18, 16, 14, 13, 13, 13, 14, 15))
_STEP_MS = const(80)  # of the breath and of the signs of thinking


def draw_turn(canvas: bytearray, game: "Game", strength: int) -> "Sequence[int]":
    """Draw the position with guides in the mover's hue, and return the guides' keys."""
    picture = PICTURES[game.name]
    picture.draw(canvas, game)
    guides = bytes(picture.keys_of_all(game.legal_moves()))
    fill(canvas, guides, side_hue(game.turn) | guide_shade(picture.guide, strength))
    return guides


def draw_line(canvas: bytearray, game: "Game") -> "Sequence[int]":
    """Draw the final position with the winning line picked out, and return the line's keys."""
    picture = PICTURES[game.name]
    picture.draw(canvas, game)
    line = picture.keys_of_all(game.winning_cells())
    if line:
        shade(canvas, range(81), SOFT + 1)
        shade(canvas, line, BRIGHT)
    return line


def breathe(canvas: bytearray, game: "Game", age: int) -> None:
    """Show which move was the last."""
    if game.moves:
        keys = PICTURES[game.name].last_keys(game)
        shade(canvas, keys, _BREATH[age // _STEP_MS % len(_BREATH)])


def ponder(canvas: bytearray, game: "Game", guides: "Sequence[int]", age: int) -> None:
    """Show a search: a spark tries the open keys in turn, and a light runs along the controls."""
    step = age // _STEP_MS
    canvas[guides[step % len(guides)]] = WHITE | SOFT
    canvas[MENU + step // 2 % 3] = side_hue(game.turn) | MARK // 2
