"""The puzzles' exact search, for any game: does the attacker win within so many moves?

It is a plain depth-first search: the attacker needs one move that wins, and the defender one that
escapes. A game's subclass ranks the moves of each node, and leaves out those that cannot help.
"""

from .subset import Pausable, Struct, Structs, UInt8

MOST_MOVES = 15  # of the attacker's
WINS = 255  # the rank of a move that ends the game


class Node(Struct):
    last: int  # the move that led here
    mover: int  # X or O
    attacking: bool  # whether it is the mover who has to win
    left: int  # the moves in which the attacker has to do it
    ranks = UInt8(81)  # by cell: 0 if it need not be tried, and the highest is tried first


class Solver(Struct):
    found: bool
    answer: int
    _until_pause: int  # nodes
    cells = UInt8(81)  # the caller fills them in
    _nodes = Structs(Node, 2 * MOST_MOVES + 3)

    def solve(self, last: int, mover: int, attacking: bool, left: int) -> Pausable[None]:
        """Look for a move by which `mover` gets their way."""
        root = self._nodes[0]
        root.last, root.mover, root.attacking = last, mover, attacking
        root.left = min(left, MOST_MOVES)
        self._until_pause = 0
        self._set_up()
        self.found = yield from self._gets_their_way(0)

    def _gets_their_way(self, ply: int) -> Pausable[bool]:
        if not self._until_pause:
            yield
            self._until_pause = self._nodes_per_slice()
        self._until_pause -= 1
        node = self._nodes[ply]
        for cell in range(81):
            node.ranks[cell] = 0
        self._rank(node)
        move = _take_best(node.ranks)
        while move >= 0:
            child = self._nodes[ply + 1]
            child.last, child.mover = move, node.mover ^ 3
            child.attacking, child.left = not node.attacking, node.left - node.attacking
            self._put(move, node.mover)
            refuted = yield from self._gets_their_way(ply + 1)
            self._put(move, 0)
            if not refuted:
                self.answer = move
                return True
            move = _take_best(node.ranks)
        return False

    # For a game to fill in.

    def _nodes_per_slice(self) -> int:
        """As many as take a Pico about 4 ms."""
        raise NotImplementedError

    def _rank(self, node: Node) -> None:
        """Give no move a rank if the game is over."""
        raise NotImplementedError

    def _set_up(self) -> None:
        """Take note of `cells`."""

    def _put(self, cell: int, mark: int) -> None:
        self.cells[cell] = mark


def _take_best(ranks: UInt8) -> int:
    """The first cell of the highest rank, which it then loses, or -1 if none has any."""
    best, highest = -1, 0
    for cell in range(81):
        if ranks[cell] > highest:
            best, highest = cell, ranks[cell]
    if highest:
        ranks[best] = 0
    return best
