"""Puzzles, from presses to lights."""

import pytest

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES, Gomoku, Ultimate
from ninefold.games.question import ANY, RIGHT, SLOWER, WRONG
from ninefold.games.ultimate.rules import BOARD_OF
from ninefold.session.ladder import FIRST_WIN_IN_2, Progress
from ninefold.session.save import encode
from ninefold.ui.show.pictures import PICTURES
from ninefold_sim.presenter.captions import caption_for
from support.exercises import (
    BOOKS,
    LESSON_KEY,
    PUZZLES_KEY,
    ever,
    on_rung,
    position,
    start,
    wait_for_phase,
)
from support.simulated import GAME_KEYS, choose, grid, hue, lit, play, tap_all, watch

each_game = pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: rules.name)


def pose(board, rules, rung, suits=lambda puzzle: True, settle=True):
    """Go to the first puzzle of a rung that suits. Returns it, and the player's progress."""
    number, puzzle = next((n, it) for n, it in enumerate(on_rung(rules, rung)) if suits(it))
    progress = board.status.session.tables[GAMES.index(rules)].progress = Progress(rung, number)
    tap_all(board, MENU, GAME_KEYS[rules.name], PUZZLES_KEY)
    if settle:
        board.settle()
    return puzzle, progress


def played(board, puzzle):
    return board.status.facts["moves"][len(puzzle.moves) :]


def solve(board, puzzle):
    for left in range(board.status.facts["left"], 0, -1):
        board.tap(puzzle.right_moves(played(board, puzzle))[-1])
        wait_for_phase(board, "turn" if left > 1 else RIGHT)


def wrong_move(board, puzzle):
    return next(it for it in position(board).legal_moves() if puzzle.judge([it])[0] == WRONG)


@pytest.mark.parametrize("length", range(1, 7))
def test_a_die_shows_the_length(board, length):
    pose(board, Ultimate, FIRST_WIN_IN_2 + 3 * length - 4, settle=False)
    board.advance(1500)
    assert len(lit(board, "X")) == length
    assert caption_for(board.status, None).headline == f"Win in {length}"


@each_game
def test_a_new_player_climbs_through_themes_that_each_have_a_card_of_their_own(board, rules):
    tap_all(board, MENU, GAME_KEYS[rules.name], PUZZLES_KEY)
    cards = {}
    for rung in range(FIRST_WIN_IN_2):
        puzzle = on_rung(rules, rung)[rung]
        wait_for_phase(board, "title")
        board.advance(2000)
        cards[tuple(grid(board))] = puzzle.theme
        assert caption_for(board.status, None).headline != "Get ready"
        board.settle()
        assert position(board).moves == list(puzzle.moves)
        assert {hue(board.lights[key]) for key in position(board).legal_moves()} == {"X"}
        solve(board, puzzle)
    assert len(cards) == len(set(cards.values())) >= 5
    board.settle()
    due = position(board).moves
    board.power_cycle()
    board.advance(1500)
    start(board, PUZZLES_KEY, rules.name)
    assert (board.status.facts["left"], position(board).moves) == (2, due)


@each_game
def test_a_wrong_move_is_refuted_and_taken_back(board, rules):
    puzzle, progress = pose(board, rules, 15)
    wrong = wrong_move(board, puzzle)
    board.tap(wrong)
    wait_for_phase(board, WRONG)
    assert len(played(board, puzzle)) == 2
    assert ever(board, "R") == {wrong}
    board.settle()
    assert (played(board, puzzle), board.status.facts["left"]) == ([], 3)
    solve(board, puzzle)
    assert position(board).result == board.status.facts["person"]
    assert progress.rung == 15


