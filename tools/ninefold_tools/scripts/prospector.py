"""Looks for a puzzle in one game of self-play for each line `GAME SEED LENGTH LENGTH ...`.

The answer is a line `CHOICES LENGTH MOVE MOVE ...` for the first of the lengths that the game has
a fair puzzle of, or an empty line.
"""

import sys

from ninefold.bots import start_search
from ninefold.bots.search import Arena
from ninefold.games import GAMES
from ninefold.puzzles import judge
from ninefold.random_numbers import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from ninefold.games.game import Game

    T = TypeVar("T")

LEVEL = {"ultimate": 3, "gomoku": 2}  # weak enough to walk into long wins, and to miss them
RANDOM_OPENING = 4  # plies
LAST_PLIES = 16  # of a game, which are searched for puzzles
MOST_STEPS = 280  # of the judge, for any reply or hint
FEWEST_CHOICES = 4

ARENA = Arena()


class Unfit(Exception):
    """The position makes no puzzle."""


def main() -> None:
    games = {game.name: game for game in GAMES}
    for line in sys.stdin:
        name, seed, *lengths = line.split()
        game = self_play(games[name](), int(seed))
        print(prospect(game, [int(length) for length in lengths]))


def self_play(game: "Game", seed: int) -> "Game":
    dice = Dice(seed)
    while not game.result:
        if len(game.moves) < RANDOM_OPENING:
            game.play(dice.choice(game.legal_moves()))
        else:
            game.play(start_search(game, LEVEL[game.name], seed, ARENA).finish())
    return game


def prospect(game: "Game", lengths: "list[int]") -> str:
    for length in lengths:
        position = game.copy()
        for _ in range(min(LAST_PLIES, len(game.moves) - RANDOM_OPENING)):
            position.undo()
            try:
                if wins(position, length) and not wins(position, length - 1):
                    moves = " ".join(map(str, position.moves))
                    return f"{choices(position.copy(), length)} {length} {moves}"
            except Unfit:
                pass
    return ""


def choices(game: "Game", length: int) -> int:
    """How many first moves are worth a thought. Raises Unfit if the puzzle is not a fair one."""
    tempting = game.legal_moves()
    most_right = 1
    if game.name == "gomoku":
        if threatens(game):
            raise Unfit
        tempting = [move for move in tempting if makes_four(game, move)]
        most_right = 2  # an open three has two ends
    if len(tempting) < FEWEST_CHOICES or len(right_moves(game, length)) > most_right:
        raise Unfit
    explore(game, length)
    return len(tempting)


def explore(game: "Game", left: int) -> None:
    """Ask the judge all that a player could make the board ask, from here to the end."""
    wins(game, left)
    for move, reply in right_moves(game, left):
        if reply is not None:
            if game.name == "gomoku" and not makes_four(game, move):
                raise Unfit
            game.play(move)
            game.play(reply)
            explore(game, left - 1)
            game.undo()
            game.undo()


def right_moves(game: "Game", left: int) -> "list[tuple[int, int | None]]":
    """Each move that wins in time, with the board's reply."""
    right = []
    for move in game.legal_moves():
        game.play(move)
        reply, needed = finish(judge.defence(game, left - 1, ARENA))
        game.undo()
        if needed < left:
            right.append((move, reply))
    return right


def makes_four(game: "Game", move: int) -> bool:
    game.play(move)
    four = threatens(game)
    game.undo()
    return four


def threatens(game: "Game") -> bool:
    """Whether the last mover has a four. Of any two replies, one leaves a four standing."""
    found = False
    for reply in game.legal_moves()[:2]:
        game.play(reply)
        found = found or wins(game, 1)
        game.undo()
    return found


def wins(game: "Game", left: int) -> bool:
    return finish(judge.winning_move(game, left, ARENA)) is not None


def finish(job: "Generator[None, None, T]") -> "T":
    try:
        for _ in range(MOST_STEPS):
            next(job)
    except StopIteration as end:
        answer: "T" = end.value
        return answer
    raise Unfit


if __name__ == "__main__":
    main()
