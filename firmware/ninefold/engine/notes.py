"""What thinking ahead has found: the buffers that outlive a screen, without the code."""

from array import array

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..games.game import Game

HINT_LEVEL = const(8)
_MOVES = const(81)
_NOBODY = const(-1)  # as a level


class Notes:
    """On one position.

    The coach's `grades` hold 0 for a move that is not legal, and `score` is the mover's with the
    `best` move. Where most moves lose to one `threat`, that holds the cells of the line it makes.
    """

    def __init__(self) -> None:
        self.position: "tuple[object, bytes]" = None, b""  # the rules and the seed, and the moves
        self.move, self.level = 0, _NOBODY  # that a level makes here
        self.reply_level = _NOBODY
        # By move.
        self.replies = bytearray(_MOVES)  # plus 1, or 0 while it is unknown
        self.scores = array("H", [0] * _MOVES)
        self.values = array("i", [0] * _MOVES)  # which tell a quick win from a slow one
        self.answers = bytearray(_MOVES)  # the opponent's best
        self.proven = bytearray(_MOVES)
        self.near = bytearray(_MOVES)  # to the play

    def turn_to(self, game: "Game", seed: int) -> None:
        """Start afresh if this is another position, but for the reply to the move that led here."""
        rules, moves = (game.name, game.option_on, seed), bytes(game.moves)
        if self.position == (rules, moves):
            return
        self.level = _NOBODY
        if self.position == (rules, moves[:-1]) and self.replies[moves[-1]]:
            self.move, self.level = self.replies[moves[-1]] - 1, self.reply_level
        self.position = rules, moves
        self.replies[:] = self.proven[:] = self.near[:] = bytes(_MOVES)
        self.passes = self.graded = 0  # that the coach has made, and that its grades reflect
        self.best = self.score = 0
        self.grades = self.threat = b""

    def choice(self, level: int) -> "int | None":
        """The move that `level` makes here, once that is known."""
        return self.move if level == self.level else None


class Analyses:
    """The review's glance and look at each position of a game, or 0 for one not yet taken."""

    def __init__(self, most_plies: int = _MOVES) -> None:
        self.packed = array("i", [0] * (2 * most_plies + 2))
        self._rules: object = None
        self._moves = b""

    def turn_to(self, game: "Game") -> None:
        """Forget the positions that `game` has not been through."""
        rules, moves = (game.name, game.option_on), bytes(game.moves)
        kept = len(self._moves) if rules == self._rules else -1
        while kept > 0 and moves[:kept] != self._moves[:kept]:
            kept -= 1
        for at in range(2 * kept + 2, 2 * len(self._moves) + 2):
            self.packed[at] = 0
        self._rules, self._moves = rules, moves
