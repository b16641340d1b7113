import pytest

from ninefold.bots import best_move
from ninefold.config import HINT, MENU, UNDO
from ninefold.games.ultimate.rules import CELLS_OF
from support.simulated import (
    CLASSIC_DRAW,
    CLASSIC_O_WINS,
    CLASSIC_X_WINS,
    GAME_KEYS,
    ULTIMATE_X_TAKES_A_BOARD,
    assert_lights_show_the_position,
    choose,
    grid,
    heard,
    in_menu,
    keys_of,
    lit,
    opponent_keys,
    play,
    play_on,
    set_to,
    start_afresh,
    wait_for,
    watch,
)


def beat_level_1(board):
    """Play tic-tac-toe perfectly until the computer slips."""
    choose(board, "classic", 1)
    for seed in range(30):
        heard(board)
        play_on(board, lambda _, seed=seed: best_move(board.status.game, 8, seed))
        if board.status.table.outcome == "win":
            return
        start_afresh(board)
    raise AssertionError("level 1 never lost")


@pytest.mark.parametrize("name", GAME_KEYS)
def test_a_whole_game_against_the_computer_ends_and_a_key_starts_the_next(board, name):
    def checked(moves):
        assert_lights_show_the_position(board)
        return moves[-1]

    choose(board, name, 2, "person")
    play_on(board, checked)
    for screen in ("line", "verdict", "score"):
        wait_for(board, screen)
    board.advance(500)
    board.tap(40)
    assert (board.status.game.moves, sum(board.status.table.score)) == ([], 1)
    assert_lights_show_the_position(board)


def test_the_reply_is_the_librarys_move_for_that_level_and_seed(board):
    choose(board, "ultimate", 3)
    board.tap(40)
    expected = best_move(board.status.game, 3, board.status.table.seed)
    board.settle()
    assert board.status.game.moves == [40, expected]


def test_the_same_moves_do_not_always_bring_the_same_game(board):
    choose(board, "classic", 8)
    replies = set()
    for _ in range(8):
        play(board, 4)
        replies.add(board.status.game.moves[1])
        start_afresh(board)
    assert len(replies) > 1


def test_any_key_of_a_big_square_plays_it_in_classic(board):
    choose(board, "classic")
    for key in CELLS_OF[5]:
        board.tap(key)
        assert board.status.game.moves == [5]
        board.tap(UNDO)


@pytest.mark.parametrize("key", [30, HINT])
def test_a_press_on_the_computers_turn_is_refused(board, key):
    board.tap(40)
    board.tap(key)
    assert (board.status.event[0], board.status.game.moves) == ("wait", [40])
    board.settle()
    assert len(board.status.game.moves) == 2


def test_undo_goes_back_to_the_persons_turn_and_restores_the_lights(board):
    play(board, 40)
    moves, before = board.status.game.moves[:], grid(board)
    play(board, board.status.game.legal_moves()[0])
    board.tap(UNDO)
    assert (board.status.game.moves, grid(board)) == (moves, before)


def test_undo_between_two_players_takes_back_one_move_and_reopens_a_won_board(board):
    choose(board, "ultimate")
    play(board, *ULTIMATE_X_TAKES_A_BOARD)
    board.tap(UNDO)
    assert tuple(board.status.game.moves) == ULTIMATE_X_TAKES_A_BOARD[:-1]
    assert [row[:3] for row in grid(board)[:3]] == ["XXX"] * 3  # two marks and seven guides
    assert_lights_show_the_position(board)


def test_undo_leaves_the_computers_opening_move(board):
    choose(board, "gomoku", 1)
    board.settle()
    board.tap(UNDO)
    assert (board.status.game.moves, board.status.event[0]) == ([40], "no undo")


@pytest.mark.parametrize("screen", ["line", "verdict", "score"])
def test_undo_after_the_end_reopens_the_game_and_the_score_follows(board, screen):
    choose(board, "classic", 8)
    play_on(board)
    assert board.status.table.score == (0, 1, 0)
    wait_for(board, screen)
    board.tap(UNDO)
    assert (board.status.table.score, board.status.game.turn) == ((0, 0, 0), "X")
    assert_lights_show_the_position(board)


@pytest.mark.parametrize("level", [1, 8], ids=["answer waiting", "still searching"])
def test_undo_cancels_the_search_and_its_move_never_lands(board, level):
    choose(board, "ultimate", level)
    board.tap(40)
    board.tap(UNDO)
    board.advance(5000)
    assert (board.status.game.moves, board.status.thinking) == ([], None)


