"""Puzzles, from presses to lights."""

import pytest

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES, Gomoku, Ultimate
from ninefold.games.ultimate.rules import BOARD_OF
from ninefold.puzzles import book
from ninefold.session.save import encode
from ninefold.ui.show.pictures import PICTURES
from ninefold_sim.presenter.captions import caption_for
from support.exercises import LESSON_KEY, PUZZLES_KEY, position, start, wait_for_phase
from support.games import random_game
from support.puzzles import puzzles, winning_moves
from support.simulated import GAME_KEYS, GRID, choose, hue, lit, play, tap_all, watch

each_game = pytest.mark.parametrize("name", book.GAMES)


def solve(board):
    for left in range(board.status.facts["left"], 0, -1):
        board.tap(winning_moves(position(board), left)[-1])
        wait_for_phase(board, "turn" if left > 1 else "solved")


def wrong_move(board):
    game = position(board)
    return min(set(game.legal_moves()) - set(winning_moves(game, board.status.facts["left"])))


def ever(board, letter, ms=600):
    return {key for frame in watch(board, ms) for key in GRID if hue(frame[key]) == letter}


@pytest.mark.parametrize("length", book.LENGTHS)
def test_a_die_shows_the_length(board, length):
    board.status.table.progress = 3 * (length - 2)
    tap_all(board, MENU, PUZZLES_KEY)
    board.advance(1500)
    assert len(lit(board, "X")) == length
    assert caption_for(board.status, None).headline == f"Win in {length}"


@each_game
def test_three_solved_lead_to_a_longer_one_which_outlasts_a_power_cut(board, name):
    start(board, PUZZLES_KEY, name)
    for _, game in puzzles(name)[:3]:
        assert position(board).moves == game.moves
        assert {hue(board.lights[key]) for key in game.legal_moves()} == {"X"}  # whichever side
        solve(board)
        assert position(board).result == game.turn
        board.settle()
    due = position(board).moves
    board.power_cycle()
    board.advance(1500)
    start(board, PUZZLES_KEY, name)
    assert (board.status.facts["length"], position(board).moves) == (3, due)


@each_game
def test_a_wrong_move_is_refuted_and_taken_back(board, name):
    board.status.session.tables[0].progress = board.status.session.tables[2].progress = 3
    start(board, PUZZLES_KEY, name)
    before, wrong = position(board).moves, wrong_move(board)
    board.tap(wrong)
    wait_for_phase(board, "refuted")
    assert position(board).moves[:-1] == [*before, wrong]
    assert not winning_moves(position(board), 2)
    assert ever(board, "R") == {wrong}
    board.settle()
    assert (position(board).moves, board.status.facts["left"]) == (before, 3)
    solve(board)
    assert book.rung_at(board.status.table.progress) == 3


def test_hint_shows_the_big_square_and_then_the_key(board):
    start(board, PUZZLES_KEY, "gomoku")
    game = position(board)
    board.tap(HINT)
    board.settle()
    square = ever(board, "W")
    board.tap(HINT)
    (key,) = ever(board, "W")
    assert key in winning_moves(game, 2)
    assert square == {move for move in game.legal_moves() if BOARD_OF[move] == BOARD_OF[key]}
    solve(board)
    assert book.rung_at(board.status.table.progress) == 0


def test_a_hint_of_the_only_open_board_costs_nothing(board):
    start(board, PUZZLES_KEY)
    assert position(board).forced_board is not None
    board.tap(HINT)
    board.settle()
    solve(board)
    assert book.rung_at(board.status.table.progress) == 1


def test_an_illegal_press_is_no_slip(board):
    start(board, PUZZLES_KEY)
    before = position(board).moves
    board.tap(before[0])
    assert ever(board, "R", 300) == {before[0]}
    assert position(board).moves == before
    solve(board)
    assert book.rung_at(board.status.table.progress) == 1


def test_undo_starts_again_from_the_die_and_forgets_no_slip(board):
    start(board, PUZZLES_KEY)
    before = position(board).moves
    for move in (wrong_move(board), winning_moves(position(board), 2)[0]):
        board.tap(move)
        board.settle()
    board.tap(UNDO)
    board.advance(1000)
    assert len(lit(board, "X")) == 2
    board.settle()
    assert position(board).moves == before
    solve(board)
    assert book.rung_at(board.status.table.progress) == 0


def test_with_classic_on_the_board_they_are_ultimates_and_only_progress_is_saved(board):
    choose(board, "classic")
    play(board, 0, 4)
    session = board.status.session
    before = encode(session)
    start(board, PUZZLES_KEY, "classic")
    assert position(board).moves == puzzles("ultimate")[0][1].moves
    solve(board)
    board.tap(MENU)
    assert (board.status.name, board.status.game.moves) == ("play", [0, 4])
    assert session.tables[0].progress
    session.tables[0].progress = 0
    assert encode(session) == before


def test_a_fourth_game_has_ultimates_puzzles_and_no_lesson(make_board, monkeypatch):
    class Fourth(Gomoku):
        name = "fourth"
        has_lesson = has_puzzles = False

    monkeypatch.setattr("ninefold.session.session.GAMES", (*GAMES, Fourth))
    monkeypatch.setitem(PICTURES, "fourth", PICTURES["gomoku"])
    board = make_board()
    tap_all(board, MENU, GAME_KEYS["ultimate"], LESSON_KEY)
    assert (board.status.name, board.status.game.name) == ("menu", "fourth")
    board.tap(PUZZLES_KEY)
    board.settle()
    assert position(board).moves == puzzles("ultimate")[0][1].moves


def test_a_move_that_draws_the_game_blinks_and_is_taken_back(board, monkeypatch):
    drawn = next(g for seed in range(99) if (g := random_game(Ultimate, seed)).result == "draw")

    def look_up(*_):
        yield
        return drawn.moves[:-1]

    monkeypatch.setattr(book, "look_up", look_up)
    start(board, PUZZLES_KEY)
    board.tap(drawn.moves[-1])
    assert ever(board, "R") == {drawn.moves[-1]}
    board.settle()
    assert (position(board).moves, board.status.table.progress) == (drawn.moves[:-1], 0)


def test_they_keep_the_plain_rules_under_the_house_rule(board):
    board.status.table.set_option(True)
    start(board, PUZZLES_KEY)
    assert not board._app.stage.screen.game.most_boards
