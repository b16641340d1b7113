"""Ultimate's notations. 53, ec, f4, C/NE and B2c1 are all one move."""

import re

from ninefold.games import Ultimate
from ninefold.games.game import DRAWN, RESULTS
from ninefold.games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF

from ...files import BadInput
from ...notation import WORD, Notation, Splitter, Squares, index

_LETTERS_AS_DIGITS = str.maketrans("abcdefghi", "123456789")
_CELL_ALONE = r"(?i)(cell\W*)?[0-9]"


class BoardsAndCells(Notation):
    """A board and a cell, as 53 or ec, or else a column and a row of the whole grid, as f4."""

    help = (
        "Type a board and a cell, such as 5 3, each from 1 to 9 counting from the top left. "
        "When you are sent to a board, the cell is enough."
    )
    digits = "a board and a cell for every move, each from 1 to 9, such as 53"
    game: Ultimate

    def question(self) -> str:
        forced = self.game.forced_board
        return "a board and a cell" if forced is None else f"a cell in board {forced + 1}"

    def token(self, move: int) -> str:
        return f"{BOARD_OF[move] + 1}{SQUARE_OF[move] + 1}"

    def write(self, move: int) -> str:
        return f"board {BOARD_OF[move] + 1}, cell {SQUARE_OF[move] + 1}"

    def splitter(self, moves: str) -> Splitter:
        # Beside a move such as 53, "3 7" would be two moves that leave their boards out.
        gap = r"[^\w\s,;]" if re.search(r"\b[0-9]{2}\b", moves) else r"[\W_]+"
        spellings = (
            r"board\W*[0-9]+\W*cell\W*[0-9]+",
            r"cell\W*[0-9]+",
            rf"[0-9]{gap}[0-9](?![^\W_])",
            r"[a-i][\W_]++[a-i](?![^\W_])",
            r"[a-z][\s,-]{0,2}[0-9]+(?=[a-z][0-9]|[\W_]|$)",
            r"[0-9]{2}(?=(?:[0-9]{2}){1,80}\b)|[a-i]{2}(?=(?:[a-i]{2}){1,80}\b)",  # run together
            WORD,
        )
        return re.compile("|".join(spellings), re.IGNORECASE).findall

    def read_recorded(self, text: str) -> int:
        if re.fullmatch(_CELL_ALONE, text):
            raise BadInput(f"That is only one number. Give {self.digits}.")
        return self.read(text)

    def spells(self, text: str) -> bool:
        return not re.fullmatch(_CELL_ALONE, text) and super().spells(text)

    def _parse(self, text: str) -> int:
        if re.fullmatch(r"[a-z][ -]?[0-9]+|[0-9][a-z]", text):
            return Squares(self.game)._parse(text)
        if re.fullmatch(r"[a-i][\W_]*[a-i]", text):
            text = text.translate(_LETTERS_AS_DIGITS)
        forced = self.game.forced_board
        both = re.fullmatch(r"(?:board\W*)?(-?[0-9]+)(?:\W*cell\W*|[\W_]+)([0-9]+)", text)
        if both := both or re.fullmatch(r"(?!10)([0-9])([0-9])", text):
            return CELLS_OF[index("board", both[1])][index("cell", both[2])]
        if not (alone := re.fullmatch(r"(?:cell ?)?(-?[0-9]+)", text)):
            raise BadInput(f"That is not a move. {self.help}")
        cell = index("cell" if forced is not None else "number", alone[1])
        if forced is None:
            raise BadInput("You may choose the board, so type a board and a cell, such as 5 3.")
        return CELLS_OF[forced][cell]

    def _objection(self, move: int) -> str:
        game, board = self.game, BOARD_OF[move]
        if (forced := game.forced_board) is not None and board != forced:
            return f"Wrong board: you must play in board {forced + 1}, not {board + 1}."
        if owner := game.boards[board]:
            why = "it is full" if owner == DRAWN else f"{RESULTS[owner]} has won it"
            return f"Board {board + 1} is closed: {why}. Choose an open board."
        side = RESULTS[game.cells[move]]
        return f"Cell {SQUARE_OF[move] + 1} of board {board + 1} is already taken by {side}."


class _NamedPlaces(BoardsAndCells):
    """A board and a cell that each go by the name of their place."""

    places: tuple[str, ...]
    joint: str  # a pattern for what stands between the two

    def splitter(self, moves: str) -> Splitter:
        place = f"(?:{'|'.join(self.places)})"
        return re.compile(rf"{place}{self.joint}{place}(?![^\W_])|{WORD}", re.IGNORECASE).findall

    def _parse(self, text: str) -> int:
        place = f"({'|'.join(self.places)})"
        if not (both := re.fullmatch(f"{place}{self.joint}{place}", text)):
            raise BadInput(f"That is not a move. {self.help}")
        board, cell = map(self.places.index, both.groups())
        return CELLS_OF[board][cell]


class Compass(_NamedPlaces):
    help = "Give a board and a cell as points of the compass, such as C/NE."
    places = ("nw", "n", "ne", "w", "c", "e", "sw", "s", "se")
    joint = r"[\W_]{1,3}"


class SquarePairs(_NamedPlaces):
    help = "Give a board and a cell, each from a1 to c3, such as B2c1."
    places = ("a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3")
    joint = "[-/:.]?"
