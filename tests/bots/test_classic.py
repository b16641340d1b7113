import functools
import random

import pytest

from ninefold.bots import analyse, best_move
from ninefold.games import Classic
from support.games import played


@functools.cache
def solved():
    """Every position: moves that reach it, and 10 less the marks at the end for whoever wins."""
    known = {}

    def visit(game):
        key = bytes(game.cells)
        if key not in known:
            values = []
            for move in game.legal_moves():
                game.play(move)
                values.append(-visit(game))
                game.undo()
            ended = 0 if game.result == "draw" else len(game.moves) - 10
            known[key] = list(game.moves), max(values, default=ended)
        return known[key][1]

    visit(Classic())
    return known


@pytest.mark.parametrize("level", [5, 8])
def test_play_is_perfect_and_wins_soonest_in_all_4520_unfinished_positions(level):
    count = 0
    for moves, value in solved().values():
        game = played(Classic, moves)
        if not game.result:
            count += 1
            game.play(best_move(game, level, seed=count))
            assert -solved()[bytes(game.cells)][1] == value, moves
    assert count == 4520


def test_the_analysis_of_every_position_is_exact():
    for moves, value in solved().values():
        game = played(Classic, moves)
        if not game.result:
            seen = analyse(game, level=1)
            assert seen[1:3] == ((value > 0) + (value == 0) / 2, True), moves
            game.play(seen.move)
            assert -solved()[bytes(game.cells)][1] == value, moves


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_lowest_levels_can_be_beaten(level):
    results = []
    for seed in range(20):
        game = Classic()
        while not game.result:
            game.play(best_move(game, 8 if game.turn == "X" else level, seed))
        results.append(game.result)
    assert "X" in results


def test_level_1_takes_a_win_but_does_not_see_a_threat():
    assert {best_move(played(Classic, [0, 3, 1, 4]), 1, seed) for seed in range(30)} == {2}
    assert len({best_move(played(Classic, [0, 4, 1]), 1, seed) for seed in range(30)}) > 1


def test_level_2_blocks():
    assert {best_move(played(Classic, [0, 4, 1]), 2, seed) for seed in range(30)} == {2}


def test_equal_moves_are_chosen_by_the_seed():
    seeds = random.Random(1).sample(range(1 << 24), 30)
    assert {best_move(played(Classic, [4]), 8, seed) for seed in seeds} == {0, 2, 6, 8}
