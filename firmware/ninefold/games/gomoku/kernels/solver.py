"""Gomoku's moves for the puzzles' solver. The attacker may only make fours and fives."""

from ....engine.kernels.solver import WINS, Node, Solver
from ...game import O, X
from .patterns import FIRST_CELLS, LENGTHS, LINES, STEPS

BLOCKS = 128  # added to the rank of a move that stops a five


class GomokuSolver(Solver):
    def _nodes_per_slice(self) -> int:
        return 24

    def _rank(self, node: Node) -> None:
        """A move is worth more for each four that it makes or prevents."""
        least = WINS - node.left if node.attacking and node.left < 2 else 0
        for line in range(LINES):
            for start in range(LENGTHS[line] - 4):
                first = FIRST_CELLS[line] + start * STEPS[line]
                least = max(least, self._rank_five(node, first, STEPS[line]))
        # The attacker has to make a four even with a block. The defender may play anywhere.
        for cell in range(81):
            rank = node.ranks[cell]
            if not (node.attacking or self.cells[cell] or rank == WINS):
                rank += 1
            node.ranks[cell] = rank if rank > least else 0

    def _rank_five(self, node: Node, first: int, step: int) -> int:
        """Rank the empty cells of one place for a five. Returns a rank that a move must beat."""
        owner = total = 0
        for place in range(5):
            owner |= self.cells[first + place * step]
            total += self.cells[first + place * step]
        if (owner != X and owner != O) or total < 3 * owner:
            return 0
        stones, own = total >> (owner - 1), owner == node.mover
        for place in range(5):
            cell = first + place * step
            if self.cells[cell] or node.ranks[cell] == WINS:
                continue
            if stones == 4:
                node.ranks[cell] |= WINS if own else BLOCKS
            elif own or not node.attacking:
                node.ranks[cell] += 1 if own else 2
        return WINS if stones == 5 else BLOCKS if stones == 4 and not own else 0


KERNEL = GomokuSolver
