"""The coach's grades, without the board."""

from functools import cache

from ninefold.engine.block import Block
from ninefold.engine.coach import DOUBTFUL, GOOD, LOSING, Coach
from ninefold.games import Classic, Gomoku, Ultimate
from support.games import played, random_game


def graded(game, hint=None):
    coach, before = Coach(game, hint), game.copy()
    list(coach.run(Block()))
    assert coach.best in game.legal_moves()
    assert vars(game) == vars(before)
    assert [cell for cell, grade in enumerate(coach.grades) if grade] == game.legal_moves()
    return coach.grades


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


def test_in_gomoku_keys_far_from_the_stones_are_never_good(monkeypatch):
    monkeypatch.setattr("ninefold.engine.coach._BUDGET", 26)
    grades = graded(played(Gomoku, [40]))
    assert grades[0] == grades[80] == grades[21] != GOOD


def test_the_hint_is_good_unless_it_is_proven_to_lose():
    game = played(Classic, [0, 3, 1, 4])  # 2 wins, 5 draws and 8 loses
    assert graded(game)[5] == DOUBTFUL
    assert graded(game, hint=5)[5] == GOOD
    assert graded(game, hint=8)[8] == LOSING
