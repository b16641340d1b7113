"""Mines puzzles from self-play. docs/puzzles.md says what makes a fair one."""

import contextlib
import itertools
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ninefold.bots import best_move
from ninefold.engine.block import Block
from ninefold.games.game import Game
from ninefold.puzzles import book, solver
from ninefold.random_numbers import Dice

from ..workers import Workers

T = TypeVar("T")

LEVEL = {"ultimate": 3, "gomoku": 2}  # weak enough to walk into long wins, and to miss them
RANDOM_OPENING = 4  # plies
LAST_PLIES = 16  # of a game, which are searched for puzzles
MOST_STEPS = 280  # of the solver, for any reply or hint
FEWEST_CHOICES = 4
FEWEST_DIFFERENCES = 10  # in cells, between any two puzzles
SEEDS_APART = 1_000_000  # so that two seeds share no game

BLOCK = Block()


class Unfit(Exception):
    """The position makes no puzzle."""


class Puzzle(NamedTuple):
    """They sort easiest first."""

    length: int
    choices: int
    moves: tuple[int, ...]


def mine(rules: type[Game], each: int, seed: int, workers: Workers) -> Iterator[Puzzle]:
    """`each` puzzles of every length. They do not depend on the number of workers."""
    seen = np.empty((0, 9, 9), dtype=np.int8)
    wanted = dict.fromkeys(reversed(book.LENGTHS), each)
    game_seed = seed * SEEDS_APART
    while lengths := [length for length, count in wanted.items() if count]:
        for puzzle in workers.map(partial(find, rules, lengths), itertools.count(game_seed)):
            game_seed += 1
            if puzzle is None:
                continue
            grids = symmetries(puzzle.moves)
            if ((seen != grids[0]).sum(axis=(1, 2)) >= FEWEST_DIFFERENCES).all():
                seen = np.concatenate([seen, grids])
                yield puzzle
                wanted[puzzle.length] -= 1
                if not wanted[puzzle.length]:
                    break


def symmetries(moves: Sequence[int]) -> NDArray[np.int8]:
    """The grid as the player to move sees it, in each of its eight turns and mirror images."""
    grid = np.zeros((9, 9), dtype=np.int8)
    grid.flat[list(moves[-1::-2])] = -1
    grid.flat[list(moves[-2::-2])] = 1
    return np.array([np.rot90(side, turns) for side in (grid, grid.T) for turns in range(4)])


def find(rules: type[Game], lengths: list[int], seed: int) -> Puzzle | None:
    """From one game of self-play, a fair puzzle of the first of `lengths` that it has one of."""
    game, dice = rules(), Dice(seed)
    while not game.result:
        if len(game.moves) < RANDOM_OPENING:
            game.play(dice.choice(game.legal_moves()))
        else:
            game.play(best_move(game, LEVEL[game.name], seed))
    for length in lengths:
        position = game.copy()
        for _ in range(min(LAST_PLIES, len(game.moves) - RANDOM_OPENING)):
            position.undo()
            with contextlib.suppress(Unfit):
                if wins(position, length) and not wins(position, length - 1):
                    return Puzzle(length, choices(position.copy(), length), tuple(position.moves))
    return None


def choices(game: Game, length: int) -> int:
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


def explore(game: Game, left: int) -> None:
    """Ask the solver all that a player could make the board ask, from here to the end."""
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


def right_moves(game: Game, left: int) -> list[tuple[int, int | None]]:
    """Each move that wins in time, with the board's reply."""
    right = []
    for move in game.legal_moves():
        game.play(move)
        reply, needed = defence(game, left - 1)
        game.undo()
        if needed < left:
            right.append((move, reply))
    return right


def makes_four(game: Game, move: int) -> bool:
    game.play(move)
    four = threatens(game)
    game.undo()
    return four


def threatens(game: Game) -> bool:
    """Whether the last mover has a four. Of any two replies, one leaves a four standing."""
    found = False
    for reply in game.legal_moves()[:2]:
        game.play(reply)
        found = found or wins(game, 1)
        game.undo()
    return found


def wins(game: Game, left: int) -> bool:
    return finish(solver.winning_move(game, left, BLOCK)) is not None


def defence(game: Game, left: int) -> tuple[int | None, int]:
    return finish(solver.defence(game, left, BLOCK))


def steps_to_reply(game: Game, left: int) -> int:
    return len(list(solver.defence(game, left, BLOCK)))


def finish(job: Generator[None, None, T]) -> T:
    try:
        for _ in range(MOST_STEPS):
            next(job)
    except StopIteration as end:
        answer: T = end.value
        return answer
    raise Unfit
