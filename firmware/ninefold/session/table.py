"""One game with all that goes with it: the opponent, who opens, and the score."""

from array import array

from ..compat import const
from .auto import Auto
from .ladder import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..games.game import Game

# Opponents. 1 to 8 are the computer's levels.
TWO_PLAYERS = const(0)
AUTO = const(9)
OPPONENTS = const(10)

# Who opens against the computer. Two players take turns.
PERSON = const(0)
COMPUTER = const(1)
BEHIND = const(2)  # whoever is behind in the score, and the computer on a tie

_MOST_GAMES = const(0xFFFF)
_MOST_OPENINGS = const(0xFF)  # `openings` is saved as a byte, and wraps


class Table:
    """A game enters `tallies` and `auto` only when the next begins, so Undo needs no sums.

    `person` is the side, "X" or "O", of whoever has `x_colour`. Between two players that is the one
    whose wins come first in the score.
    """

    person: str
    ended_against: "int | None"  # the opponent of a finished game, if another has been chosen since
    counts: bool  # False for a finished game that is to count in no score
    _friends: "tuple[list[int], str]"  # the moves and `person` when two players handed over

    def __init__(self, rules: "type[Game]", draw_seed: "Callable[[], int]") -> None:
        self._draw_seed = draw_seed
        self._adjudicated: "tuple[bytes, str | None]" = b"", None  # cells, and their result
        self.game = rules()
        self.opponent = AUTO
        self.opener = BEHIND if rules.favours_opener else PERSON
        self.option_on = False  # for the games to come
        self.openings = 0  # twice the number of the opening that is due, plus 1 for its second game
        self.tallies = array("H", [0] * (3 * OPPONENTS))  # a score for each opponent
        self.auto = Auto()
        self.progress = Progress()  # through the puzzles
        self.serial = 0  # with `seed`, tells this game from any other
        self.unknown = b""  # fields of a later version's save, kept as they came
        self._deal()

    @property
    def result(self) -> "str | None":
        """As the game is adjudicated. That takes a Pico some time, so it is remembered."""
        game = self.game
        if not game.result and self._adjudicated[0] != game.cells:
            self._adjudicated = bytes(game.cells), game.adjudicate()
        return game.result or self._adjudicated[1]

    @property
    def rival(self) -> int:
        """Whom the game on the board is against. A finished game keeps its opponent."""
        return self.opponent if self.ended_against is None else self.ended_against

    @property
    def from_elsewhere(self) -> bool:
        """Whether the game was over when `take` put it here, and so has no score to go with it."""
        return not self.counts and self.ended_against == TWO_PLAYERS

    @property
    def level(self) -> int:
        """The level at which the computer plays this move."""
        return self.level_at(len(self.game.moves))

    def level_at(self, ply: int) -> int:
        return self.auto.level(self.seed, ply) if self.opponent == AUTO else self.opponent

    @property
    def next_auto(self) -> Auto:
        """Auto as it will be for the next game."""
        outcome = self.outcome
        return self.auto.after(outcome) if outcome and self.rival == AUTO else self.auto

    @property
    def computer_to_move(self) -> bool:
        return self.opponent != TWO_PLAYERS and self.game.turn != self.person and not self.result

    @property
    def begun(self) -> bool:
        """Whether a person has moved."""
        given = self.game.given
        computer_opened = self.opponent != TWO_PLAYERS and self.person != "XO"[given % 2]
        return len(self.game.moves) > given + computer_opened

    can_undo = begun

    @property
    def under_way(self) -> bool:
        return self.begun and not self.result

    @property
    def score(self) -> "tuple[int, int, int]":
        """Against this opponent: games won by the person, won by the other, and drawn."""
        return self._score_against(self.opponent)

    @property
    def outcome(self) -> "str | None":
        """None, "win", "loss" or "draw". Between two players, somebody's loss is a win."""
        result = self.result
        if result in (None, "draw"):
            return result
        return "win" if self.rival == TWO_PLAYERS or result == self.person else "loss"

    def play(self, move: int) -> None:
        """Make a move for whoever's turn it is, or raise IllegalMove."""
        self.game.play(move)

    def undo(self) -> bool:
        """Go back to the person's previous turn. False if there was none."""
        if not self.can_undo:
            return False
        self.game.undo()
        while self.result:  # a game may have been played on when it was already dead
            self.game.undo()
        if self.rival == TWO_PLAYERS != self.opponent:
            self.person = self.game.turn
        self.ended_against, self.counts = None, True
        if self.computer_to_move:
            self.game.undo()
        return True

    def new_game(self) -> None:
        """Clear the board. A finished game stays in the score, and any other is forgotten."""
        self._set_score(self.rival, self._score_against(self.rival))
        self.auto = self.next_auto
        if self.game.given:
            self.openings = (self.openings + 1) & _MOST_OPENINGS
        self._deal()

    def take(self, game: "Game") -> None:
        """Put a game from elsewhere on the board. If it is over, it counts in no score."""
        self.new_game()
        self.game = game
        if self.result:
            self.person, self.ended_against, self.counts = "X", TWO_PLAYERS, False
        elif self.opponent != TWO_PLAYERS:
            self.person = game.turn

    def clear_score(self) -> None:
        """Start again from 0 to 0 against this opponent. The game on the board stays."""
        self._set_score(self.opponent, (0, 0, 0))
        if self.result and self.rival == self.opponent:
            self.counts = False
        self._deal_if_untouched()

    def set_opponent(self, opponent: int) -> None:
        """The new opponent takes over a game under way, or else plays the next."""
        before, begun = self.opponent, self.begun
        if opponent == before:
            return
        if self.result:
            self.ended_against = self.rival
        self.opponent, moves = opponent, self.game.moves[self.game.given :]
        if opponent == TWO_PLAYERS and moves and self._friends[0] == moves:
            self.person = self._friends[1]  # they only looked at a level
        elif not moves or (not begun and opponent == TWO_PLAYERS):
            self._deal()
        elif before == TWO_PLAYERS and not self.result:
            self._friends = moves, self.person
            self.person = self.game.turn

    def set_opener(self, opener: int) -> None:
        """This holds from the next game, or at once if the person has not moved."""
        if opener != self.opener:
            self.opener = opener
            self._deal_if_untouched()

    def set_option(self, on: bool) -> None:
        """The same for the game's option."""
        if on != self.option_on:
            self.option_on = on
            if not self.game.given:  # or each board would start with the same opening
                self.openings = 2 * self.seed & _MOST_OPENINGS
            self._deal_if_untouched()

    def _deal_if_untouched(self) -> None:
        if not self.begun:
            self._deal()

    def _deal(self) -> None:
        """An empty board or a given opening, and who moves first from there."""
        self.game = type(self.game)()
        self.game.option_on = self.option_on
        self.game.give_opening(self.openings // 2)
        self.ended_against, self.counts, self._friends = None, True, ([], "X")
        self.seed = self._draw_seed()
        self.serial = (self.serial + 1) & _MOST_GAMES
        wins, losses, draws = self.tallies[3 * self.opponent : 3 * self.opponent + 3]
        if self.game.given:
            other_opens = self.openings % 2 == 1
        elif self.opponent == TWO_PLAYERS:
            other_opens = (wins + losses + draws) % 2 == 1
        else:
            other_opens = self.opener == COMPUTER or (self.opener == BEHIND and wins >= losses)
        self.person = "XO"[(self.game.given + other_opens) % 2]

    def _score_against(self, opponent: int) -> "tuple[int, int, int]":
        wins, losses, draws = self.tallies[3 * opponent : 3 * opponent + 3]
        result = self.result if self.counts and opponent == self.rival else None
        if result == "draw":
            return wins, losses, draws + 1
        if result == self.person:
            return wins + 1, losses, draws
        return wins, losses + bool(result), draws

    def _set_score(self, opponent: int, score: "tuple[int, int, int]") -> None:
        for column, count in enumerate(score):
            self.tallies[3 * opponent + column] = min(count, _MOST_GAMES)
