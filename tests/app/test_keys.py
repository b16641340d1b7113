import pytest

from ninefold.config import HINT, MENU, UNDO
from ninefold.session.save import encode
from ninefold.session.table import AUTO
from ninefold_tools.benchmarks.clumsy_hand import arrange
from support.simulated import (
    CENTRES,
    CLASSIC_X_WINS,
    COMPUTER_KEY,
    NEW_GAME_KEY,
    SETTINGS_KEY,
    choose,
    heard,
    hue,
    lit,
    play,
    tap_all,
    wait_for,
)


@pytest.fixture
def gomoku(board):
    """Two players on an empty board, where any stray press would show as a mark."""
    choose(board, "gomoku")
    return board


def moves(board):
    return board.status.game.moves


def hold(board, keys, ms, apart=0):
    for key in keys:
        board.hold(key)
        board.advance(apart)
    board.advance(ms)


def lift(board):
    for key in board.held:
        board.release(key)
    board.advance(400)


def test_every_key_of_the_grid_plays_its_own_cell_once_despite_bounce(gomoku):
    for key in range(81):
        gomoku.tap(key)
        assert moves(gomoku) == [key]
        assert gomoku.status.event == ("move", key)
        gomoku.tap(UNDO)


@pytest.mark.parametrize("ms", [1, 3, 6])
def test_a_glitch_is_not_a_press(gomoku, ms):
    for key in range(30):
        make(gomoku, (key, 0, ms))
    assert moves(gomoku) == []


def test_a_key_lights_at_once_and_acts_only_when_no_other_has_come_with_it(gomoku):
    gomoku.settle()
    gomoku.hold(40)
    gomoku.advance(25)
    assert (gomoku.lights[40], moves(gomoku)) == ((128, 40, 0), [])
    gomoku.advance(70)
    assert (hue(gomoku.lights[0]), moves(gomoku)) == ("O", [40])


def test_a_held_key_does_not_repeat(gomoku):
    play(gomoku, 0, 1, 2)
    hold(gomoku, [UNDO], 5000)
    assert moves(gomoku) == [0, 1]


def test_a_contact_that_flickers_while_held_does_not_repeat(gomoku):
    play(gomoku, 0, 1, 2)
    for _ in range(10):
        hold(gomoku, [UNDO], 100)
        gomoku.release(UNDO)
        gomoku.advance(8)
    assert moves(gomoku) == [0, 1]


@pytest.mark.parametrize("keys", [(30, 31), (30, 39), (0, 1, 9), (40, UNDO), (MENU, HINT)])
def test_keys_that_go_down_together_do_nothing_but_blink(gomoku, keys):
    heard(gomoku)
    hold(gomoku, keys, 100)
    assert all(hue(gomoku.lights[key]) == "R" for key in keys)
    lift(gomoku)
    assert (moves(gomoku), gomoku.status.name, heard(gomoku)) == ([], "play", [])


def make(board, *contacts):
    """Each contact is a key, and the ms at which it closes and opens."""
    board.advance(arrange(board, contacts) + 400)


@pytest.mark.parametrize("apart", [5, 20, 60])
def test_a_palm_that_lands_key_by_key_leaves_no_mark(board, apart):
    hold(board, [30, 31, 39, 40], 500, apart)
    lift(board)
    board.settle()
    assert moves(board) == []


def test_a_palm_that_lands_on_undo_first_takes_nothing_back(gomoku):
    play(gomoku, 0, 1)
    hold(gomoku, [UNDO, HINT, 76], 200, apart=60)
    lift(gomoku)
    assert moves(gomoku) == [0, 1]


def test_a_palm_on_the_winning_key_never_wins_even_for_a_moment(gomoku):
    play(gomoku, 0, 9, 1, 10, 2, 11, 3, 12)
    heard(gomoku)
    hold(gomoku, [4, 5], 100, apart=60)
    assert (len(moves(gomoku)), gomoku.status.name, heard(gomoku)) == (8, "play", [])


def test_the_first_retry_after_a_fumble_plays(gomoku):
    make(gomoku, (40, 0, 80), (41, 0, 80), (40, 280, 360))
    assert moves(gomoku) == [40]


@pytest.mark.parametrize("apart", [100, 150, 290, 900])
@pytest.mark.parametrize("overlap", [0, 25, 50])
def test_a_roll_from_one_key_to_the_next_makes_both_moves(gomoku, apart, overlap):
    make(gomoku, (40, 0, apart + overlap), (30, apart, apart + 80))
    assert moves(gomoku) == [40, 30]


@pytest.mark.parametrize("later", [100, 150, 290])
def test_a_move_stands_when_a_fumble_follows_it(gomoku, later):
    make(gomoku, (40, 0, 60), (10, later, later + 80), (11, later, later + 80))
    assert moves(gomoku) == [40]


@pytest.mark.parametrize("start", [-15, 0, 30, 70, 100, 250, 1500])
def test_a_brush_beside_a_held_key_is_ignored_even_if_that_key_wins(gomoku, start):
    play(gomoku, 0, 9, 1, 10, 2, 11, 3, 12)
    make(gomoku, (4, 20, 1700), (5, 20 + start, 45 + start))
    assert (moves(gomoku)[8:], gomoku.status.table.score) == ([4], (1, 0, 0))


def test_a_short_contact_alone_is_a_tap(gomoku):
    make(gomoku, (40, 0, 20))
    assert moves(gomoku) == [40]


