"""The default profile, which suits any game. A game's own overrides what it can say better."""

import inspect
import random
import re
from collections.abc import Callable, Container, Sequence
from typing import Any

from ninefold.games.game import RESULTS, Game

from . import drawing
from .files import BadInput, harmless
from .notation import COLUMNS, Notation, Numbers, Squares

PLACES = (
    "top left", "top middle", "top right",
    "middle left", "centre", "middle right",
    "bottom left", "bottom middle", "bottom right",
)  # fmt: skip
DIGITS = tuple("123456789")

NameOf = Callable[[str], str]  # who plays "X" or "O", as the subject of a sentence

_SAMPLE_GAMES = 10
_LONGEST_SAMPLE = 250  # plies, for a game that random moves might never end
_NOTATIONS: dict[type[Game], type[Notation]] = {}  # finding out takes some sample games


class Profile:
    aliases: tuple[str, ...] = ()  # other names by which people ask for the game
    openspiel: str | None = None  # the same game in OpenSpiel
    # The lines that the benchmark's plain search scores: their length, and the side of the blocks
    # that they keep within, or 0 for the whole board.
    lines = (3, 0)
    # A match's games start with this many random moves, chosen among these.
    opening_plies = 2
    opening_moves: Container[int] = range(256)

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def title(self) -> str:
        return self.game.name.replace("_", " ").capitalize()

    @property
    def house_rule(self) -> str:
        """The name of the one in force, if any. Records hold it, so it must never change."""
        game = self.game
        return game.option.title.lower() if game.option and game.option_on else ""

    def adopt_rule(self, rule: str) -> None:
        """Play by the rule that a record names. Raises BadInput if this game has no such rule."""
        option, named = self.game.option, letters(rule)
        if option and named == letters(option.title):
            self.game.option_on = True
        elif named not in ("", "standard", "freestyle", self.game.name):
            known = f' Its house rule is "{option.title.lower()}".' if option else ""
            raise BadInput(f'{self.title} has no rule called "{harmless(rule)}".{known}')

    def adopt_given(self, count: str) -> None:
        """Take so many of the first moves as given, as a record says. Raises BadInput."""
        game = self.game
        most = len(game.moves) - bool(game.adjudicate())
        if not re.fullmatch(r"[0-9]{1,3}", count.strip()) or int(count) > most:
            raise BadInput(
                f'The number of given moves must be from 0 to {most}, and is "{harmless(count)}".'
            )
        game.given = int(count)

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.house_rule})" if self.house_rule else self.title

    @property
    def rules(self) -> str:
        return " ".join(inspect.cleandoc(self.game.__doc__ or "").split("\n\n")[0].split())

    @property
    def spellings(self) -> tuple[type[Notation], ...]:
        """The notations in which a record may be. Ninefold writes the first."""
        rules = type(self.game)
        if rules not in _NOTATIONS:
            _NOTATIONS[rules] = Squares if _moves_are_squares(rules) else Numbers
        return (_NOTATIONS[rules],)

    @property
    def notation(self) -> Notation:
        return self.spellings[0](self.game)

    def draw(self, paint: drawing.Paint, hint: int | None = None) -> list[str]:
        """The position as lines of text."""
        if isinstance(self.notation, Squares):
            return drawing.squares(self.game, paint, hint)
        return str(self.game).splitlines()

    def claimed(self) -> dict[int, int]:
        """The cells of any parts that are settled, each with its owner: X, O or DRAWN."""
        return {}

    def bench_positions(self) -> list[list[int]]:
        """The moves that lead to an opening, a middle and a late position."""
        moves = max((_sample(type(self.game), seed) for seed in range(_SAMPLE_GAMES)), key=len)
        return [moves[: len(moves) * thirds // 3] for thirds in range(3)]

    # The words of the window's caption.

    puzzle_rule = ""  # what each move of a puzzle must do, besides leading to a win

    @property
    def forced_square(self) -> int | None:
        """The big square in which the rules make the next move lie, if they do."""
        return None

    @property
    def digits(self) -> str:
        """What typing 1 to 9 picks."""
        return "big square, then key" if self.forced_square is None else "a key of the lit board"

    def mark_at(self, move: int) -> str:
        """The side that has played on the cell of this number, or nothing."""
        cells = () if isinstance(self.notation, Numbers) else self.game.cells
        return (RESULTS[cells[move]] or "") if move in range(len(cells)) else ""

    def owners(self) -> tuple[str, ...]:
        """The side, or nothing, to which each big square belongs, in a game where one can."""
        return ()

    def coordinates(self) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
        """What a move's token calls the big squares, the columns and the rows."""
        size = self.game.size if isinstance(self.notation, Squares) else 0
        return (), tuple(COLUMNS[:size]), DIGITS[:size]

    def sends_to(self, move: int) -> tuple[int, ...]:
        """The big squares to which a legal move would confine the opponent, in a game that does."""
        return ()

    def place(self, move: int) -> str:
        """Where `move` is, to follow "played"."""
        if not isinstance(self.notation, Squares):
            return self.notation.write(move)
        row, column = divmod(move, self.game.size)
        return f"row {row + 1}, column {column + 1}"

    def advice(self) -> str:
        """What the player to move may press."""
        return "Press a dimly lit key."

    def start(self) -> str:
        """What there is to say of the moves that came with the game, if any did."""
        given = self.game.given
        return f"The game starts from {given} given move{'s' * (given > 1)}." if given else ""

    def last_move(self, name_of: NameOf) -> str:
        """What the last move did or, before a player has made one, how the game starts."""
        if len(self.game.moves) == self.game.given:
            return self.start()
        before = self.game.copy()
        before.undo()
        return f"{name_of(before.turn)} played {self.place(self.game.moves[-1])}."

    def gain(self) -> str:
        """What the last move took short of the game, as a clause such as ", and won that board"."""
        return ""

    def ending(self) -> str:
        """Why the game is over."""
        return "Nobody can win." if self.game.result in (None, "draw") else "The game is over."

    decisive = "a threat that cannot be stopped"  # the winner's last move but one makes it

    def punishment(self, line: Sequence[int]) -> str:
        """Why the last move was bad, in a sentence, from the `line` that follows it."""
        if not line:
            return "This ends the game."
        foe, own = self.game.turn, self._listed(line[:-1:2])
        first, result = self.notation.token(line[0]), self._after(line).adjudicate()
        if result == foe and len(line) == 1:
            return f"This lets {foe} win at once, with {first}."
        if result == foe:
            return f"This lets {foe} play {own}, making {self.decisive}."
        if result == "draw":
            return f"This lets {foe} answer {first}, and hold the draw."
        return f"This lets {foe} answer {first}{self._sequel(line)}."

    def _after(self, line: Sequence[int]) -> Any:
        game = self.game.copy()
        for move in line:
            game.play(move)
        return game

    def _listed(self, moves: Sequence[int]) -> str:
        tokens = list(map(self.notation.token, moves))
        return " and then ".join(filter(None, (", ".join(tokens[:-1]), *tokens[-1:])))

    def _sequel(self, line: Sequence[int]) -> str:
        tokens = list(map(self.notation.token, line))
        return f", and meet {tokens[1]} with {tokens[2]}" if len(line) > 2 else ""

    def explain(self, move: int | None, name_of: NameOf, may_play: bool = True) -> str:
        """What the key of `move` shows or, if `may_play`, what pressing it would do."""
        game = self.game
        if move is not None and move in game.legal_moves():
            return self._consequence(move) if may_play else ""
        if move is not None and (side := self.mark_at(move)):
            return f"{name_of(side)} played here."
        return "You cannot play here now." if may_play else ""

    def _consequence(self, move: int) -> str:
        return f"Play {self.place(move)}."


def letters(name: str) -> str:
    """`name` without its letter case and punctuation."""
    return re.sub(r"[\W_]", "", name.lower())


def _sample(rules: type[Game], seed: int) -> list[int]:
    game, dice = rules(), random.Random(seed)
    while game.legal_moves() and len(game.moves) < _LONGEST_SAMPLE:
        game.play(dice.choice(game.legal_moves()))
    return game.moves


def _moves_are_squares(rules: type[Game]) -> bool:
    """Whether each move marks the cell of its own number, as it does not in Connect Four."""
    if rules.size > len(COLUMNS) or len(rules().cells) != rules.size**2:
        return False
    for seed in range(_SAMPLE_GAMES):
        game = rules()
        for move in _sample(rules, seed):
            was_free = move in range(len(game.cells)) and not game.cells[move]
            game.play(move)
            if not (was_free and game.cells[move]):
                return False
    return True
