"""All that the board remembers: a table for each game, and the settings."""

from ..compat import const
from ..games import GAMES
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

BRIGHTEST = const(2)
STRONGEST_GUIDES = const(2)
_GAME_SQUARES = const(3)
_GAMES_AS_NEWCOMER = const(3)


class Session:
    """`draw_seed` gives a fresh number below 2**24 for each game."""

    def __init__(self, draw_seed: "Callable[[], int]") -> None:
        self.tables = [Table(rules, draw_seed) for rules in GAMES]
        self.current = 0
        self.muted = False
        self.brightness = BRIGHTEST
        self.guides = 0
        self.newcomer = True  # until a lesson is done or a few games are played
        self.helped = 0  # 1 if between two players the coach picks the guides of `x_colour`
        self.just_chosen: "int | None" = None  # an opponent, until somebody moves
        # The tables whose finished game is yet to be kept, in the order in which they ended.
        self.waiting: "list[int] | None" = []  # None from a save that does not say
        self.unknown = b""  # fields of a later version's save, kept as they came

    @property
    def table(self) -> Table:
        return self.tables[self.current]

    @property
    def invites(self) -> bool:
        """Whether to point the way to the lesson."""
        return self.newcomer and self.table.game.has_lesson

    def count_games(self) -> None:
        """Call this when a game has ended. Clearing a score later makes nobody new again."""
        if (
            sum(sum(table.tallies) + bool(table.result) for table in self.tables)
            >= _GAMES_AS_NEWCOMER
        ):
            self.newcomer = False

    def turn_to(self, name: str) -> None:
        self.current = [table.game.name for table in self.tables].index(name)

    def game_on(self, square: int) -> int:
        """The index of the game that a top square of the menu shows."""
        return self.current if self.current % _GAME_SQUARES == square else square

    def choose_game(self, square: int) -> None:
        """A fourth game shares the first square, and so on: pressing it again brings the next."""
        following = self.current + _GAME_SQUARES
        shared = following % _GAME_SQUARES == square and following < len(self.tables)
        self.current = following if shared else square
        if self.just_chosen is not None and not self.table.under_way:
            self.table.set_opponent(self.just_chosen)

    def choose_opponent(self, opponent: int) -> None:
        self.just_chosen = opponent
        self.table.set_opponent(opponent)

    # The menu steps these as it does `brightness` and `guides`.

    @property
    def sound(self) -> int:
        return int(not self.muted)

    @sound.setter
    def sound(self, on: int) -> None:
        self.muted = not on

    @property
    def opener(self) -> int:
        return self.table.opener

    @opener.setter
    def opener(self, opener: int) -> None:
        self.table.set_opener(opener)

    @property
    def option(self) -> int:
        return int(self.table.option_on)

    @option.setter
    def option(self, on: int) -> None:
        self.table.set_option(bool(on))
