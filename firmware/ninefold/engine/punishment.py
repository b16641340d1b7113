"""What a move is worth, and the few moves after it that show why."""

from ..bots import analysed, follow_line
from ..compat import const
from .costs import final_score
from .search import SURE_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..games.game import Game
    from .block import Block

PUNISHMENT_MS = const(600)  # of a Pico's time

# In plies, from the opponent's answer.
_SHORT = const(3)
_EASY = const(7)  # to follow
_LONGEST = const(15)


def punishment(
    game: "Game", block: "Block", ms: int = PUNISHMENT_MS
) -> "Generator[None, None, tuple[int, bytes]]":
    """The score that the last move left to its player, and the line up to what it costs them.

    That is the game if its end is near, or else a board, or else the game after all. Where neither
    is in sight, the line is only the next few moves.
    """
    result = game.adjudicate()
    if result:
        return SURE_WIN - final_score(result, game.turn), b""
    search = yield from analysed(game, ms, block)
    ahead = game.copy()
    yield from follow_line(ahead, search, len(game.moves) + _LONGEST + 1)
    line = ahead.moves[len(game.moves) :]
    ends = search.proven and len(line) <= _LONGEST
    length = len(line)
    if not ends or length > _EASY:
        length = (yield from _plies_to_a_board(game, line)) or (length if ends else _SHORT)
    return SURE_WIN - search.score, bytes(line[:length])


def _plies_to_a_board(game: "Game", line: "list[int]") -> "Generator[None, None, int]":
    """How many it takes for the player to move to close one, or 0 if that is not soon."""
    game = game.copy()
    for plies, move in enumerate(line[:_EASY], 1):
        yield
        game.play(move)
        if plies % 2 and game.closed_a_board():
            return plies
    return 0
