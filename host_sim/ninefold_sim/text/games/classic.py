"""Classic tic-tac-toe on the host."""

import re

from ninefold.games.game import RESULTS

from .. import drawing
from ..files import BadInput
from ..notation import WORD, Notation, Splitter, Squares, index
from ..profile import DIGITS, PLACES, Profile


class Cells(Notation):
    help = "Type a cell from 1 to 9, counting from the top left."
    digits = "each cell from 1 to 9"

    def question(self) -> str:
        return "a cell, 1 to 9"

    def token(self, move: int) -> str:
        return str(move + 1)

    def write(self, move: int) -> str:
        return f"cell {move + 1}"

    def splitter(self, moves: str) -> Splitter:
        if re.fullmatch(r"\W*[0-9]{3,9}\W*", moves):  # run together
            return re.compile("[0-9]").findall
        return lambda text: re.findall(WORD, re.sub("(?i)cell", " ", text))

    def _parse(self, text: str) -> int:
        digits = text.replace(" ", "").removeprefix("cell")
        if not re.fullmatch(r"-?[0-9]+", digits):
            raise BadInput(f"That is not a number. {self.help}")
        return index("cell", digits)

    def _objection(self, move: int) -> str:
        return f"Cell {move + 1} is already taken by {RESULTS[self.game.cells[move]]}."


class ClassicProfile(Profile):
    title = "Classic tic-tac-toe"
    aliases = ("tic-tac-toe", "noughts and crosses")
    rules = "Three in a row wins: across, down or diagonally."
    openspiel = "tic_tac_toe"
    opening_plies = 1  # a random reply could lose at once
    digits = "a big square"
    decisive = "two threats at once"
    spellings = (Cells, Squares)

    def draw(self, paint: drawing.Paint, hint: int | None = None) -> list[str]:
        cell = drawing.cell_writer(self.game, paint, hint)
        blocks = [[cell(i, RESULTS[who] or str(i + 1))] for i, who in enumerate(self.game.cells)]
        return drawing.nine_blocks(blocks, 3, lambda block: "", paint)

    def bench_positions(self) -> list[list[int]]:
        return [[], [4, 0], [4, 0, 8, 2]]

    def owners(self) -> tuple[str, ...]:
        return tuple(map(self.mark_at, range(9)))

    def coordinates(self) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
        return DIGITS, (), ()

    def place(self, move: int) -> str:
        return f"the {PLACES[move]} square"

    def advice(self) -> str:
        return "Press any free square."

    def ending(self) -> str:
        drawn = self.game.result == "draw"
        return "No line, and nowhere left to play." if drawn else "Three in a row."
