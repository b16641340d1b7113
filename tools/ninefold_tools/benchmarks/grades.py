"""The coach's grades after 30 s of thought, against proofs by far longer searches.

Each position is from a game of level 5 with slips: one of the first three that are proven won for
the mover. Up to twelve of its moves are searched, and those that are proven count.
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
from .ahead import COMPUTER, think

THOUGHT_S = 30
SPOTTING_MS, PROVING_MS = 2000, 30_000  # of a Pico's time, for a position and for a move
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
    dice, player, passed_over = Dice(seed), auto.level(5, 10), seed % 3
    while not game.adjudicate():
        if proof(game, SPOTTING_MS) == SURE_WIN:
            if not passed_over:
                return game
            passed_over -= 1
        game.play(player(game, dice))
    return None


def main(rules: type[Game], moves: int) -> None:
    notes, tally = Notes(), Counter[tuple[bool, bool]]()
    scheduler = Scheduler(notes, None, BLOCK)
    for seed in count(1):
        if tally.total() >= moves:
            break
        if not (game := won_position(rules(), seed)):
            continue
        scheduler.turn_to(game, seed)
        scheduler.grades_watched = True
        think(scheduler.ponder(COMPUTER, False), THOUGHT_S)
        legal, grades = game.legal_moves(), notes.grades
        for move in random.Random(seed).sample(legal, min(len(legal), MOST_MOVES)):
            game.play(move)
            if (left := proof(game, PROVING_MS)) is not None and tally.total() < moves:
                tally[not left, grades[move] == GOOD] += 1
            game.undo()
    for wins, title in ((False, "Thrown wins shown as good"), (True, "Winning moves marked down")):
        print(f"{title}: {tally[wins, not wins]} of {tally[wins, True] + tally[wins, False]}")
