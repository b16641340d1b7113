"""Plays Ultimate against itself: selfplay.py TABLE FIRST_SEED GAMES MOST_BOARDS.

TABLE is a file that holds the evaluation's bytes. Each game is printed as one line of
`move value chosen` triples, where `chosen` is 0 for a move that was made at random instead.
"""

import sys

from ninefold.bots.search import Arena, Search
from ninefold.bots.ultimate.engine import Engine
from ninefold.games import Ultimate
from ninefold.random_numbers import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BUDGET = 25_000  # about level 5's. Weaker games teach weaker tables.
# A search spends its time in positions that good play avoids, so the games must stray too.
RANDOM_OPENING = 4  # plies
RANDOM_ONE_IN = 12
UNSEARCHED = 99_999  # stands for the value of an only move


def main(path: str, first_seed: int, games: int, most_boards: int) -> None:
    with open(path, "rb") as file:
        table = file.read()

    def think(search: Search) -> "Iterator[None]":
        return Engine(search, table).run(BUDGET)

    arena = Arena()
    for seed in range(first_seed, first_seed + games):
        game, dice, record = Ultimate(bool(most_boards)), Dice(seed), []
        while not game.result:
            search = Search(think, game, 8, seed, arena)
            search.finish()
            stray = len(game.moves) < RANDOM_OPENING or dice.below(RANDOM_ONE_IN) == 0
            move = dice.choice(search.legal) if stray else search.move
            value = search.value if search.depth else UNSEARCHED
            record.append(f"{move} {value} {int(move == search.move)}")
            game.play(move)
        print(" ".join(record))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
