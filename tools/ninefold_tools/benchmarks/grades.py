"""The coach's grades after 30 s of thought, against proofs by far longer searches.

Each position is from a game of level 5 with slips: one of the first two in the winner's last run of
proven wins. Up to twelve of its moves are searched, and those that are proven count.
"""

import random
from collections import Counter
from itertools import count

from ninefold.bots import start_analysis
from ninefold.engine.block import Block
from ninefold.engine.coach import GOOD
from ninefold.engine.costs import final_score
from ninefold.engine.notes import Notes
from ninefold.engine.scheduler import Scheduler
from ninefold.engine.search import SURE_WIN
from ninefold.games.game import Game
from ninefold.random_numbers import Dice

from . import auto
from .ahead import think

THOUGHT_S = 30
SPOTTING_MS, PROVING_MS = 1000, 15_000  # of a Pico's time, for a position and for a move
MOST_MOVES = 12
BLOCK = Block()


def proof(game: Game, ms: int) -> int | None:
    """The mover's score, if it can be proven."""
    if game.result:
        return final_score(game.result, game.turn)
    search = start_analysis(game, ms, BLOCK)
    search.finish()
    return search.score if search.proven else None


def won_position(game: Game, seed: int) -> Game | None:
    dice, player = Dice(seed), auto.level(5, 10)
    while not game.adjudicate():
        game.play(player(game, dice))
    if game.result in (None, "draw"):
        return None
    won = []
    game.undo()
    while len(game.moves) > 1 and proof(game, SPOTTING_MS) == SURE_WIN:
        won.append(game.copy())
        game.undo()
        game.undo()
    return won[dice.choice(range(len(won))[-2:])]


def main(rules: type[Game], moves: int) -> None:
    notes, tally = Notes(), Counter[tuple[bool, bool]]()
    scheduler = Scheduler(notes, None, BLOCK)
    for seed in count(1):
        if tally.total() >= moves:
            break
        if not (game := won_position(rules(), seed)):
            continue
        scheduler.turn_to(game, seed)
        think(scheduler.ponder(None, False), THOUGHT_S)  # as while the grades are shown
        legal, grades = game.legal_moves(), notes.grades
        for move in random.Random(seed).sample(legal, min(len(legal), MOST_MOVES)):
            game.play(move)
            if (left := proof(game, PROVING_MS)) is not None and tally.total() < moves:
                tally[not left, grades[move] == GOOD] += 1
            game.undo()
    print(f"{moves:,} proven moves, from {seed - 1} games")
    for wins, title in ((False, "Thrown wins shown as good"), (True, "Winning moves marked down")):
        print(f"{title}: {tally[wins, not wins]} of {tally[wins, True] + tally[wins, False]}")
