import sys
from types import SimpleNamespace

import pytest

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES, Gomoku
from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session import menu, session
from ninefold.session.save import encode
from ninefold.session.table import AUTO
from ninefold.ui.show.pictures import PICTURES
from support.simulated import (
    CENTRES,
    CLASSIC_X_WINS,
    CLEAR_SCORE_KEY,
    COMPUTER_KEY,
    GAME_KEYS,
    NEW_GAME_KEY,
    OFF,
    SETTING_KEYS,
    SETTINGS_KEY,
    TWO_PLAYERS_KEY,
    assert_lights_show_the_position,
    choose,
    grid,
    in_menu,
    opponent_keys,
    play,
    play_on,
    set_to,
    start_afresh,
    tap_all,
    watch,
)

WAYS_IN = {"first": (MENU,), "computer": (MENU, COMPUTER_KEY), "settings": (MENU, SETTINGS_KEY)}


def square(board, centre):
    return [board.lights[key] for key in CELLS_OF[CENTRES.index(centre)]]


def brightest(board, centres):
    return max(centres, key=lambda centre: max(map(sum, square(board, centre))))


def test_the_first_page_has_an_emblem_in_each_square(board):
    board.tap(MENU)
    assert grid(board)[:6] == [
        "XOXX.X..O",
        "OXO.X..O.",
        "XOXX.XO..",
        "X.O.R.O.O",
        "X.ORRR...",
        "X.O.R.OOO",
    ]


@pytest.mark.parametrize("page", menu.PAGES)
def test_a_square_is_lit_exactly_if_it_has_an_item_and_no_two_look_alike(board, page):
    tap_all(board, *WAYS_IN[page])
    looks = [tuple(square(board, centre)) for centre in CENTRES]
    lit = [look for look in looks if set(look) != {OFF}]
    assert [look in lit for look in looks] == list(
        map(bool, menu.items_on(page, board.status.session))
    )
    assert len(set(lit)) == len(lit)


def test_any_key_of_a_square_chooses_it(board):
    board.tap(MENU)
    for key in CELLS_OF[2]:
        tap_all(board, GAME_KEYS["classic"], key)
        assert board.status.game.name == "gomoku"


def test_what_is_chosen_is_brightest(board):
    board.tap(MENU)
    for key in GAME_KEYS.values():
        board.tap(key)
        assert brightest(board, GAME_KEYS.values()) == key
    assert brightest(board, (TWO_PLAYERS_KEY, COMPUTER_KEY)) == COMPUTER_KEY
    board.tap(TWO_PLAYERS_KEY)
    assert brightest(board, (TWO_PLAYERS_KEY, COMPUTER_KEY)) == TWO_PLAYERS_KEY


def test_the_computers_page_has_levels_1_to_8_as_that_many_keys_and_then_auto(board):
    tap_all(board, MENU, COMPUTER_KEY)
    for opponent, centre in enumerate(CENTRES, 1):
        board.tap(centre)
        assert (board.status.table.opponent, brightest(board, CENTRES)) == (opponent, centre)
        assert opponent == AUTO or 9 - square(board, centre).count(OFF) == opponent


@pytest.mark.parametrize(("setting", "key"), SETTING_KEYS.items())
def test_a_press_steps_a_setting_and_its_square_shows_each_value(board, setting, key):
    tap_all(board, MENU, SETTINGS_KEY)
    seen = {}
    for _ in range(6):
        seen[getattr(board.status.session, setting)] = tuple(square(board, key))
        board.tap(key)
    assert len(set(seen.values())) == len(seen) == (2 if setting in ("sound", "option") else 3)


def test_each_brightness_is_brighter(board):
    levels = []
    for brightness in range(3):
        set_to(board, brightness=brightness)
        levels.append(sum(board.lights[0]))
    assert levels[0] < levels[1] < levels[2]


@pytest.mark.parametrize("page", ["computer", "settings"])
def test_undo_goes_back_a_page_and_menu_leaves_and_neither_changes_anything(board, page):
    play(board, 40)
    before = grid(board)
    tap_all(board, *WAYS_IN[page], UNDO)
    assert board.status.facts["page"] == "first"
    board.tap(UNDO)
    assert grid(board) == before
    tap_all(board, *WAYS_IN[page], MENU)
    assert grid(board) == before


@pytest.mark.parametrize("keys", [(), (SETTINGS_KEY,)])
def test_the_menu_shows_the_score_until_the_next_key(board, keys):
    tap_all(board, MENU, *keys)
    before = board.lights
    board.tap(HINT)
    assert grid(board)[4] == "X.X.W.O.O"
    board.tap(GAME_KEYS["classic"])
    assert board.lights == before


def test_each_game_keeps_its_position_opponent_and_score(board):
    play(board, 40)
    ultimate = grid(board)
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    choose(board, "gomoku", 1)
    board.settle()
    in_menu(board, GAME_KEYS["ultimate"])
    assert grid(board) == ultimate
    tables = board.status.session.tables
    assert [(len(each.game.moves), each.opponent, each.score) for each in tables] == [
        (2, AUTO, (0, 0, 0)),
        (5, 0, (1, 0, 0)),
        (1, 1, (0, 0, 0)),
    ]


