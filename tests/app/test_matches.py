"""Game after game, as two friends or a parent and child would play them."""

import random

import pytest

from ninefold.config import HINT, UNDO
from ninefold.games import Gomoku, Ultimate
from ninefold.games.classic.rules import three_in_a_row
from ninefold.ui.show import tunes
from support.simulated import (
    CLASSIC_DRAW,
    CLASSIC_O_WINS,
    CLASSIC_X_WINS,
    GAME_KEYS,
    GOMOKU_CROWDED,
    GOMOKU_DRAW,
    TWO_PLAYERS_KEY,
    assert_lights_show_the_position,
    choose,
    grid,
    heard,
    hue,
    in_menu,
    lit,
    opponent_keys,
    play,
    play_on,
    set_to,
    start_afresh,
    wait_for,
    watch,
)


def notes(tune):
    return [hz for hz in tune[::2] if hz]


def played(rules, moves):
    game = rules()
    for move in moves:
        game.play(move)
    return game


def test_two_players_keep_their_colours_and_take_turns_to_open(board):
    choose(board, "classic")
    openers, winners = "", ""
    for moves in (CLASSIC_X_WINS, CLASSIC_X_WINS, CLASSIC_DRAW, CLASSIC_O_WINS):
        openers += hue(board.lights[0])
        play(board, *moves)
        wait_for(board, "verdict")
        winners += "".join(sorted(set("".join(grid(board))) - {"."})) + " "
        start_afresh(board)
    assert (openers, winners) == ("XOXO", "X O OX X ")
    assert board.status.table.score == (2, 1, 1)


def test_every_win_ends_alike_and_the_score_runs_on(board):
    choose(board, "classic")
    for moves in (CLASSIC_X_WINS, CLASSIC_O_WINS) * 2:  # orange wins each
        play(board, *moves[:-1])
        heard(board)
        play(board, moves[-1])
        wait_for(board, "verdict")
        assert heard(board) == notes(tunes.ENDINGS["win"])
        start_afresh(board)
    assert board.status.table.score == (4, 0, 0)


@pytest.mark.parametrize("opener", ["person", "computer"])
def test_the_person_is_orange_on_the_board_and_in_the_score_whoever_opens(board, opener):
    choose(board, "classic", 8, opener)
    board.settle()
    game = board.status.game
    assert len(lit(board, "X")) == 9 * len(game.legal_moves())
    assert_lights_show_the_position(board)
    play_on(board)
    wait_for(board, "verdict")
    assert lit(board, "O") and not lit(board, "X")
    wait_for(board, "score")
    assert grid(board)[4] == "X.X.W..O."


def test_hint_on_the_score_keeps_the_finished_game(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    wait_for(board, "score")
    board.advance(1000)
    board.tap(HINT)
    board.advance(1000)
    assert tuple(board.status.game.moves) == CLASSIC_X_WINS


def test_a_finished_game_stays_on_the_board_and_with_the_opponent_that_played_it(board):
    choose(board, "classic", 8)
    play_on(board)
    moves = board.status.game.moves[:]
    choose(board, "classic", 1)
    board.settle()
    board.power_cycle()
    assert (board.status.table.score, board.status.game.moves) == ((0, 0, 0), moves)
    start_afresh(board)
    assert board.status.table.score == (0, 0, 0)
    choose(board, "classic", 8)
    assert board.status.table.score == (0, 1, 0)


def test_an_opponent_just_chosen_follows_to_a_game_that_is_not_under_way(board):
    choose(board, "classic", 8)
    play(board, 4)
    choose(board, "gomoku", 3)
    board.settle()  # level 3 has placed its stone
    in_menu(
        board, GAME_KEYS["ultimate"], TWO_PLAYERS_KEY, GAME_KEYS["classic"], GAME_KEYS["gomoku"]
    )
    board.settle()
    assert [table.opponent for table in board.status.session.tables] == [0, 8, 0]
    assert board.status.game.moves == []


def test_an_opponent_that_has_been_played_follows_no_further(board):
    choose(board, "gomoku", 2, "person")
    choose(board, "ultimate", 4)
    play(board, 40)
    in_menu(board, GAME_KEYS["gomoku"])
    assert board.status.table.opponent == 2


@pytest.mark.parametrize("moves", [(40,), (40, 30), (40, 30, 10)])
def test_the_person_takes_the_side_to_move_in_a_game_set_up_by_two(board, moves):
    choose(board, "ultimate")
    play(board, *moves)
    in_menu(board, *opponent_keys(2), *opponent_keys(1))
    board.settle()
    assert tuple(board.status.game.moves) == moves
    assert board.status.table.person == board.status.game.turn
    assert_lights_show_the_position(board)


@pytest.mark.parametrize("moves", [(40,), (40, 30, 10)])
def test_two_friends_who_only_look_at_a_level_keep_their_game_and_their_colours(board, moves):
    choose(board, "ultimate")
    play(board, *moves)
    before = grid(board)
    in_menu(board, *opponent_keys(2), TWO_PLAYERS_KEY)
    assert (tuple(board.status.game.moves), grid(board)) == (moves, before)


def test_gomoku_is_drawn_as_soon_as_nobody_can_make_five_and_undo_reopens_it(board):
    choose(board, "gomoku")
    board.load(played(Gomoku, GOMOKU_CROWDED))
    play(board, GOMOKU_DRAW[len(GOMOKU_CROWDED)])
    assert (board.status.name, board.status.game.result) == ("line", None)
    assert board.status.table.score == (0, 0, 1)
    board.tap(UNDO)
    assert (board.status.name, board.status.table.score) == ("play", (0, 0, 0))


def test_a_board_that_the_computer_takes_does_not_sound_like_a_victory(board):
    choose(board, "ultimate", 1)
    game = board.status.game
    while 2 not in game.boards:
        heard(board)
        play(board, game.legal_moves()[-1])
    assert heard(board)[-2:] == notes(tunes.SQUARE_LOST)


def test_under_most_boards_the_ending_counts_the_boards(board):
    dice, game = random.Random(1), Ultimate()
    while game.result not in ("X", "O") or three_in_a_row(game.boards):
        game = Ultimate(most_boards=True)
        while not game.result:
            game.play(dice.choice(game.legal_moves()))
    last, counts = game.moves[-1], (game.boards.count(1), game.boards.count(2))
    game.undo()
    choose(board, "ultimate")
    set_to(board, option=1)
    board.load(game)
    play(board, last)
    wait_for(board, "count")
    frames = watch(board, 2500)
    for frame, expected in ((frames[0], (2, 2)), (frames[-1], counts)):
        rows = frame[18:27], frame[45:54]
        assert tuple(sum(sum(light) > 100 for light in row) for row in rows) == expected
    wait_for(board, "verdict")
    assert sum(board.status.table.score[:2]) == 1
