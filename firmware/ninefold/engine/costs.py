"""What a move is worth, on the scale that the coach and the review share."""

from ..bots import start_analysis
from ..compat import const
from .search import SURE_DRAW, SURE_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..games.game import Game
    from .block import Block
    from .search import Search

# A score is a player's expected points in thousandths, and a move's cost is what it takes off that.
MISTAKE = const(120)
BLUNDER = const(250)


def analysed(game: "Game", ms: int, block: "Block") -> "Generator[None, None, Search]":
    """Search for about `ms` of a Pico's time, a slice at each step."""
    yield
    search = start_analysis(game, ms, block)
    yield
    while not search.step():
        yield
    return search


def final_score(result: "str | None", side: str) -> int:
    """The score of `side` in a game that has ended. One that was called off is a draw."""
    return SURE_DRAW if result in (None, "draw") else SURE_WIN * (result == side)
