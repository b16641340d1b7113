"""How often the review lands on a planted blunder.

Level 7 plays both sides from a random opening, but for one random move that level 8's analysis
says turns a won or level position into a lost one. A game counts if that side goes on to lose.
"""

from ninefold.bots import analyse, best_move
from ninefold.engine.annotator import Review
from ninefold.engine.block import Block
from ninefold.games.game import Game
from ninefold.random_numbers import Dice

LEVEL = 0.45  # the least score before the blunder
LOST = 0.2  # and the most after it
TRIES = 4  # random moves at each turn


def planted(game: Game, seed: int) -> int | None:
    """Play `game` out, and return the ply of its blunder if that decided it."""
    dice = Dice(seed)
    for _ in range(game.size // 4 + 1):
        game.play(dice.choice(game.legal_moves()))
    due, ply = len(game.moves) + dice.below(len(game.cells) // 2), None
    while not game.result:
        blunder = None
        if ply is None and len(game.moves) >= due:
            blunder = find_blunder(game, dice)
            ply = None if blunder is None else len(game.moves)
        game.play(best_move(game, 7, seed) if blunder is None else blunder)
    return ply if ply is not None and game.result == "OX"[ply % 2] else None


def find_blunder(game: Game, dice: Dice) -> int | None:
    for _ in range(TRIES):
        after = game.copy()
        after.play(dice.choice(game.legal_moves()))
        # Level 6 only saves time, by passing over the moves that are plainly sound.
        if not after.result and analyse(after, 6).score > 0.6:
            if analyse(game).score < LEVEL:
                return None
            if 1 - analyse(after).score <= LOST:
                return after.moves[-1]
    return None


def main(rules: type[Game], games: int, seed: int) -> None:
    block, found, tried = Block(), 0, 0
    while tried < games:
        game = rules()
        ply = planted(game, seed)
        if ply is not None:
            review = Review(game)
            for _ in review.run(block):
                pass
            tried += 1
            if review.turning_point() == ply:
                found += 1
            else:
                print(f"Seed {seed}: ply {review.turning_point()} was blamed, not {ply}.")
        seed += 1
    print(f"The review landed on {found} of {tried} blunders.")
