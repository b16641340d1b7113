"""The coach's grades, without the board."""

from functools import cache

import pytest

from ninefold.bots import best_move
from ninefold.engine.block import Block
from ninefold.engine.coach import DOUBTFUL, GOOD, LOSING, PASSES, grade, sharpen
from ninefold.engine.notes import Notes
from ninefold.games import Classic, Gomoku, Ultimate
from ninefold_sim.text import read
from support.games import played, random_game


def coached(game, hint=None, passes=1):
    coach, before, block = Notes(), game.copy(), Block()
    coach.turn_to(game, 1)
    for _ in range(passes):
        list(sharpen(coach, game, block))
    list(grade(coach, game, hint, block))
    assert coach.best in game.legal_moves()
    assert vars(game) == vars(before)
    assert [cell for cell, it in enumerate(coach.grades) if it] == game.legal_moves()
    return coach


def graded(game):
    return coached(game).grades


@cache
def worth(rules, moves):
    """1, 0 or -1 for whoever made the last of `moves`."""
    game = played(rules, moves)
    if game.result:
        return int(game.result != "draw")
    return -max(worth(rules, (*moves, move)) for move in game.legal_moves())


def exact_grades(game):
    worths = {move: worth(type(game), (*game.moves, move)) for move in game.legal_moves()}
    best = max(worths.values())
    return {m: LOSING if w < 0 else GOOD if w == best else DOUBTFUL for m, w in worths.items()}


def test_in_classic_a_draw_is_doubtful_only_where_there_is_a_win():
    seen = set()
    for seed in range(30):
        game = random_game(Classic, seed, 2 + seed % 3)
        grades, expected = graded(game), exact_grades(game)
        assert {move: grades[move] for move in expected} == expected
        seen.update(expected.values())
    assert seen == {GOOD, DOUBTFUL, LOSING}


def test_in_ultimate_a_move_that_allows_a_win_is_losing():
    games = (random_game(Ultimate, seed) for seed in range(100))
    moves = next(game.moves for game in games if game.result != "draw" and len(game.moves) > 62)
    assert graded(played(Ultimate, moves[:-2]))[moves[-2]] == LOSING


def test_in_gomoku_only_a_block_survives_an_open_three():
    grades = graded(played(Gomoku, [39, 0, 40, 1, 41]))
    assert {cell for cell in range(81) if grades[cell] in (GOOD, DOUBTFUL)} <= {38, 42}
    assert GOOD in (grades[38], grades[42])


def test_in_gomoku_keys_far_from_the_stones_are_never_good():
    grades = graded(played(Gomoku, [40]))
    assert grades[0] == grades[80] == grades[21] != GOOD


def test_the_hint_is_the_best_move_unless_a_proof_overrules_it():
    opening = played(Ultimate, [40])
    assert [coached(opening, hint).best for hint in (30, 31)] == [30, 31]
    game = played(Classic, [0, 3, 1, 4])  # 2 wins, 5 draws and 8 loses
    assert [coached(game, hint).best for hint in (5, 8)] == [2, 2]


def test_a_player_who_is_behind_has_only_one_good_move():
    game = Ultimate()
    while (coach := coached(game)).score > 250:
        game.play(best_move(game, 2))
        game.play(best_move(game, 7))
    assert coach.grades.count(GOOD) == (coach.score > 0)


def test_the_threat_is_the_line_that_beats_most_moves():
    assert {39, 40, 41} < set(coached(played(Gomoku, [39, 0, 40, 1, 41])).threat)
    assert list(coached(played(Classic, [0, 4, 1])).threat) == [0, 1, 2]
    assert not coached(played(Gomoku, [40, 30])).threat


@pytest.mark.parametrize(
    ("moves", "move", "expected"),
    [
        (  # turns a proven win into a proven draw
            "93 37 75 55 59 92 22 29 95 53 36 67 74 49 97 78 82 25 57 73 "
            "33 39 76 62 23 38 84 41 11 12 21 16 61 14 46 64 44 45 51 13",
            "54",
            DOUBTFUL,
        ),
        ("a9 e2 a3 b2 e6 d2 c2 d3 e5 c4 b5 d5 d4 b6 e7 e4 e8 e9 f6 g7 d6 g6", "h4", GOOD),  # wins
    ],
)
def test_given_time_the_grades_agree_with_deep_proofs(moves, move, expected):
    coach = coached(read(moves).game, passes=len(PASSES))
    assert coach.score == 1000 and coach.grades[read(f"{moves} {move}").game.moves[-1]] == expected
