from ..game import IllegalMove
from ..square.rules import Square


class Drop(Square):
    """Marks fall down the columns, and a block of two by two wins."""

    name = "drop"
    emblem = "... xo. xox"

    def __init__(self):
        super().__init__()
        self.landed = []

    def legal_moves(self):
        return [] if self.result else [column for column in range(4) if not self.cells[column]]

    def play(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("that column is not open")
        self.landed.append(max(cell for cell in range(move, 16, 4) if not self.cells[cell]))
        super().play(self.landed[-1])
        self.moves[-1] = move

    def undo(self):
        self.moves[-1] = self.landed.pop()
        super().undo()
