"""How a move is typed and written, and why a typed one cannot be played."""

import re
import string
from collections.abc import Callable

from ninefold.games import IllegalMove
from ninefold.games.game import RESULTS, Game

from .files import BadInput

COLUMNS = string.ascii_lowercase
WORD = r"[^\W_]+"  # all that stands between words is a separator

Splitter = Callable[[str], list[str]]  # from a stretch of a record to each move in it, as written


class Notation:
    help = ""
    digits = ""  # what they mean, in a notation where a 0 shows that they mean something else

    def __init__(self, game: Game) -> None:
        self.game = game

    def question(self) -> str:
        """What the console asks for."""
        raise NotImplementedError

    def token(self, move: int) -> str:
        """`move` as a record has it."""
        raise NotImplementedError

    def write(self, move: int) -> str:
        """`move` as a sentence has it."""
        return self.token(move)

    def splitter(self, moves: str) -> Splitter:
        """For a record in which these are all the `moves`. It must leave out no word."""
        return re.compile(WORD).findall

    def read(self, text: str) -> int:
        """The legal move that `text` names. Raises BadInput if there is none."""
        move = self._parse(_plain(text))
        if move not in self.game.legal_moves():
            raise BadInput(self._objection(move))
        return move

    def read_recorded(self, text: str) -> int:
        """The same for one of the moves from `splitter`."""
        return self.read(text)

    def spells(self, text: str) -> bool:
        """Whether `text` names a move, legal or not."""
        try:
            self._parse(_plain(text))
        except BadInput:
            return False
        return True

    def _parse(self, text: str) -> int:
        raise NotImplementedError

    def _objection(self, move: int) -> str:
        try:
            self.game.copy().play(move)
        except IllegalMove as error:
            return f"The rules do not allow {self.write(move)}: {error}."
        return f"The rules do not allow {self.write(move)} now."


class Squares(Notation):
    """By column and row, such as e5."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._example = self.token(game.size // 2 * (game.size + 1))
        self.help = f"Type a column and a row, such as {self._example}."

    def question(self) -> str:
        return f"a square, such as {self._example}"

    def token(self, move: int) -> str:
        row, column = divmod(move, self.game.size)
        return f"{COLUMNS[column]}{row + 1}"

    def splitter(self, moves: str) -> Splitter:
        square = r"[a-z][\s,-]{0,2}[0-9]+(?=[a-z][0-9]|[\W_]|$)"  # they may run together: e5d4f5
        return re.compile(f"{square}|{WORD}", re.IGNORECASE).findall

    def _parse(self, text: str) -> int:
        text = re.sub(r"^([0-9]+)([a-z])$", r"\2\1", text.replace(" ", ""))  # 5e is e5
        square = re.fullmatch(r"(?:square)?([a-z])-?([0-9]+)", text)
        if not square:
            raise BadInput(f"That is not a square. {self.help}")
        size = self.game.size
        letter, digits = square.groups()
        if letter not in COLUMNS[:size]:
            raise BadInput(
                f"Column {letter} is out of range: columns go from a to {COLUMNS[size - 1]}."
            )
        return index("row", digits, size) * size + COLUMNS.index(letter)

    def _objection(self, move: int) -> str:
        if owner := self.game.cells[move]:
            return f"Square {self.token(move)} is already taken by {RESULTS[owner]}."
        return super()._objection(move)


class Numbers(Notation):
    """By number, counted from 1, for moves that are not squares."""

    help = "Type the number of a move."

    def question(self) -> str:
        return "one of " + ", ".join(map(self.token, self.game.legal_moves()))

    def token(self, move: int) -> str:
        return str(move + 1)

    def write(self, move: int) -> str:
        return f"move {self.token(move)}"

    def _parse(self, text: str) -> int:
        if not (number := re.fullmatch(r"(?:move ?)?(-?[0-9]{1,9})", text)):
            raise BadInput(f"That is not a number. {self.help}")
        return int(number[1]) - 1

    def _objection(self, move: int) -> str:
        return f"The rules do not allow {self.write(move)} now, only {self.question()}."


def _plain(text: str) -> str:
    return re.sub(r"[\s,]+", " ", text.lower()).strip()


def index(what: str, digits: str, count: int = 9) -> int:
    """`digits`, a number from 1 to `count`, counted from 0 instead."""
    number = re.fullmatch(r"0*([1-9][0-9]?)", digits)
    if not number or int(number[1]) > count:
        shown = digits if len(digits) <= 12 else f"{digits[:12]}..."
        raise BadInput(
            f"{what.capitalize()} {shown} is out of range: {what}s go from 1 to {count}."
        )
    return int(number[1]) - 1
