"""Fills a game's ladder with puzzles, and writes each as a line of its file."""

import itertools
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ninefold.games.puzzle_book import CUE, FIRST_LETTER, SIGNS
from ninefold.games.question import Question
from ninefold.random_numbers import Dice

from ..workers import Workers
from . import gomoku, ultimate
from .proof import Course, Unfit

LADDERS = {"ultimate": ultimate.LADDER, "gomoku": gomoku.LADDER}
FEWEST_DIFFERENCES = 6  # in cells, between any two puzzles
MOST_TRIES = 10_000_000  # for a course, so that no two share a game


def mine(name: str, each: int, seed: int, workers: Workers) -> Iterator[bytes]:
    """`each` lines for every rung, in order. They do not depend on the number of workers."""
    seen = np.empty((0, 9, 9), dtype=np.int8)
    rung, ladder = 0, LADDERS[name]
    for number, course in enumerate(ladder, seed * len(ladder)):
        found: list[Question] = []
        for puzzle in workers.map(partial(_try, course), itertools.count(number * MOST_TRIES)):
            if puzzle is None:
                continue
            grids = symmetries(puzzle.moves)
            if ((seen != grids[0]).sum(axis=(1, 2)) >= FEWEST_DIFFERENCES).all():
                seen = np.concatenate([seen, grids])
                found.append(puzzle)
            if len(found) == each * course.rungs:
                break
        for place, puzzle in enumerate(sorted(found, key=lambda it: len(it.moves))):
            yield line_for(rung + place // each, puzzle)
        rung += course.rungs


def symmetries(moves: Sequence[int]) -> NDArray[np.int8]:
    """The grid as the player to move sees it, in each of its eight turns and mirror images."""
    grid = np.zeros((9, 9), dtype=np.int8)
    grid.flat[list(moves[-1::-2])] = -1
    grid.flat[list(moves[-2::-2])] = 1
    return np.array([np.rot90(side, turns) for side in (grid, grid.T) for turns in range(4)])


def line_for(rung: int, puzzle: Question) -> bytes:
    def letters(moves: Sequence[int]) -> bytes:
        return bytes(FIRST_LETTER + move for move in moves)

    words = [f"{rung:02} {puzzle.theme.name} {puzzle.turns}".encode(), letters(puzzle.moves)]
    words += [SIGNS[CUE] + letters(puzzle.cue)] * bool(puzzle.cue)
    words += [SIGNS[kind] + letters(it) for kind, lines in puzzle.lines.items() for it in lines]
    return b" ".join(words)


def _try(course: Course, seed: int) -> Question | None:
    try:
        return course.find(Dice(seed))
    except Unfit:
        return None
