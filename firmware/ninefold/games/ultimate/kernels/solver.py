"""Ultimate's moves for the puzzles' solver.

A player's distance is the number of marks that they would need if they could play anywhere and
nobody hindered them. It is reckoned alike for a board, from its squares, and for the game, from
its boards. An attacker who is further from the game than they have moves left has failed.
"""

from ....engine.kernels.solver import WINS, Node, Solver
from ....engine.kernels.subset import Struct, Structs, UInt8
from ...classic.rules import LINES
from ...game import BOARD_OF, CELLS_OF, SQUARE_OF

NEVER = 15
SQUARES_OF_LINES = sum(LINES, ())
CELLS = b"".join(CELLS_OF)  # by 9 * board + square


class Distances(Struct):
    """From three in a row, in one board or in the big grid."""

    least: int
    costs = UInt8(9)  # of each square
    by_way_of = UInt8(9)

    def reckon(self) -> None:
        self.least = NEVER
        for square in range(9):
            self.by_way_of[square] = NEVER
        for at in range(0, 24, 3):
            a, b, c = SQUARES_OF_LINES[at], SQUARES_OF_LINES[at + 1], SQUARES_OF_LINES[at + 2]
            cost = self.costs[a] + self.costs[b] + self.costs[c]
            if cost < NEVER:
                self.least = min(self.least, cost)
                self.by_way_of[a] = min(self.by_way_of[a], cost)
                self.by_way_of[b] = min(self.by_way_of[b], cost)
                self.by_way_of[c] = min(self.by_way_of[c], cost)

    def is_shortest(self, square: int) -> bool:
        return self.by_way_of[square] == self.least


class Player(Struct):
    game = Distances()
    boards = Structs(Distances, 9)


class UltimateSolver(Solver):
    _room = UInt8(9)  # each board's number of empty cells, which is 0 once it is closed
    _players = Structs(Player, 2)

    def _nodes_per_slice(self) -> int:
        return 70

    def _set_up(self) -> None:
        for board in range(9):
            self._take_note(board)

    def _put(self, cell: int, mark: int) -> None:
        self.cells[cell] = mark
        self._take_note(BOARD_OF[cell])

    def _take_note(self, board: int) -> None:
        room = 0
        x, o = self._players[0].boards[board], self._players[1].boards[board]
        for square in range(9):
            mark = self.cells[CELLS[9 * board + square]]
            room += not mark
            x.costs[square] = NEVER * (mark >> 1) if mark else 1
            o.costs[square] = NEVER * (mark & 1) if mark else 1
        x.reckon()
        o.reckon()
        self._room[board] = room if x.least and o.least else 0
        x.least, o.least = x.least if o.least else NEVER, o.least if x.least else NEVER
        for player in self._players:
            player.game.costs[board] = player.boards[board].least

    def _rank(self, node: Node) -> None:
        own, other = self._players[node.mover - 1], self._players[2 - node.mover]
        own.game.reckon()
        other.game.reckon()
        if not other.game.least or (node.attacking and own.game.least > node.left):
            return
        sent_to = SQUARE_OF[node.last]
        for board in range(9):
            if self._room[board] and (board == sent_to or not self._room[sent_to]):
                for square in range(9):
                    cell = CELLS[9 * board + square]
                    if not self.cells[cell]:
                        node.ranks[cell] = self._rank_move(node, own, other, board, square)

    def _rank_move(self, node: Node, own: Player, other: Player, board: int, square: int) -> int:
        """The best moves gain ground, and send the other player where there is none to gain."""
        here, distance = own.boards[board], own.game.least
        gains = here.is_shortest(square) and here.least < NEVER
        takes = here.by_way_of[square] == 1
        after = distance - (gains and own.game.is_shortest(board) and distance < NEVER)
        if node.attacking and after >= node.left:
            return 0
        if not after:
            return WINS

        # From here on only the order is at stake, and with it the time that a proof takes.
        free = not self._room[square] or (square == board and takes)
        if node.attacking:
            return 100 - 8 * after + 4 * takes + 2 * gains - (8 if free else self._room[square])
        rank = 1
        if not free:
            rank += 4 * other.game.by_way_of[square] - 2 * other.game.least
            rank += 2 * other.boards[square].least
        if other.game.by_way_of[board] <= node.left:
            rank += 20 * takes + 10 * other.boards[board].is_shortest(square)
        return rank


KERNEL = UltimateSolver
