"""What `analyse` calls proven, against a plain solver that knows only the rules."""

import random

import pytest

from ninefold.bots import analyse
from ninefold.games import Ultimate
from ninefold.games.ultimate.rules import BOARD_OF
from support.games import played

ENDINGS = 2000  # half under each rule
SIZES = 6 * (5, 6, 7, 8, 9) + (10, 11, 12, 13, 14, 15)  # the solver is slow on the last
LEVELS = (1, 3, 5, 8)  # a small budget ends in the middle of a pass


def cells_left(game):
    return sum(not (mark or game.boards[BOARD_OF[cell]]) for cell, mark in enumerate(game.cells))


def ending(seed, most_boards):
    """Random moves that avoid ending the game, until no more cells are left than one of SIZES."""
    dice, game = random.Random(seed), Ultimate(most_boards)
    while len(game.moves) < 30 or cells_left(game) > SIZES[seed % len(SIZES)]:
        moves = game.legal_moves()
        for move in dice.sample(moves, len(moves)):
            game.play(move)
            if not game.result:
                break
            game.undo()
        else:
            break
    return game


def secures(game, move, points, known):
    """Whether `move` gives the mover at least `points`, 0.5 or 1, against any defence."""
    game.play(move)
    key = bytes(game.cells), game.forced_board, points
    if game.result:
        known[key] = points == 0.5 if game.result == "draw" else game.result != game.turn
    elif key not in known:
        known[key] = not can_secure(game, 1.5 - points, known)
    game.undo()
    return known[key]


def can_secure(game, points, known):
    return any(secures(game, move, points, known) for move in game.legal_moves())


def wins_within(game, moves):
    """Whether the mover can force a win in that many moves of their own."""

    def after(move, test):
        game.play(move)
        answer = game.result == mover if game.result else test()
        game.undo()
        return answer

    def no_defence():
        return moves > 1 and all(
            after(reply, lambda: wins_within(game, moves - 1)) for reply in game.legal_moves()
        )

    mover = game.turn
    return any(after(move, no_defence) for move in game.legal_moves())


@pytest.mark.parametrize("most_boards", [False, True])
def test_proofs_are_right_and_come_for_small_endings_and_wins_in_two(most_boards):
    games = [ending(seed, most_boards) for seed in range(ENDINGS // 2)]
    small, results, quick_wins = [], set(), 0
    for game in games:
        analyses, known = [analyse(game, level) for level in LEVELS], {}
        for move, score, proven, _ in analyses:
            if proven:
                assert score == 0 or secures(game, move, score, known), game.moves
                assert score == 1 or not can_secure(game, score + 0.5, known), game.moves
                results.add(score)
        if cells_left(game) <= 15:
            small.append(analyses[-1][2])
        if wins_within(game, 2):
            quick_wins += 1
            assert all(seen[1:3] == (1, True) for seen in analyses), game.moves
    print(f"{sum(small)} of {len(small)} small endings proven; {quick_wins} wins in two")
    assert results == {0, 0.5, 1}
    assert quick_wins > len(games) / 10
    assert sum(small) > 0.99 * len(small)


def test_most_boards_turns_some_drawn_endings_into_wins_and_losses():
    scores = set()
    for seed in range(40):
        moves = ending(seed, False).moves
        if analyse(played(Ultimate, moves)).score == 0.5:
            scores.add(analyse(played(lambda: Ultimate(most_boards=True), moves)).score)
    assert scores >= {0, 1}


def test_a_pass_that_is_cut_short_proves_no_loss():
    moves = "25 58 22 76 67 48 72 74 61 12 38 42 47 62 17 44 43 49 68 35 8 6 9 27 20 80 70 40 31"
    game = played(Ultimate, map(int, f"{moves} 4 21 56 16 50 79 66 29 24 54 1 23 11 52".split()))
    for level in range(1, 7):
        assert analyse(game, level).score > 0
