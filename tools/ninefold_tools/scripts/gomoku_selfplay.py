"""Plays Gomoku against itself: gomoku_selfplay.py WEIGHTS FIRST_SEED GAMES.

WEIGHTS is a file of the bot's weights. Each game is printed as one line of `move best value`
triples, where `move` was played and the other two are the search's.
"""

import sys

from ninefold.bots.gomoku.engine import Engine
from ninefold.bots.gomoku.kernel import DECIDED, EVEN
from ninefold.bots.search import Arena, Search
from ninefold.games import Gomoku
from ninefold.random_numbers import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PLIES = 2  # and no budget, so that counting work another way leaves the weights as they are
NO_BUDGET = 1 << 29
FOURS = 4
NOISE = 12
# A search spends its time in positions that good play avoids, so the games must stray too.
RANDOM_ONE_IN = 10
# Little happens on a crowded board, so only one game in eight goes on to see one.
MOST_STONES = (60, 38, 38, 38, 38, 38, 38, 38)


def main(path: str, first_seed: int, games: int) -> None:
    with open(path, "rb") as file:
        weights = file.read()

    def think(search: Search) -> "Iterator[None]":
        engine = Engine(search, weights)
        yield from engine.set_up()
        yield from engine.run(NO_BUDGET, PLIES, FOURS, NOISE)

    arena = Arena()
    for seed in range(first_seed, first_seed + games):
        game, dice, record = Gomoku(), Dice(seed), []
        while not game.result and len(game.moves) < MOST_STONES[seed % len(MOST_STONES)]:
            search = Search(think, game, 8, seed, arena)
            move = search.finish()
            if len(game.moves) < 2 + seed % 3:
                move = dice.choice(near(40, search.legal))
            elif dice.below(RANDOM_ONE_IN) == 0:
                move = dice.choice(near(move, search.legal))
            record.append(f"{move} {search.move} {search.value}")
            game.play(move)
            if search.value > EVEN - DECIDED:
                break
        print(" ".join(record))


def near(centre: int, cells: "list[int]") -> "list[int]":
    return [n for n in cells if abs(n // 9 - centre // 9) <= 2 and abs(n % 9 - centre % 9) <= 2]


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