@each_game
def test_a_slower_win_is_played_out_and_is_no_slip(board, rules):
    def slower_lines(puzzle):
        return [line for line in puzzle.lines[SLOWER] if len(line) > 4 and ANY not in line]

    puzzle, progress = pose(board, rules, 13, slower_lines)
    line = slower_lines(puzzle)[0]
    for made in range(0, len(line), 2):
        board.tap(line[made])
        if puzzle.judge(list(line[: made + 1]))[0] == SLOWER:
            break
        board.settle()
    wait_for_phase(board, SLOWER)
    assert position(board).result == board.status.facts["person"]
    assert not ever(board, "R")
    wait_for_phase(board, "title")
    board.advance(1000)
    assert len(lit(board, "X")) == 2 - made // 2
    assert "quicker" in caption_for(board.status, None).news
    board.settle()
    assert played(board, puzzle) == list(line[:made])
    solve(board, puzzle)
    assert progress.rung == 14


def test_higher_up_the_marks_that_matter_throb_only_after_a_slip(board):
    def throbbing():
        frames = [board.lights, *watch(board, 1000)]
        return {key for key in puzzle.moves[:-1] if len({frame[key] for frame in frames}) > 1}

    puzzle, _ = pose(board, Gomoku, 6)
    assert not throbbing()
    board.tap(wrong_move(board, puzzle))
    board.settle()
    assert throbbing() == set(puzzle.cue)


def test_hint_shows_the_big_square_then_the_key_and_then_skips(board):
    puzzle, progress = pose(board, Gomoku, 13)
    legal = position(board).legal_moves()
    board.tap(HINT)
    square = ever(board, "W")
    assert hue(board.lights[HINT]) == "W"
    board.tap(HINT)
    (key,) = ever(board, "W")
    assert key in puzzle.right_moves([])
    assert square == {move for move in legal if BOARD_OF[move] == BOARD_OF[key]}
    assert hue(board.lights[HINT]) == "G"
    board.tap(HINT)
    board.settle()
    assert position(board).moves == list(on_rung(Gomoku, 13)[1].moves)
    assert progress.numbers == (13, 0, 1)


def test_hint_on_the_card_skips_once_for_a_double_tap_and_that_is_saved(board):
    pose(board, Ultimate, 0, settle=False)
    board.advance(500)
    board.tap(HINT)
    board.tap(HINT)
    board.settle()
    board.power_cycle()
    board.advance(1500)
    assert board.status.table.progress.numbers == (0, 0, 1)


def test_an_illegal_press_and_a_hint_of_the_only_open_board_are_no_slips(board):
    puzzle, progress = pose(board, Ultimate, 1)
    board.tap(puzzle.moves[0])
    assert ever(board, "R", 300) == {puzzle.moves[0]}
    board.tap(HINT)
    solve(board, puzzle)
    assert progress.rung == 2


def test_undo_starts_again_from_the_die_and_forgets_no_slip(board):
    puzzle, progress = pose(board, Ultimate, 12)
    for move in (wrong_move(board, puzzle), puzzle.right_moves([])[0]):
        board.tap(move)
        board.settle()
    board.tap(UNDO)
    board.advance(1000)
    assert len(lit(board, "X")) == 2
    board.settle()
    assert played(board, puzzle) == []
    solve(board, puzzle)
    assert progress.rung == 12


def test_undo_cannot_count_a_puzzle_twice(board):
    puzzle, progress = pose(board, Gomoku, 5)
    tap_all(board, puzzle.right_moves([])[0], UNDO)
    wait_for_phase(board, RIGHT)
    assert progress.numbers == (6, 1, 0)


def test_with_classic_on_the_board_they_are_ultimates_and_only_progress_is_saved(board):
    choose(board, "classic")
    play(board, 0, 4)
    session = board.status.session
    before = encode(session)
    start(board, PUZZLES_KEY, "classic")
    solve(board, on_rung(Ultimate, 0)[0])
    board.tap(MENU)
    assert (board.status.name, board.status.game.moves) == ("play", [0, 4])
    assert session.tables[0].progress.solved == 1
    session.tables[0].progress = Progress()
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
    assert position(board).moves == list(on_rung(Ultimate, 0)[0].moves)


@each_game
def test_they_keep_the_plain_rules_under_the_games_option(board, rules):
    board.status.session.tables[GAMES.index(rules)].set_option(True)
    puzzle, _ = pose(board, rules, 0)
    game = board._app.stage.screen.game
    assert (game.option_on, game.moves) == (False, list(puzzle.moves))
