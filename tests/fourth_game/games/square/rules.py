from ..game import DRAWN, EMPTY, Game, O, X


class Square(Game):
    """Four marks in a block of two by two win."""

    name = "square"
    size = 4
    emblem = "... xx. xx."

    def winning_cells(self):
        for corner in (0, 1, 2, 4, 5, 6, 8, 9, 10):
            block = [corner, corner + 1, corner + 4, corner + 5]
            if {self.cells[cell] for cell in block} in ({X}, {O}):
                return block
        return []

    def _result_after(self, move):
        return self.cells[move] if self.winning_cells() else DRAWN if all(self.cells) else EMPTY
