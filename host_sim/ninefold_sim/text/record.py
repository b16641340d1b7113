"""A game with its players' names, and how it is written."""

from dataclasses import dataclass

from ninefold.games.game import Game
from ninefold.session.table import TWO_PLAYERS, Table

from . import phrases
from .files import harmless
from .games import profile_of

_TURNS_A_LINE = 8


@dataclass(frozen=True)
class Record:
    """`str(record)` is the game as text."""

    game: Game  # after its last move
    x: str = ""
    o: str = ""
    number: int = 1  # its place among the games that it was read with
    among: int = 1

    @classmethod
    def of(cls, table: Table) -> "Record":
        """The game on `table`. Of two players, the first is the one with `x_colour`."""
        two = table.rival == TWO_PLAYERS
        names = ("player 1", "player 2") if two else ("you", phrases.opponent(table.rival))
        x, o = names if table.person == "X" else names[::-1]
        return cls(table.game.copy(), x, o)

    @property
    def result(self) -> str:
        """X, O, draw or unfinished. A game that nobody can win any more is a draw."""
        return self.game.adjudicate() or "unfinished"

    def player(self, side: str) -> str:
        """Who plays "X" or "O", in words that are safe to print."""
        name = harmless(self.x if side == "X" else self.o)
        return side if name in ("", "?", side) else f"{side} ({name})"

    def tokens(self) -> list[str]:
        """Each move as it is written."""
        return list(map(profile_of(self.game).notation.token, self.game.moves))

    def __str__(self) -> str:
        tags = {"Game": self.game.name}
        if rule := profile_of(self.game).house_rule:
            tags["Rule"] = rule
        if self.game.given:
            tags["Given"] = str(self.game.given)
        tags |= {"X": self.x or "?", "O": self.o or "?", "Result": self.result}
        lines = [f'[{name} "{_quoted(value)}"]' for name, value in tags.items()] + [""]
        moves = self.tokens()
        turns = [f"{at // 2 + 1}. {' '.join(moves[at : at + 2])}" for at in range(0, len(moves), 2)]
        for first in range(0, len(turns), _TURNS_A_LINE):
            lines.append(" ".join(turns[first : first + _TURNS_A_LINE]))
        return "\n".join(lines) + "\n"


def position(game: Game, moves: int) -> Game:
    """`game` as it stood after so many moves."""
    earlier = game.copy()
    while len(earlier.moves) > moves:
        earlier.undo()
    return earlier


def _quoted(value: str) -> str:
    return harmless(value, 200).replace("\\", "\\\\").replace('"', '\\"')