def test_a_new_game_takes_a_second_press_which_the_square_blinks_for(board):
    play(board, 40)
    tap_all(board, MENU, NEW_GAME_KEY)
    assert len({frame[30] for frame in watch(board, 1000)}) == 2
    assert len(board.status.game.moves) == 2
    board.tap(NEW_GAME_KEY)
    assert (board.status.game.moves, board.status.name) == ([], "play")


@pytest.mark.parametrize("between", [0, 5000, "another key"])
def test_a_double_tap_a_late_press_or_a_detour_confirms_nothing(board, between):
    play(board, 40)
    tap_all(board, MENU, NEW_GAME_KEY)
    if between == "another key":
        board.advance(500)
        board.tap(GAME_KEYS["ultimate"])
    else:
        board.advance(between)
    board.tap(NEW_GAME_KEY)
    assert len(board.status.game.moves) == 2


@pytest.mark.parametrize("page", menu.PAGES)
@pytest.mark.parametrize("finished", [False, True])
def test_no_one_slip_in_the_menu_loses_a_position_or_a_score(board, page, finished):
    choose(board, "classic", 8)
    play_on(board)
    if not finished:
        start_afresh(board)
        play(board, 4)
    table, moves = board.status.table, board.status.game.moves[:]
    for key in (*CENTRES, UNDO, HINT):
        tap_all(board, *WAYS_IN[page], key)
        while board.status.name not in ("play", "score"):
            board.tap(MENU)
        choose(board, "classic", 8, "person")
        assert (table.game.moves, table.score) == (moves, (0, 1, 0)), key


def test_clearing_the_score_takes_two_presses_and_leaves_the_game(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    tap_all(board, MENU, SETTINGS_KEY, CLEAR_SCORE_KEY)
    assert board.status.table.score == (1, 0, 0)
    board.advance(400)
    board.tap(CLEAR_SCORE_KEY)
    assert (board.status.table.score, board.status.game.result) == ((0, 0, 0), "X")
    start_afresh(board)
    assert (board.status.table.score, board.status.table.person) == ((0, 0, 0), "X")


def test_a_new_game_on_an_untouched_board_keeps_the_score(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    for _ in range(2):
        start_afresh(board)
        assert board.status.table.score == (1, 0, 0)


def test_the_computer_opens_at_once_on_an_untouched_board_and_later_on_any_other(board):
    set_to(board, opener=1)
    board.settle()
    assert (len(board.status.game.moves), board.status.table.person) == (1, "O")
    play(board, board.status.game.legal_moves()[0])
    set_to(board, opener=0)
    assert (len(board.status.game.moves), board.status.table.person) == (3, "O")
    start_afresh(board)
    board.settle()
    assert (board.status.game.moves, board.status.table.person) == ([], "X")


def test_in_gomoku_whoever_is_behind_opens_and_the_computer_on_a_tie(board):
    in_menu(board, GAME_KEYS["gomoku"], *opponent_keys(3))
    board.settle()
    assert board.status.game.moves == [40]
    play_on(board, lambda moves: moves[len(moves) * 7 % 11 % len(moves)])
    assert board.status.table.score == (0, 1, 0)
    start_afresh(board)
    board.settle()
    assert (board.status.game.moves, board.status.table.person) == ([], "X")


def test_most_boards_is_ultimates_and_holds_from_the_next_game(board):
    set_to(board, option=1)
    play(board, 40)
    set_to(board, option=0)
    board.settle()
    saved = encode(board.status.session)
    board.power_cycle()
    assert (board.status.game.most_boards, encode(board.status.session)) == (True, saved)
    start_afresh(board)
    assert not board.status.game.most_boards
    tap_all(board, MENU, GAME_KEYS["classic"], SETTINGS_KEY)
    assert set(square(board, SETTING_KEYS["option"])) == {OFF}


def test_a_fourth_game_needs_only_its_rules_its_bot_its_picture_and_listing(
    make_board, monkeypatch
):
    class Fourth(Gomoku):
        name = "fourth"
        emblem = "ooo ... xxx"
        favours_opener = False

    def think(search):
        yield
        search.move = search.legal[-1]

    monkeypatch.setattr(session, "GAMES", (*GAMES, Fourth))
    bot = SimpleNamespace(think=think, analyse=think)
    monkeypatch.setitem(sys.modules, "ninefold.games.fourth.bot", bot)
    monkeypatch.setitem(PICTURES, "fourth", PICTURES["gomoku"])
    board = make_board()
    tap_all(board, MENU, GAME_KEYS["ultimate"])  # it shares the first square
    assert [row[:3] for row in grid(board)[:3]] == ["OOO", "...", "XXX"]
    tap_all(board, *opponent_keys(3), MENU)
    play(board, 0)
    board.power_cycle()
    assert (board.status.game.name, board.status.game.moves) == ("fourth", [0, 80])
    assert_lights_show_the_position(board)
    in_menu(board, GAME_KEYS["ultimate"])
    assert board.status.game.name == "ultimate"
