"""Every level's search of some fixed positions, as tests/bots/signatures/ holds them."""

import random

from ninefold.engine.search import LEVELS
from ninefold.games import Ultimate
from ninefold.games.game import Game

from .speed import positions

HEADING = "position level: move value depth positions, and the analysis: move score proven"

# It is text so that the emulated Pico can run it too.
SCRIPT = """
from ninefold import games
from ninefold.bots import start_analysis, start_search
from ninefold.engine.block import Block

block = Block()
for title, rules, moves, level in {searches}:
    game = eval("games." + rules)
    for move in moves:
        game.play(move)
    search = start_search(game, level, 2**40 + level, block)
    print(title, str(level) + ":", search.finish(), search.value, search.depth, end=" ")
    print(search.positions, end=", ")
    search = start_analysis(game, 8 * level, block)
    print(search.finish(), search.score, search.proven)
"""


def searches(name: str) -> list[tuple[str, str, list[int], int]]:
    """For each: a title, the call that makes its game, the moves so far and the level."""
    rules = f"{name.title()}()"
    found = [(stage, rules, moves, n) for stage, moves in positions(name).items() for n in LEVELS]
    if name == Ultimate.name:
        for seed in range(3):
            dice, game = random.Random(seed), Ultimate()
            while not game.result:
                game.play(dice.choice(game.legal_moves()))
            moves = game.moves[:-9]
            found.append((f"ending-{seed}", rules, moves, 5))
            found.append((f"ending-{seed}-most-boards", "Ultimate(most_boards=True)", moves, 5))
    return found


def main(rules: type[Game]) -> None:
    print(HEADING)
    exec(SCRIPT.format(searches=searches(rules.name)), {})
