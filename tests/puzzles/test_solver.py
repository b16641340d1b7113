"""The solver agrees with the plain solvers, and they agree with the rules."""

import pytest

from ninefold.engine.block import Block
from ninefold.games import Gomoku, Ultimate
from ninefold.puzzles import book, solver
from ninefold_tools.training.puzzle_miner import MOST_STEPS
from support import gomoku
from support.games import before_the_end, played, random_game
from support.puzzles import finish, puzzles, winning_moves

BLOCK = Block()


def ask(question, game, left):
    answer, steps = finish(question(game, left, BLOCK))
    assert steps <= MOST_STEPS
    return answer


def after(game, *moves):
    return played(type(game), [*game.moves, *moves])


def wins_by_the_rules(game, left):
    """The moves that win within `left`, by trying everything."""

    def wins(move):
        game.play(move)
        won = game.result not in (None, "draw")
        if not game.result and left > 1:
            won = all(wins_by_the_rules(after(game, r), left - 1) for r in game.legal_moves())
        game.undo()
        return won

    return [move for move in game.legal_moves() if wins(move)]


def test_the_judge_and_the_plain_solver_follow_the_rules_of_ultimate_to_its_very_end():
    wins = 0
    for seed in range(150):
        game, left = before_the_end(Ultimate, seed, 1 + seed % 5), 1 + seed % 3
        right = wins_by_the_rules(game, left)
        wins += bool(right)
        assert winning_moves(game, left) == right, game.moves
        assert ask(solver.winning_move, game, left) in (right or [None]), game.moves
        for move in game.legal_moves():
            _, needed = ask(solver.defence, after(game, move), left - 1)
            assert (needed < left) == (move in right), (game.moves, move)
    assert 40 < wins < 110


def test_the_judge_finds_the_same_wins_by_fours_as_the_plain_solver():
    wins = 0
    for seed in range(200):
        game, left = before_the_end(Gomoku, seed, 1 + seed % 23), 1 + seed % 5
        right = winning_moves(game, left)
        wins += bool(right)
        assert ask(solver.winning_move, game, left) in (right or [None]), game.moves
    assert 50 < wins < 150


@pytest.mark.parametrize("name", book.GAMES)
def test_along_a_puzzle_each_move_gets_its_longest_defence_or_a_refutation(name):
    for length, game in puzzles(name)[8::32]:
        for left in range(length, 0, -1):
            right = winning_moves(game, left)
            for move in {*game.legal_moves()[left::4], *right}:
                reply, needed = ask(solver.defence, after(game, move), left - 1)
                assert needed == (left - 1 if move in right else left), (game.moves, move)
                if reply is not None and needed > 1:
                    assert not winning_moves(after(game, move, reply), needed - 1)
            hint = ask(solver.winning_move, game, left)
            assert hint in right
            game.play(hint)
            if left > 1:
                game.play(ask(solver.defence, game, left - 1)[0])
        assert game.result not in (None, "draw")


def test_a_move_that_loses_at_once_is_refuted_by_the_winning_reply():
    games = [random_game(rules, seed) for rules in (Ultimate, Gomoku) for seed in range(20)]
    for game in (game for game in games if game.result != "draw"):
        game.undo()
        reply, needed = ask(solver.defence, game, 3)
        assert needed == 4
        assert after(game, reply).result == game.turn


def test_a_quiet_move_that_wins_in_time_is_accepted():
    game, (fork,) = gomoku.drawn(". . ..XX* ....X ....X")
    assert ask(solver.defence, after(game, fork), 2)[1] == 2
    assert ask(solver.defence, after(game, fork), 4)[1] == 2
    assert ask(solver.defence, after(game, 0), 2)[1] == 3
