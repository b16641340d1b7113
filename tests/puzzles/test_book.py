"""Every puzzle that ships is proved here, by a solver that the board does not use."""

from collections import Counter
from itertools import combinations

import pytest

from ninefold.puzzles import book
from ninefold_tools.training import puzzle_miner
from support import gomoku
from support.puzzles import finish, forget, puzzles, winning_moves

each_game = pytest.mark.parametrize("name", book.GAMES)


@each_game
def test_there_are_300_of_all_lengths_with_the_shortest_first(name):
    lengths = [length for length, _ in puzzles(name)]
    assert lengths == sorted(lengths)
    assert set(lengths) == {2, 3, 4, 5, 6}
    assert min(Counter(lengths).values()) >= 60


@pytest.mark.parametrize("length", book.LENGTHS)
def test_in_ultimate_one_move_of_several_wins_in_time_and_none_sooner(length):
    for game in (game for n, game in puzzles("ultimate") if n == length):
        assert len(game.legal_moves()) >= 4, game.moves
        assert len(winning_moves(game, length)) == 1, game.moves
        assert not winning_moves(game, length - 1), game.moves
        forget()


def test_in_gomoku_few_of_several_fours_win_in_time_and_none_sooner():
    for length, game in puzzles("gomoku"):
        own, other = gomoku.stones(game)
        assert not game.result
        assert len(gomoku.gaps(own, other, 3)) >= 4, game.moves
        assert not gomoku.gaps(other, own, 4), game.moves
        assert len(winning_moves(game, length)) in (1, 2), game.moves
        assert not winning_moves(game, length - 1), game.moves


@each_game
def test_no_two_are_nearly_alike_however_they_are_turned(name):
    views = [puzzle_miner.symmetries(game.moves) for _, game in puzzles(name)]
    closest = min((a != b[0]).sum(axis=(1, 2)).min() for a, b in combinations(views, 2))
    assert closest >= 10


@each_game
def test_progress_picks_each_puzzle_of_a_length_in_turn_and_then_starts_again(name):
    longest = [game.moves for length, game in puzzles(name) if length == 6]
    progress, met = 14, []
    for _ in range(len(longest) + 2):
        met.append(finish(book.look_up(name, progress))[0])
        progress = book.advance(progress, 0)
    assert met == longest + longest[:2]


def test_three_clean_solutions_lead_to_longer_puzzles():
    progress, lengths = 0, []
    for _ in range(17):
        lengths.append(book.length_at(progress))
        progress = book.advance(progress, 0)
    assert lengths == [2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6]


@pytest.mark.parametrize(("slips", "rung"), [(0, 4), (1, 3), (2, 3), (3, 2), (50, 2)])
def test_a_slip_holds_the_player_back_and_three_lead_down(slips, rung):
    assert book.rung_at(book.advance(3, slips)) == rung


def test_any_stored_progress_names_a_puzzle_and_leads_to_one_that_can_be_stored():
    for progress in (0, 15, 65_520, 65_534, 65_535):
        assert finish(book.look_up("gomoku", progress))[0]
        assert all(0 <= book.advance(progress, slips) <= 65_535 for slips in (0, 1, 3))
