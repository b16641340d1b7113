"""The lesson, taken by its lights alone."""

import shutil
from pathlib import Path

import pytest

from ninefold.config import HINT, MENU, SAVE_FILE
from ninefold.games import GAMES
from ninefold.games.question import RIGHT, WRONG
from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session.save import encode
from ninefold.session.table import AUTO
from ninefold_sim.presenter.captions import caption_for
from ninefold_sim.presenter.captions.exercises import THEMES
from support.exercises import LESSON_KEY, ever, position, start, wait_for_phase
from support.games import played
from support.simulated import (
    CLASSIC_X_WINS,
    CLEAR_SCORE_KEY,
    GRID,
    SETTINGS_KEY,
    choose,
    grid,
    hue,
    lit,
    play,
    tap_all,
    wait_for,
    watch,
)

LESSONS = {rules.name: rules.part("lesson").STEPS for rules in GAMES}


def follow_a_hint(board):
    board.tap(HINT)
    board.tap(min(lit(board, "W")))


def follow_the_hints(board):
    """Returns the headlines that passed."""
    headlines = {}
    while board.status.name == "lesson":
        headlines[board.status.facts["number"]] = caption_for(board.status, None).headline
        follow_a_hint(board)
        board.settle()
    return list(headlines.values())


def reach(board, theme):
    while board.status.facts["theme"] != theme:
        follow_a_hint(board)
        board.settle()


def menu_glows(board):
    return sum(board.lights[MENU]) > 4 * sum(board.lights[HINT])


def blinks(board, key):
    """Whether the key is several times as bright at one time as at another."""
    seen = [sum(frame[key]) for frame in (board.lights, *watch(board, 1700))]
    return max(seen) > 4 * min(seen)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_at_least_half_of_the_moves_are_wrong_and_every_line_is_legal(rules):
    for step in LESSONS[rules.name]:
        verdicts = []
        for move in played(rules, step.moves).legal_moves():
            verdict, line = step.judge([move])
            played(rules, [*step.moves, move, *line])
            verdicts.append(verdict)
        assert 0 < verdicts.count(RIGHT) <= verdicts.count(WRONG)


@pytest.mark.parametrize("name", LESSONS)
def test_its_hints_lead_through_it_and_it_ends_in_a_game_against_auto(board, name):
    choose(board, name, opponent=8, opener="person")
    start(board, LESSON_KEY, name)
    assert follow_the_hints(board) == [THEMES[step.theme.name].headline for step in LESSONS[name]]
    table = board.status.table
    assert (board.status.name, table.game.name, table.opponent) == ("play", name, AUTO)
    assert (table.game.moves, table.score) == ([], (0, 0, 0))


def test_it_returns_to_a_game_under_way_and_has_changed_nothing(board):
    choose(board, "gomoku")
    play(board, 40, 41)
    board.status.session.newcomer = False
    before = encode(board.status.session)
    start(board, LESSON_KEY, "gomoku")
    follow_the_hints(board)
    assert board.status.name == "play"
    assert encode(board.status.session) == before


def test_a_finished_game_stays_in_its_score(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    wait_for(board, "score")
    start(board, LESSON_KEY, "classic")
    follow_the_hints(board)
    assert (board.status.name, board.status.table.opponent) == ("play", AUTO)
    choose(board, "classic")
    assert board.status.table.score == (1, 0, 0)


def test_whoever_waits_or_is_wrong_three_times_is_shown_the_key(board):
    start(board, LESSON_KEY)
    board.advance(19_000)
    assert not lit(board, "W")
    board.advance(1500)
    assert lit(board, "W") == {32}
    for shown in (set(), set(), {32}):
        board.tap(40)
        board.settle()
        assert lit(board, "W") == shown


def test_a_wrong_sending_grows_into_the_wrong_board_and_is_asked_again(board):
    start(board, LESSON_KEY)
    reach(board, "send")
    before, wrong = position(board).moves, CELLS_OF[8][6]
    assert ever(board, "G", 1000) == set(CELLS_OF[1])
    board.tap(wrong)
    bright = [{k for k in GRID if hue(f[k]) == "W" and f[k][0] > 30} for f in watch(board, 2300)]
    sizes = list(dict.fromkeys(map(len, bright)))
    assert (sizes, bright[-1]) == ([0, 4, 9], set(CELLS_OF[6]))
    wait_for_phase(board, "wrong")
    assert ever(board, "R") == {wrong}
    board.settle()
    assert position(board).moves == before


def test_blue_takes_the_board_to_which_it_should_not_have_been_sent(board):
    start(board, LESSON_KEY)
    reach(board, "safe")
    game = position(board)
    wrong, gap = LESSONS["ultimate"][3].lines[WRONG][0]
    assert gap in ever(board, "R", 1000)
    board.tap(wrong)
    wait_for_phase(board, "wrong")
    assert position(board).moves == [*game.moves, wrong, gap]
    assert position(board).closed_a_board()


def test_a_press_in_a_closed_board_shows_again_that_it_is_closed(board):
    start(board, LESSON_KEY)
    reach(board, "free")
    board.tap(CELLS_OF[4][1])
    board.advance(700)
    assert ever(board, "R", 4000) == set(CELLS_OF[4])


def test_an_open_three_that_is_left_alone_is_played_out_to_five(board):
    start(board, LESSON_KEY, "gomoku")
    reach(board, "open-three")
    board.tap(0)
    wait_for_phase(board, "wrong")
    assert position(board).result == "X" != board.status.facts["person"]


def test_it_ends_on_the_winning_line_and_then_a_long_smile(board):
    start(board, LESSON_KEY)
    reach(board, "game")
    follow_a_hint(board)
    wait_for_phase(board, "right")
    assert position(board).result == "X"
    wait_for_phase(board, "praise")
    board.advance(2500)
    assert grid(board)[5:] == ["X.......X", "XX.....XX", ".XXXXXXX.", "..XXXXX.."]


def test_a_new_board_beckons_until_a_lesson_is_done(board):
    board.tap(40)
    board.settle()
    board.power_cycle()
    board.advance(1500)
    assert menu_glows(board)
    board.tap(MENU)
    assert blinks(board, CELLS_OF[6][0]) and not blinks(board, CELLS_OF[7][0])
    board.tap(MENU)
    start(board, LESSON_KEY, "classic")
    follow_the_hints(board)
    board.power_cycle()
    board.advance(1500)
    assert not menu_glows(board)
    board.tap(MENU)
    assert not blinks(board, CELLS_OF[6][0])


def test_three_games_end_the_invitation_for_good(board):
    choose(board, "classic")
    for _ in range(3):
        assert menu_glows(board)
        play(board, *CLASSIC_X_WINS)
        wait_for(board, "score")
        board.advance(400)
        board.tap(0)
        board.advance(400)
    tap_all(board, MENU, SETTINGS_KEY, CLEAR_SCORE_KEY, CLEAR_SCORE_KEY)
    board.advance(400)
    assert board.status.table.score == (0, 0, 0)
    assert not menu_glows(board)


def test_a_board_that_was_in_use_before_an_upgrade_does_not_beckon(make_board, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "app/saves_2" / SAVE_FILE, tmp_path)
    assert not make_board(tmp_path).status.session.invites