@pytest.mark.parametrize("level", [1, 8], ids=["answer waiting", "still searching"])
def test_menu_cancels_the_search_which_never_lands_in_another_game(board, level):
    choose(board, "gomoku")
    choose(board, "ultimate", level)
    board.tap(40)
    board.tap(MENU)
    board.advance(5000)
    board.tap(GAME_KEYS["gomoku"])
    board.tap(MENU)
    board.advance(5000)
    assert [table.game.moves for table in board.status.session.tables] == [[40], [], []]
    in_menu(board, GAME_KEYS["ultimate"], *opponent_keys(1))
    board.settle()
    assert len(board.status.game.moves) == 2


@pytest.mark.parametrize(
    ("name", "moves", "win"),
    [("classic", (0, 3, 1, 4), 2), ("gomoku", (0, 9, 1, 10, 2, 11, 3, 12), 4)],
)
def test_hint_blinks_a_strong_move_and_does_not_play_it(board, name, moves, win):
    choose(board, name)
    play(board, *moves)
    board.tap(HINT)
    board.settle()
    keys = keys_of(board.status.game, win)
    board.advance(100)
    assert lit(board, "W") == set(keys)
    assert len({frame[keys[0]] for frame in watch(board, 1000)}) == 2
    assert tuple(board.status.game.moves) == moves


@pytest.mark.parametrize("key", [40, UNDO, MENU])
def test_a_hint_still_being_sought_is_dropped_by_a_move_undo_or_menu(board, key):
    choose(board, "ultimate")
    board.tap(HINT)
    assert board.status.thinking == "hint"
    board.tap(key)
    board.advance(5000)
    assert (board.status.thinking, board.status.hint) == (None, None)


def test_the_winning_line_stands_out_and_blinks(board):
    choose(board, "gomoku")
    play(board, 0, 9, 1, 10, 2, 11, 3, 12, 4)
    frames = watch(board, 1000)
    assert [k for k in range(81) if len({frame[k] for frame in frames}) > 1] == [0, 1, 2, 3, 4]
    assert all(sum(frame[0]) > 2 * sum(frame[9]) > 0 for frame in frames)


def test_each_ending_has_its_own_drawing_and_win_loss_and_draw_their_own_tunes(board):
    drawings, tunes = [], []

    def note_ending():
        wait_for(board, "verdict")
        drawings.append("".join(grid(board)).replace("O", "X"))
        tunes.append(tuple(heard(board)[-3:]))
        start_afresh(board)

    beat_level_1(board)
    note_ending()
    choose(board, "classic", 8)
    play_on(board)
    note_ending()
    choose(board, "classic")
    for moves in (CLASSIC_DRAW, CLASSIC_X_WINS, CLASSIC_O_WINS):
        play(board, *moves)
        note_ending()
    assert len(set(drawings)) == 5
    assert len(set(tunes[:3])) == 3
    assert tunes[0] == tunes[3] == tunes[4]


def test_the_score_shows_wins_as_digits_and_draws_as_lights_in_turn_with_the_position(board):
    choose(board, "classic")
    for moves in (CLASSIC_X_WINS, CLASSIC_DRAW, CLASSIC_O_WINS):
        play(board, *moves)
        start_afresh(board)
    play(board, *CLASSIC_O_WINS)  # blue opened this one
    final_position = grid(board)
    wait_for(board, "score")
    assert grid(board)[2:] == [
        "XXX....O.",
        "..X...OO.",
        "XXX.W..O.",
        "X......O.",
        "XXX...OOO",
        ".........",
        "W........",
    ]
    board.advance(2500)
    assert grid(board) == final_position


def test_a_score_of_ten_or_more_shows_one_side_at_a_time(board):
    choose(board, "classic")
    for moves in (CLASSIC_X_WINS, CLASSIC_O_WINS) * 5:
        start_afresh(board)
        play(board, *moves)
    wait_for(board, "score")
    assert grid(board)[2:7] == ["..X..XXX.", ".XX..X.X.", "..X..X.X.", "..X..X.X.", ".XXX.XXX."]
    board.advance(2500)
    assert grid(board)[2:7] == ["...OOO...", *["...O.O..."] * 3, "...OOO..."]


def test_hasty_presses_do_not_wipe_out_the_ending_but_later_ones_skip_to_the_score(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    board.tap(80)
    assert board.status.name == "line"
    board.advance(1000)
    board.tap(80)
    board.tap(80)
    assert (board.status.name, board.status.game.result) == ("score", "X")


def test_each_player_has_a_note_and_the_piezo_then_falls_silent(board):
    play(board, 40)
    first, second = heard(board)
    assert first != second
    assert board.tone == 0


def test_a_tune_does_not_hold_up_play(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    assert board.tone
    board.tap(UNDO)
    assert len(board.status.game.moves) == 4


def test_a_muted_board_makes_no_sound_until_it_is_unmuted(board):
    choose(board, "classic")
    set_to(board, sound=0)
    heard(board)
    play(board, 0, 0, *CLASSIC_X_WINS[1:])
    wait_for(board, "score")
    assert heard(board) == []
    set_to(board, sound=1)
    assert heard(board)
