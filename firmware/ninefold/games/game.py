"""What a game declares, and what all games share: turns, undo and the refusal of illegal moves."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, TypeVar

    G = TypeVar("G", bound="Game")

# What a cell holds. A local board of Ultimate can also be DRAWN.
EMPTY = 0
X = 1
O = 2  # noqa: E741
DRAWN = 3

RESULTS = (None, "X", "O", "draw")  # by EMPTY, X, O, DRAWN
SYMBOLS = {EMPTY: ".", X: "X", O: "O"}

# The 9 x 9 grid is nine big squares, or boards, of nine squares. Both count in reading order.
BOARD_OF = bytes(cell // 27 * 3 + cell % 9 // 3 for cell in range(81))
SQUARE_OF = bytes(cell // 9 % 3 * 3 + cell % 3 for cell in range(81))
# CELLS_OF[board][square] is the cell of the grid.
CELLS_OF = tuple(bytes(cell for cell in range(81) if BOARD_OF[cell] == b) for b in range(9))


class IllegalMove(ValueError):
    """The move is against the rules. The message says why, and the game is unchanged."""


class Option:
    """A house rule or the like, which a square of the Settings page switches off and on."""

    def __init__(self, title: str, emblem_off: str, emblem_on: str) -> None:
        self.title = title
        self.emblems = emblem_off, emblem_on


def plain_int(value: "Any") -> "Any":
    """An integer of another type, such as NumPy's, as an int. Anything else comes back as it is."""
    if type(value) is int or isinstance(value, bool):
        return value
    try:
        return value.__index__()
    except (AttributeError, TypeError):  # an array has the method, and raises TypeError
        return value


class Game:
    """A game in which X, then O, take turns to mark a cell of a square grid.

    A move is `row * size + column` from the top left. Read the attributes; change them only
    through `play` and `undo`.

    A game is a folder of `games/`. It holds a subclass in rules.py, bot.py, picture.py, and
    whatever else the subclass declares here.
    """

    name = ""  # that of its folder
    size = 0
    emblem = ""  # its square in the menu: see session/menu.py
    option: "Option | None" = None
    has_lesson = False  # in lesson.py
    has_puzzles = False  # in puzzles.txt
    favours_opener = False  # so much that whoever is behind in the score should open

    @classmethod
    def part(cls, module: str) -> "Any":
        """A module of the game's folder. Each is loaded on use, so the rules come alone."""
        return __import__(f"ninefold.games.{cls.name}.{module}", None, None, ("__name__",))

    def __init__(self) -> None:
        self.cells = bytearray(self.size * self.size)
        self.moves: "list[int]" = []
        self.result: "str | None" = None  # "X", "O" or "draw" once the game is over
        self.option_on = False  # may be set until the first move
        self.given = 0  # how many of the first moves came with the game: no player chose them

    @property
    def turn(self) -> str:
        """Who moves next: "X" or "O"."""
        return "O" if len(self.moves) % 2 else "X"

    def legal_moves(self) -> "list[int]":
        """The moves that `play` accepts, in ascending order. Empty once the game is over."""
        return [] if self.result else self._open_cells()

    def play(self, move: int) -> None:
        """Make `move` for the player whose turn it is, or raise IllegalMove."""
        move = plain_int(move)
        objection = self._objection(move)
        if objection:
            raise IllegalMove(objection)
        self.cells[move] = O if len(self.moves) % 2 else X
        self.moves.append(move)
        self.result = RESULTS[self._result_after(move)]

    def undo(self) -> None:
        """Take back the last move, or raise IllegalMove if there is none."""
        if not self.moves:
            raise IllegalMove("there is no move to take back")
        self.cells[self.moves.pop()] = EMPTY
        self.result = None
        self.given = min(self.given, len(self.moves))

    def give_opening(self, number: int) -> None:
        """Play the moves of opening `number` as `given`, if the game starts from such openings."""

    def copy(self: "G") -> "G":
        """The same position and moves, in a game of its own."""
        other = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(other, name, value[:] if name == "moves" else _copied(value))
        return other

    def __copy__(self: "G") -> "G":
        return self.copy()

    def __str__(self) -> str:
        """A diagram: a line for each row, with a dot for an empty cell."""
        marks, size = [SYMBOLS.get(cell, "#") for cell in self.cells], self.size or 1
        return "\n".join(" ".join(marks[at : at + size]) for at in range(0, len(marks), size))

    def is_dead(self) -> bool:
        """Whether it is plain that nobody can win any more. `result` waits for the last move."""
        return False

    def adjudicate(self) -> "str | None":
        """`result`, but a draw as soon as nobody can win."""
        return self.result or ("draw" if self.is_dead() else None)

    def final_count(self) -> "tuple[int, int] | None":
        """What X and O each took, if the game is over and was decided by counting that."""
        return None

    def closed_a_board(self) -> bool:
        """Whether the last move won or filled a smaller board within the game."""
        return False

    def zones_of_play(self) -> "Iterator[Iterable[int]]":
        """The moves worth a search of their own, a few at a time. Any others are much alike."""
        yield self.legal_moves()

    def winning_cells(self) -> "list[int]":
        """The cells of the line that won the game, from one end to the other, or none."""
        raise NotImplementedError

    def _result_after(self, move: int) -> int:
        """Take account of `move`, just made, and return EMPTY, X, O or DRAWN for the game."""
        raise NotImplementedError

    def _open_cells(self) -> "list[int]":
        cells = self.cells
        return [cell for cell in range(len(cells)) if not cells[cell]]

    def _objection(self, move: int) -> "str | None":
        if type(move) is not int or not 0 <= move < len(self.cells):
            return f"a move is a whole number from 0 to {len(self.cells) - 1}, not {move!r}"
        if self.result:
            return "the game is over"
        if self.cells[move]:
            return "that cell is taken"
        return None


def _copied(value: "Any") -> "Any":
    """`copy.deepcopy` for what a game keeps, since MicroPython has none."""
    kind = type(value)
    if kind is list or kind is tuple:
        return kind(_copied(item) for item in value)
    if kind is dict:
        return {key: _copied(item) for key, item in value.items()}
    if hasattr(value, "copy") and kind is not type:
        return value.copy()
    return value[:] if hasattr(value, "extend") else value  # a bytearray or an array
