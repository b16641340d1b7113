"""The contract that every game's analysis keeps."""

import copy
import math

import numpy as np
import pytest

from ninefold.bots import analyse, best_move, start_analysis
from ninefold.engine.block import Block
from ninefold.games import GAMES, Classic, Ultimate
from support.games import before_the_end, played, random_game


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("level", [1, 5])
def test_an_analysis_depends_only_on_its_arguments_and_changes_none(rules, level):
    game = random_game(rules, level, plies=rules.size)
    before = copy.deepcopy(vars(game))
    seen = analyse(game, level=level)
    assert vars(game) == before
    assert seen.move in game.legal_moves()
    assert seen.score in (0, 0.5, 1) if seen.proven else 0 < seen.score < 1
    assert analyse(game, level) == seen


@pytest.mark.parametrize("rules", GAMES)
def test_neither_slicing_nor_an_earlier_search_changes_an_analysis(rules):
    game = random_game(rules, 3, plies=rules.size + 1)
    answers = set()
    for effort in (1, 256, 100_000):
        block = Block()
        start_analysis(random_game(rules, effort, plies=3), 40, block).finish()
        search = start_analysis(game, 40, block)
        while not search.step(effort):
            pass
        answers.add((search.move, search.score, search.proven))
    assert len(answers) == 1


@pytest.mark.parametrize("rules", [Ultimate, Classic])
def test_an_only_move_is_still_judged(rules):
    games = (before_the_end(rules, seed, 1) for seed in range(1000))
    game = next(game for game in games if len(game.legal_moves()) == 1)
    seen = analyse(game, 1)
    game.play(seen.move)
    assert (seen.score, seen.proven) == (0.5 if game.result == "draw" else 1, True)


@pytest.mark.parametrize("rules", GAMES)
def test_a_line_is_legal_and_a_proven_one_ends_as_the_score_says(rules):
    proofs = 0
    for seed in range(40):
        game = before_the_end(rules, seed, 1 + seed % 5 * (rules.size // 3))
        seen, side = analyse(game, 1 + seed % 6), game.turn
        for move in seen.line:
            game.play(move)
        assert seen.line[0] == seen.move
        assert len(seen.line) >= 3 or game.adjudicate()
        if seen.proven:
            proofs += 1
            assert game.adjudicate() == {1: side, 0.5: "draw", 0: "XO"[side == "X"]}[seen.score]
    assert proofs >= 10


def test_a_bot_that_names_only_its_move_has_a_line_too(monkeypatch):
    def last_free_cell(search):
        yield
        search.move = search.legal[-1]

    monkeypatch.setattr("ninefold.games.classic.bot.analyse", last_free_cell)
    assert analyse(Classic()).line == [8, 7, 6]


def test_an_estimate_follows_the_logistic_curve_and_is_never_sure():
    search = start_analysis(Classic(), 1, Block())
    for logit in range(-4000, 4000, 7):
        search.estimate(logit)
        assert search.score == pytest.approx(1000 / (1 + math.exp(-logit / 256)), abs=4.5)
        assert 0 < search.score < 1000


def test_a_finished_game_has_no_analysis():
    with pytest.raises(ValueError, match="game is over"):
        analyse(played(Classic, [0, 3, 1, 4, 2]))


@pytest.mark.parametrize("level", [0, 9, 2.0, "3", None, np.float64(3), np.array([3, 4])])
def test_a_level_out_of_range_is_named(level):
    for function in (analyse, best_move):
        with pytest.raises(ValueError, match="from 1 to 8"):
            function(Classic(), level=level)


def test_numpys_integers_are_levels_and_seeds():
    game = played(Ultimate, [40])
    assert analyse(game, np.int8(2)) == analyse(game, 2)
    assert best_move(game, np.uint8(3), np.int16(30_300)) == best_move(game, 3, 30_300)
