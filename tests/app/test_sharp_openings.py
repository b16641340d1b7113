"""Gomoku's Sharp openings, from the keys to the kept games."""

import pytest

from ninefold.bots import analyse
from ninefold.config import UNDO
from ninefold.games import Gomoku
from ninefold.games.gomoku.rules import OPENINGS
from ninefold.session.save import encode
from ninefold.session.table import Table
from ninefold_sim.page.links import Link, read_link
from ninefold_sim.presenter.captions import caption_for
from ninefold_sim.text import BadInput, Record, read
from ninefold_sim.text.review import review
from ninefold_tools import cli
from ninefold_tools.training.gomoku.openings import STONES, candidate, canonical
from support.games import played
from support.simulated import (
    assert_lights_show_the_position,
    choose,
    play,
    play_on,
    set_to,
    start_afresh,
)


def sharp(number):
    game = Gomoku(sharp_openings=True)
    game.give_opening(number)
    return game


@pytest.fixture
def sharp_board(board):
    choose(board, "gomoku", 2)
    set_to(board, option=1)
    board.settle()
    return board


def test_no_opening_is_another_turned_or_reflected():
    openings = [sharp(number).moves for number in range(OPENINGS)]
    assert {len(moves) for moves in openings} == {STONES}
    assert len(set(map(canonical, openings))) == OPENINGS >= 100
    assert canonical([0, 1]) == canonical([80, 71]) != canonical([1, 0])


def test_the_first_opening_is_the_first_that_the_miner_finds():
    assert next(filter(None, map(candidate, range(10_000_000, 10_001_000)))) == sharp(0).moves


@pytest.mark.parametrize("number", range(5, OPENINGS, 16))
def test_x_has_an_edge_and_no_proven_win(number):
    seen = analyse(sharp(number))
    assert seen.score > 0.6 and not seen.proven


@pytest.mark.parametrize("opponent", [0, 3])
def test_each_comes_twice_running_with_the_sides_swapped_until_all_have_come(opponent):
    table, games = Table(Gomoku, lambda: 100), []
    table.set_opponent(opponent)
    table.set_option(True)
    for _ in range(2 * OPENINGS):
        games.append((tuple(table.game.moves), table.person))
        table.new_game()
    openings, sides = zip(*games, strict=True)
    assert openings[::2] == openings[1::2] and len(set(openings)) == OPENINGS
    assert sides == ("X", "O") * OPENINGS


def test_the_stones_are_on_the_board_and_cannot_be_undone(sharp_board):
    board = sharp_board
    opening = board.status.game.moves[:]
    assert len(opening) == STONES
    assert_lights_show_the_position(board)
    assert caption_for(board.status, None).news == "The game starts from 6 given moves."
    for stays in (0, 1):  # in the second game, so does the computer's first move
        play(board, min(board.status.game.legal_moves()))
        for _ in range(3):
            board.tap(UNDO)
            board.settle()
            board.advance(300)
        moves = board.status.game.moves
        assert (moves[:STONES], len(moves)) == (opening, STONES + stays)
        start_afresh(board)
        board.settle()


def test_switching_it_off_clears_the_board_only_if_nobody_has_moved(sharp_board):
    board = sharp_board
    set_to(board, option=0, opener=0)
    assert board.status.game.moves == []
    set_to(board, option=1)
    play(board, 0)
    set_to(board, option=0)
    assert (board.status.game.given, board.status.game.moves[STONES]) == (STONES, 0)


def test_the_save_and_the_kept_game_know_the_given_stones(sharp_board, capsys):
    board = sharp_board
    opening = board.status.game.moves[:]
    play_on(board)
    board.advance(5000)
    saved = encode(board.status.session)
    board.power_cycle()
    assert (encode(board.status.session), board.status.game.given) == (saved, STONES)
    start_afresh(board)
    assert (board.status.game.moves[:STONES], board.status.table.person) == (opening, "O")
    assert cli.main(["games", "--saves", str(board.folder)]) == 0
    assert '[Rule "sharp openings"]\n[Given "6"]' in capsys.readouterr().out


def test_text_and_links_keep_their_number():
    game = sharp(7)
    game.play(0)
    for came in (read(str(Record(game))).game, read_link(Link(game).fragment).game):
        assert (came.moves, came.given, came.option_on) == (game.moves, STONES, True)
    assert "[Rule" not in str(read("e5 d4", game))


@pytest.mark.parametrize("count", ["3", "-1", "two", ""])
def test_a_wrong_number_of_given_moves_is_refused(count):
    with pytest.raises(BadInput, match="given moves must be from 0 to 2"):
        read(f'[Game "gomoku"] [Given "{count}"] e5 d4')


def test_a_review_blames_no_given_stone():
    game = played(Gomoku, (40, 0, 41, 8, 42, 72, 39, 38, 43))
    assert review(game).turning_point.move in (0, 8, 72)
    game.given = STONES
    assert [move.verdict for move in review(game).moves[:STONES]] == [""] * STONES
    assert review(game).turning_point is None
