"""Answers each line `GAME MOST_BOARDS LEVEL SEED MOVE...` with the move of another checkout.

It keeps to the documented library, and to the Python that MicroPython has.
"""

import sys

from ninefold.bots import best_move
from ninefold.games import GAMES, Ultimate

if __name__ == "__main__":
    for line in sys.stdin:
        name, *numbers = line.split()
        most_boards, level, seed, *moves = map(int, numbers)
        rules = next(rules for rules in GAMES if rules.name == name)
        try:
            game = Ultimate(most_boards=True) if most_boards else rules()
        except TypeError:  # a checkout from before the rule, which plays unaware of it
            game = rules()
        for move in moves:
            game.play(move)
        print(best_move(game, level, seed))
