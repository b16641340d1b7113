"""What a player can count on, level by level."""

import random

import pytest

from ninefold.bots import Block, best_move, start_search
from ninefold.engine.search import LEVELS, WIN
from ninefold.games import Gomoku
from ninefold_tools.compiler.reference import ReferenceBlock
from support.gomoku import drawn, gaps, played, searched, stones, wins_by_fours

every_level = pytest.mark.parametrize("level", LEVELS)
searching_levels = pytest.mark.parametrize("level", LEVELS[1:])


@every_level
def test_it_opens_in_the_centre(level):
    assert best_move(Gomoku(), level) == 40


@every_level
@pytest.mark.parametrize(
    "diagram",
    [
        pytest.param(".OOOO.... . . OXXXX*...", id="a win before a block"),
        pytest.param("XOOOO*... . . ..XXX....", id="a lone four is blocked"),
        pytest.param(".OOOO.... . . XXX*XX...", id="six in a row win"),
        pytest.param("OOO*OO... . . ..XXX....", id="six in a row are blocked"),
        pytest.param("..OOO.... . . ..*XXX*..", id="an open four before a defence"),
    ],
)
def test_a_forced_move_is_played_without_a_search(diagram, level):
    game, starred = drawn(diagram)
    search = searched(game, level)
    assert search.move in starred
    assert search.positions == 1


@every_level
def test_it_moves_at_once_on_a_dead_drawn_board(level):
    game, _ = drawn(
        """
        .XO.XXOOX
        OOXXOO.XO
        XXOOXXOOX
        .OXXO.X.O
        XXOOXXOOX
        OOX.OOXXO
        X.O.XXOOX
        .OXXOO.XO
        .XO.XXOOX
        """
    )
    own, other = stones(game)
    assert not any(gaps(own, other, n) or gaps(other, own, n) for n in range(5))
    search = searched(game, level)
    assert search.move in game.legal_moves()
    assert search.positions == 1


@searching_levels
def test_no_noise_makes_it_overlook_an_open_three(level):
    game, starred = drawn(". . . ..*OOO*.. ....X ..X")
    assert {best_move(game, level, seed) for seed in range(2 if level > 5 else 12)} <= starred


@searching_levels
def test_it_takes_the_shorter_of_two_wins(level):
    # The star makes two fours. Making either of them alone first would only put off the win.
    game, starred = drawn("....O ....X ....X ....X OXXX* . .OO...O")
    search = searched(game, level)
    assert ({search.move}, search.value) == (starred, WIN - 3)


def test_it_prefers_a_quick_win_by_threes_to_a_long_one_by_fours():
    game = played([61, 48, 56, 30, 33, 38, 58, 22, 46, 21, 39, 20, 23, 40, 50, 29, 47])
    assert wins_by_fours(*stones(game), 5) and not wins_by_fours(*stones(game), 4)
    assert searched(game, 8).value == WIN - 5


@pytest.mark.parametrize("level", LEVELS[3:])
def test_a_lost_position_is_defended_as_long_as_possible(level):
    # Two open threes cannot both be stopped, but a four puts the end off by a move.
    game, starred = drawn(". ..OOO.... . OXXX**... . ...OOO...")
    search = searched(game, level)
    assert search.move in starred
    assert search.value == 6 - WIN


@pytest.mark.parametrize("level", [2, 5])
def test_it_stops_thinking_and_defends_where_both_sides_have_endless_fours(level):
    game = played([22, 48, 41, 40, 32, 50, 42, 52, 30, 49, 51, 31, 14, 38, 23, 5, 67, 58, 28, 60])
    for move in (59, 43, 12, 2, 34, 4, 1, 37, 21):
        game.play(move)
    search = start_search(game, level, 1, Block())
    assert any(search.step() for _ in range(400))
    assert search.positions < 3000
    own, other = stones(game)
    assert search.move in gaps(other, own, 3)


@every_level
def test_different_seeds_give_different_games(level):
    replies = set()
    for seed in range(8):
        replies.add(best_move(played([40]), level, seed))
        if len(replies) > 1:
            return
    pytest.fail(f"always {replies}")


def test_any_position_gets_a_legal_move_within_the_buffers():
    # The Python checks bounds, and the compiled code does not. Random boards are full of threats.
    block = ReferenceBlock()
    for seed in range(20):
        dice = random.Random(seed)
        game = Gomoku()
        for _ in range(dice.randrange(1, 80)):
            quiet = set(game.legal_moves())
            own, other = stones(game)
            quiet -= set(gaps(own, other, 4 if seed % 2 else 3))
            if quiet and len(game.moves) < 80:
                game.play(dice.choice(sorted(quiet)))
        assert start_search(game, 1 + seed % 5, seed, block).finish() in game.legal_moves()
