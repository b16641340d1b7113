"""The careless player against level 3, with and without help for orange. They take turns to open.

The player presses as soon as the guides are lit, so the help is that of the coach's first pass.
"""

from collections import Counter
from itertools import chain

from ninefold.engine.coach import grade, left_out, sharpen
from ninefold.engine.notes import Notes
from ninefold.engine.search import SURE_WIN
from ninefold.games.game import Game
from ninefold.random_numbers import Dice

from . import auto

CARELESS = 50, 20
NOTES = Notes()


def lit(game: Game) -> list[int]:
    NOTES.turn_to(game, 0)
    if not NOTES.grades:
        list(chain(sharpen(NOTES, game, auto.BLOCK), grade(NOTES, game, None, auto.BLOCK)))
    losing = left_out(NOTES)
    return [move for move in game.legal_moves() if move not in losing]


def lit_or_green(game: Game) -> list[int]:
    moves = lit(game)
    return [NOTES.best] if NOTES.score == SURE_WIN else moves


PLAYERS = {
    "no help": auto.beginner(*CARELESS),
    "any lit key": auto.beginner(*CARELESS, lit),
    "a green key if there is one": auto.beginner(*CARELESS, lit_or_green),
}


def main(rules: type[Game], games: int) -> None:
    parent = auto.level(3)
    for title, child in PLAYERS.items():
        points = Counter[float]()
        for seed in range(games):
            game, dice, side = rules(), Dice(seed), "XO"[seed % 2]
            while not (result := game.adjudicate()):
                game.play((child if game.turn == side else parent)(game, dice))
            points[0.5 if result == "draw" else result == side] += 1
        share = (points[1] + points[0.5] / 2) / games
        row = f"won {points[1]}, drawn {points[0.5]}, lost {points[0]}: {share:.0%} of the points"
        print(f"{title}: {row}", flush=True)
