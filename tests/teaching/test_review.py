"""The review's judgement, without the board."""

import re
from types import SimpleNamespace

import pytest

from ninefold.bots import analysed
from ninefold.engine.annotator import Review
from ninefold.engine.block import Block
from ninefold.games import Classic, Gomoku
from ninefold_tools import cli
from ninefold_tools.benchmarks import auto
from support.games import played
from support.simulated import CLASSIC_DRAW, GOMOKU_DRAW

# O's edge loses, X lets the win go with its fourth move, and O hands it back.
SEESAW = [4, 1, 0, 8, 6, 3, 5, 7, 2]


def judged(game):
    review, before, progress = Review(game), game.copy(), [0]
    for _ in review.run(Block()):
        assert not review.ready
        progress.append(review.progress)
    assert progress == sorted(progress) and progress[-1] < review.progress == 100
    assert vars(game) == vars(before)
    return review


def test_chances_are_xs_and_costs_are_the_movers():
    review = judged(played(Classic, SEESAW))
    assert list(review.chances) == [500, 500, 1000, 1000, 1000, 1000, 1000, 500, 1000, 1000]
    assert list(review.costs) == [0, 500, 0, 0, 0, 0, 500, 500, 0]
    assert (review.better[6], review.better[7]) == (2, 2)


def test_the_costliest_move_is_one_of_the_sides_asked_for():
    review = judged(played(Classic, SEESAW))
    assert (review.costliest("X"), review.costliest("O")) == (6, 7)  # of equals, the last
    assert review.costliest("O", 0, 7) == 1
    assert review.costliest("O", 2, 7) is None


def test_the_turning_point_is_the_losers_and_a_winner_has_one_only_after_a_mistake():
    review = judged(played(Classic, SEESAW))
    assert (review.turning_point(), review.turning_point("X")) == (7, 6)
    assert judged(played(Classic, [4, 1, 0, 8, 6, 2, 3])).turning_point("X") is None


def test_moves_that_came_with_the_game_are_not_blamed():
    game = played(Classic, SEESAW)
    game.given = 2
    assert list(judged(game).costs) == [0, 0, 0, 0, 0, 0, 500, 500, 0]


def test_a_longer_look_clears_a_good_move_that_a_glance_blamed(monkeypatch):
    def fooled_at_a_glance(game, ms, block):
        if len(game.moves) == 3 and ms < 100:
            return SimpleNamespace(move=8, score=900, proven=False)
        return (yield from analysed(game, ms, block))

    monkeypatch.setattr("ninefold.engine.annotator.analysed", fooled_at_a_glance)
    assert list(judged(played(Classic, CLASSIC_DRAW)).costs) == [0] * 9


def test_a_game_that_was_called_off_ends_level():
    assert judged(played(Gomoku, GOMOKU_DRAW[:78])).chances[-1] == 500


def test_positions_can_be_had_in_any_order():
    review = Review(played(Classic, SEESAW))
    for ply in (3, 7, 0, 9):
        assert review.position(ply).moves == SEESAW[:ply]


@pytest.mark.parametrize("name", ["ultimate", "classic", "gomoku"])
def test_it_lands_on_planted_blunders(capsys, name):
    assert cli.main(["measure", "blunders", "--game", name, "--games", "4"]) == 0
    found = re.search(r"landed on (\d) of 4", capsys.readouterr().out)
    assert int(found[1]) >= 3


def test_autos_trial_gives_a_row_for_each_player(capsys):
    assert cli.main(["measure", "auto", "--game", "classic", "--boards", "1"]) == 0
    rows = capsys.readouterr().out.splitlines()[2:]
    assert [sum(map(int, row[14:].split()[:3])) for row in rows] == [20] * len(auto.PLAYERS)
