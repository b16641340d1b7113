"""Plays Gomoku against a careless player: gomoku_sparring.py WEIGHTS FIRST_SEED GAMES.

WEIGHTS is a file of the bot's weights. Each game is printed as one line: the bot's side (0 for X),
its points in halves, and the moves.

The careless player takes any win that a short search finds. Otherwise it makes a natural move,
unless it notices that the move loses.
"""

import struct
import sys

from ninefold.bots.gomoku import natural
from ninefold.bots.gomoku.engine import PRESSING, Engine
from ninefold.bots.gomoku.kernel import DECIDED, EVEN
from ninefold.bots.search import Arena, Search
from ninefold.chance import Dice
from ninefold.games import Gomoku

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

WORK = 200_000  # for a move, which is enough for some lures
PLIES = 2  # the careless player's
FOURS = 4
NOISE = 12
BLUR = 14  # it misjudges an appeal by up to this much
NOTICES = {3: 10, 5: 8, 7: 5, 9: 3}  # times in ten, that its move loses in so many plies
STRAY_ONE_IN = 60  # of the bot's moves
X_ONE_IN = 4  # the bot presses only as O, so most games are played that way
MOST_STONES = 50
MIDDLE = [row * 9 + column for row in range(2, 7) for column in range(2, 7)]


class Bout:
    def __init__(self, weights: bytes, arena: Arena, seed: int) -> None:
        self.weights, self.arena, self.seed = weights, arena, seed
        self.game, self.dice = Gomoku(), Dice(seed)
        self.side = 1 if seed % X_ONE_IN else 0

    def play(self) -> int:
        """The bot's points, in halves."""
        game, dice = self.game, self.dice
        for _ in range(2):
            game.play(dice.choice([cell for cell in MIDDLE if not game.cells[cell]]))
        careful = 0  # what the careless player's search would have played
        while len(game.moves) < MOST_STONES:
            search = self.search()
            if len(game.moves) % 2 != self.side:
                if search.value > EVEN - DECIDED:
                    return 0
                careful = search.move
                game.play(self.natural_move(BLUR))
                continue
            if dice.below(10) < NOTICES.get(EVEN - search.value, 0):
                game.undo()
                game.play(careful)
                search = self.search()
            if search.value > EVEN - DECIDED:
                return 2
            strays = search.depth and dice.below(STRAY_ONE_IN) == 0
            game.play(self.natural_move(10 * BLUR) if strays else search.move)
        return 1

    def search(self) -> Search:
        search = Search(self.think, self.game, 8, self.seed, self.arena)
        search.finish()
        return search

    def think(self, search: Search) -> "Iterator[None]":
        engine = Engine(search, self.weights)
        self.memory = engine.memory
        yield from engine.set_up()
        if len(search.moves) % 2 == self.side:
            yield from engine.run(WORK, fours=FOURS, noise=NOISE, style=PRESSING)
        else:
            yield from engine.run(WORK, PLIES, FOURS, NOISE)

    def natural_move(self, blur: int) -> int:
        memory, moves = self.memory, bytes(self.game.moves)
        memory.clear()  # a search that runs out of work leaves its own stones there
        memory.lay(moves, len(moves) % 2)
        natural.weigh(0, memory.appeals, memory.board)
        appeals = struct.unpack("81H", memory.appeals)  # type: ignore[arg-type]
        empty = self.game.legal_moves()
        top = max(appeals[cell] for cell in empty)
        likely = [cell for cell in empty if appeals[cell] + blur >= top]
        return max((appeals[cell] + self.dice.below(blur + 1), cell) for cell in likely)[1]


def main(path: str, first_seed: int, games: int) -> None:
    with open(path, "rb") as file:
        weights = file.read()
    arena = Arena()
    for seed in range(first_seed, first_seed + games):
        bout = Bout(weights, arena, seed)
        print(bout.side, bout.play(), *bout.game.moves)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
