"""The rules of each game: pure and reversible, with no clock and no pins."""

from .classic.rules import Classic
from .game import Game, IllegalMove
from .gomoku.rules import Gomoku
from .ultimate.rules import Ultimate

__all__ = ["Classic", "Gomoku", "IllegalMove", "Ultimate"]

# In the order of the menu.
GAMES: "tuple[type[Game], ...]" = (Ultimate, Classic, Gomoku)
