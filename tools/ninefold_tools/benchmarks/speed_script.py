"""Times the engine and a plain alpha-beta. The host sends this text to a Pico, and a call to it."""

import gc

from ninefold.bots import start_search
from ninefold.engine.block import Block
from ninefold.games import GAMES
from ninefold.games.gomoku.rules import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ninefold.games.game import Game

PLAIN_POSITIONS = 100
PLAIN_DEPTH = 3


class PlainSearch:
    """Alpha-beta in bytecode, as one would first write it: recursive, and scanning every line."""

    def __init__(self, game: "Game", length: int, span: int) -> None:
        self.game = game
        self.positions = 0
        size, span, reach = game.size, span or game.size, length - 1
        self.lines = [
            [cell + step * (down * size + right) for step in range(length)]
            for cell in range(min(size * size, len(game.cells)))
            for down, right in DIRECTIONS
            if cell // size % span + reach * down < span
            and 0 <= cell % span + reach * right < span
            and cell + reach * (down * size + right) < len(game.cells)
        ]

    def evaluate(self) -> int:
        cells, score = self.game.cells, 0
        for line in self.lines:
            marks = [cells[cell] for cell in line]
            x, o = marks.count(1), marks.count(2)
            if not (x and o):
                score += x * x - o * o
        return score if self.game.turn == "X" else -score

    def value(self, depth: int, alpha: int, beta: int) -> int:
        game = self.game
        if game.result:
            return 0 if game.result == "draw" else -1000
        if depth == 0:
            return self.evaluate()
        for move in game.legal_moves():
            if alpha >= beta or self.positions >= PLAIN_POSITIONS:
                break
            self.positions += 1
            game.play(move)
            alpha = max(alpha, -self.value(depth - 1, -beta, -alpha))
            game.undo()
        return alpha


def measure(
    name: str,
    moves: "Sequence[int]",
    level: int,
    lines: "tuple[int, int]",
    now: "Callable[[], int]",
    since: "Callable[[int, int], int]",
    heap_in_use: "Callable[[], int]",
) -> "tuple[int, ...]":
    """The fields of `speed.Result`. `now` counts microseconds."""
    game = next(rules for rules in GAMES if rules.name == name)()
    for move in moves:
        game.play(move)
    block = Block()
    start_search(game, min(level, 2), 1, block).finish()  # loading is no part of a move's time
    gc.collect()

    start = now()
    search = start_search(game, level, 1, block)
    longest, done = 0, False
    while not done:
        before = now()
        done = search.step()
        longest = max(longest, since(now(), before))
    elapsed = since(now(), start)
    gc.collect()
    heap = heap_in_use()

    plain = PlainSearch(game, *lines)
    start = now()
    plain.value(PLAIN_DEPTH, -9999, 9999)
    plain_elapsed = since(now(), start)
    return search.positions, search.depth, elapsed, longest, heap, plain.positions, plain_elapsed