@pytest.fixture(params=["first", "computer", "settings", "score"])
def at_rest(request, board):
    """A board on a page of the menu, or on the score, with a finished game behind it."""
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    wait_for(board, "score")
    ways = {"first": [MENU], "computer": [MENU, COMPUTER_KEY], "settings": [MENU, SETTINGS_KEY]}
    tap_all(board, *ways.get(request.param, []))
    board.advance(500)
    return board


def test_a_palm_of_three_keys_changes_nothing_in_the_menu_or_on_the_score(at_rest):
    def state():
        facts = at_rest.status.facts | {"digits": None}  # the score turns its own pages
        return at_rest.status.name, facts, encode(at_rest.status.session)

    before = state()
    for centre in CENTRES:
        for third in (60, 250):
            make(at_rest, (centre, 0, 300), (centre + 1, 50, 320), (centre + 9, third, 340))
            assert state() == before


@pytest.mark.parametrize("apart", [120, 280])
@pytest.mark.parametrize("where", ["score", "asleep", "new game"])
def test_a_double_tap_is_one_action_even_if_it_drifts(gomoku, where, apart):
    play(gomoku, 0, 9, 1, 10, 2, 11, 3, 12)
    if where == "score":
        play(gomoku, 4)
        gomoku.advance(6000)
    elif where == "asleep":
        gomoku.advance(601_000)
    else:
        tap_all(gomoku, MENU, NEW_GAME_KEY)
        gomoku.advance(500)
    make(gomoku, (40, 0, 60), (40 if apart == 120 else 50, apart, apart + 60))
    assert (gomoku.status.name, gomoku.status.asleep) == ("play", False)
    assert len(moves(gomoku)) == (8 if where == "asleep" else 0)


def test_a_double_tap_on_undo_closes_the_menu_and_takes_nothing_back(gomoku):
    play(gomoku, 0, 1)
    gomoku.tap(MENU)
    make(gomoku, (UNDO, 0, 60), (UNDO, 200, 260))
    assert (gomoku.status.name, moves(gomoku)) == ("play", [0, 1])


def test_a_double_tap_on_computer_opens_its_page_and_picks_no_level(board):
    board.tap(MENU)
    make(board, (COMPUTER_KEY, 0, 60), (COMPUTER_KEY + 1, 200, 260))
    assert (board.status.facts["page"], board.status.table.opponent) == ("computer", AUTO)


@pytest.mark.parametrize("apart", [400, 800])
def test_drumming_on_the_winning_key_leaves_the_ending_to_play(gomoku, apart):
    play(gomoku, 0, 9, 1, 10, 2, 11, 3, 12)
    make(gomoku, *[(4, n * apart, n * apart + 80) for n in range(5)])
    assert gomoku.status.name in ("line", "verdict")
    gomoku.tap(UNDO)
    assert len(moves(gomoku)) == 8


@pytest.mark.parametrize("keys", [(30, 31), (30, 40, 50)])
@pytest.mark.parametrize("ms", [30, 100, 1500])
def test_in_classic_keys_of_one_big_square_together_are_one_move(board, keys, ms):
    choose(board, "classic")
    make(board, *[(key, 0, ms) for key in keys])
    assert (moves(board), board.status.event[0]) == ([4], "move")


def test_in_classic_keys_of_two_squares_are_refused_however_late_the_second_joins(board):
    choose(board, "classic")
    make(board, (30, 0, 400), (31, 10, 400), (29, 250, 400))
    assert (moves(board), board.status.event[0]) == ([], "crowd")


def test_two_keys_of_one_square_of_the_menu_choose_it(board):
    board.tap(MENU)
    make(board, (16, 0, 100), (17, 20, 100))
    assert board.status.game.name == "gomoku"


def test_a_switch_that_chatters_for_ever_does_not_stop_the_computer(board):
    board.tap(40)
    board.advance(arrange(board, [(0, ms, ms + 5) for ms in range(0, 3000, 15)]))
    assert len(moves(board)) == 2


def test_a_cat_that_shifts_in_its_sleep_places_nothing_and_play_resumes_when_it_leaves(gomoku):
    hold(gomoku, [20, 21, 29, 30, 31], 20_000)
    for key in (22, 38, 39):
        gomoku.tap(key)
        gomoku.advance(3000)
    lift(gomoku)
    gomoku.tap(40)
    assert moves(gomoku) == [40]


def test_three_held_keys_are_something_lying_on_the_board(gomoku):
    hold(gomoku, [40, 41, 42], 1100)
    gomoku.tap(0)
    assert moves(gomoku) == []


def test_two_keys_that_stick_together_place_nothing_and_then_block_nothing(gomoku):
    hold(gomoku, [40, 41], 1100)
    play(gomoku, 0)
    lift(gomoku)
    assert moves(gomoku) == [0]


def test_a_key_that_sticks_does_not_block_its_row_its_column_or_the_controls(gomoku):
    hold(gomoku, [40], 1100)
    play(gomoku, 41, 49, 0)
    gomoku.tap(UNDO)
    assert moves(gomoku) == [40, 41, 49]


def test_keys_stuck_at_power_on_place_no_mark_and_block_nothing(make_board):
    board = make_board(held=[0, 9, 18, 27, 36, UNDO])
    assert len(lit(board, "X")) == 81
    board.tap(45)
    assert moves(board) == [45]


def test_a_key_that_does_not_exist_is_named(board):
    with pytest.raises(ValueError, match="0 to 83, not 84"):
        board.hold(84)
