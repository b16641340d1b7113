"""The contract that every game's bot keeps."""

import copy
import subprocess
import sys

import pytest

from ninefold.bots import best_move, start_search
from ninefold.engine.block import Block
from ninefold.engine.search import LEVELS
from ninefold.games import GAMES, Classic, Ultimate
from support.games import before_the_end, played, random_game


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_the_move_is_legal_and_the_game_is_left_as_it_was(rules, level):
    game = random_game(rules, level, plies=rules.size)
    before = copy.deepcopy(vars(game))
    assert best_move(game, level=level, seed=-(10**20)) in game.legal_moves()
    assert vars(game) == before


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("level", [1, 3, 5])
def test_neither_slicing_nor_an_earlier_search_changes_a_search(rules, level):
    game = random_game(rules, level, plies=rules.size + 1)
    answers = set()
    for effort in (1, 7, 256, 100_000):
        block = Block()
        start_search(random_game(rules, effort, plies=3), 5, effort, block).finish()
        search = start_search(game, level, 9, block)
        while not search.step(effort):
            pass
        answers.add((search.move, search.value, search.depth, search.positions))
    assert [move for move, *_ in answers] == [best_move(game, level, 9)]


@pytest.mark.parametrize("rules", GAMES)
def test_a_search_keeps_its_position_while_the_game_changes(rules):
    game = random_game(rules, 1, plies=4)
    expected = best_move(game, 4, 1)
    search = start_search(game, 4, 1, Block())
    game.undo()
    assert search.finish() == expected


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("level", range(2, 9))
def test_a_win_in_one_is_taken(rules, level):
    for seed in range(10):
        game = random_game(rules, seed)
        winner = game.result
        game.undo()
        if winner != "draw":
            game.play(best_move(game, level, seed))
            assert game.result == winner


@pytest.mark.parametrize("rules", [Ultimate, Classic])
def test_an_only_move_is_played_without_a_search(rules):
    games = (before_the_end(rules, seed, 1) for seed in range(1000))
    game = next(game for game in games if len(game.legal_moves()) == 1)
    search = start_search(game, 8, 1, Block())
    assert search.step()
    assert ([search.move], search.positions) == (game.legal_moves(), 0)


def test_a_search_whose_block_was_taken_cannot_go_on():
    block = Block()
    old = start_search(Ultimate(), 8, 1, block)
    start_search(Classic(), 8, 1, block)
    with pytest.raises(RuntimeError, match="newer search"):
        old.step()


@pytest.mark.parametrize("level", [0, 9, -1, 2.0, "3", None])
def test_a_level_out_of_range_is_named(level):
    with pytest.raises(ValueError, match="from 1 to 8"):
        best_move(Classic(), level=level)


def test_a_seed_must_be_a_whole_number():
    with pytest.raises(ValueError, match="seed"):
        best_move(Classic(), seed=None)


def test_a_finished_game_has_no_best_move():
    with pytest.raises(ValueError, match="game is over"):
        best_move(played(Classic, [0, 3, 1, 4, 2]))


def test_the_library_imports_with_nothing_but_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import ninefold.bots, ninefold.games;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(imported) - sys.stdlib_module_names == {"ninefold"}
