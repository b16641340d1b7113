"""Level 8 against the plain solver, on wins by continuous fours."""

import collections

import pytest

from ninefold.bots import Search, best_move
from ninefold.engine.search import WIN
from ninefold.games import Gomoku
from ninefold.games.gomoku import bot
from ninefold.random_numbers import Dice
from ninefold_tools.compiler.reference import ReferenceBlock
from support.gomoku import drawn, four_wins, gaps, played, searched, stones, wins_by_fours

GAMES = 100  # of self-play, which supply the positions
LONGEST = 7  # fours, before the five


def self_play(seed):
    game, dice = Gomoku(), Dice(seed)
    while len(game.moves) < 4 + seed % 7:
        game.play(dice.choice([n for n in game.legal_moves() if 9 < n < 71 and 0 < n % 9 < 8]))
    while not game.result:
        game.play(best_move(game, 1 + seed % 4, seed))
    return game.moves


def check(game):
    """If the solver has a win here, hold level 8 to one as short, and return its length."""
    own, other = stones(game)
    if gaps(own, other, 4) or not wins_by_fours(own, other, LONGEST):
        return None
    fours = next(n for n in range(1, LONGEST + 1) if wins_by_fours(own, other, n))
    search = searched(game, 8)
    if gaps(other, own, 4):  # a block is played without a search, so it has no value
        assert four_wins(own, other, search.move, fours), game.moves
    else:
        assert search.value >= WIN - 2 * fours - 1, game.moves
    return fours


def test_level_8_finds_every_win_by_continuous_fours_in_self_play():
    lengths = collections.Counter()
    for seed in range(GAMES):
        game = Gomoku()
        for move in self_play(seed):
            lengths[check(game)] += 1
            game.play(move)
    print(lengths.pop(None), "positions without a win; wins by length:", sorted(lengths.items()))
    assert max(lengths) >= 4


def test_a_four_and_an_open_three_do_not_win_if_the_block_makes_a_four():
    sound, starred = drawn("O . ...X ...X OXX*.X . . ......O")
    assert {searched(sound, 5).move} == starred
    assert searched(sound, 5).value == WIN - 5

    refuted, _ = drawn("O ....O ...XO ...XO OXX*.X")
    assert not wins_by_fours(*stones(refuted), LONGEST)
    assert searched(refuted, 5).value < WIN - 5


@pytest.mark.parametrize(
    "moves",
    [
        [58, 56, 39, 29, 38, 40, 48, 68, 50, 42, 30, 57, 22, 14],
        [69, 10, 39, 37, 47, 28, 19, 29, 31, 55, 46, 48, 41, 58, 38, 56, 59, 42, 49, 79],
        [61, 41, 10, 64, 22, 37, 40, 55, 46, 30, 32, 49, 24, 48, 42, 52, 21, 23, 33, 51, 50, 39],
    ],
)
def test_level_8_finds_a_win_by_seven_fours(moves):
    assert check(played(moves)) == 7


def test_a_search_for_fours_that_runs_out_of_work_leaves_no_stones_behind():
    game = played([40, 47, 60, 15, 42, 67, 52, 10, 55, 50, 32, 22, 51, 33, 41, 39, 48, 24])

    def think(search):
        kernel = yield from bot.set_up(search)
        before = list(kernel._position.board)
        yield from bot.deepen(search, kernel, 160_000, plies=1)
        assert list(kernel._position.board) == before

    search = Search(think, game, 8, 1, ReferenceBlock())
    search.finish()
    assert search.depth == 1
