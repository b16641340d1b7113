"""What a move is worth, on the scale that the coach and the review share."""

from ..compat import const
from .search import SURE_DRAW, SURE_WIN

# A score is a player's expected points in thousandths, and a move's cost is what it takes off that.
MISTAKE = const(120)
BLUNDER = const(250)


def final_score(result: str, side: str) -> int:
    """The score of `side` in a game that has ended."""
    return SURE_DRAW if result == "draw" else SURE_WIN * (result == side)
