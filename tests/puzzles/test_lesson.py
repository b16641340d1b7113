"""The lesson, taken by its lights alone."""

import random

import pytest

from ninefold.config import MENU
from ninefold.games import GAMES
from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session.save import encode
from ninefold.session.table import AUTO
from ninefold_sim.presenter.captions import caption_for
from ninefold_sim.presenter.captions.exercises import TOPICS
from support.exercises import LESSON_KEY, position, start
from support.simulated import CLASSIC_X_WINS, GRID, choose, hue, play, wait_for, watch

LESSONS = {rules.name: rules.part("lesson").STEPS for rules in GAMES}


def blinking(board):
    return [key for key in GRID if hue(board.lights[key]) == "W"]


def stumble_through(board, seed=0):
    """Press anything, and if that is refused, a white key. Returns the headlines that passed."""
    dice, headlines = random.Random(seed), []
    while board.status.name == "lesson":
        headlines.append(caption_for(board.status, None).headline)
        board.tap(dice.randrange(81))
        refused = board.status.event[0] == "pointed"
        board.settle()
        if refused:
            board.tap(dice.choice(blinking(board)))
            assert board.status.event[0] != "pointed"
            board.settle()
    return list(dict.fromkeys(headlines))


def reach(board, topic):
    while board.status.facts["topic"] != topic:
        board.tap(LESSONS["ultimate"][board.status.facts["number"]].key or 0)
        board.settle()
        if board.status.event[0] == "pointed":
            board.tap(blinking(board)[0])
            board.settle()


@pytest.mark.parametrize("name", LESSONS)
def test_it_cannot_be_failed_and_ends_in_a_game_against_auto(board, name):
    choose(board, name, opponent=8, opener="person")
    start(board, LESSON_KEY, name)
    assert stumble_through(board) == [TOPICS[step.topic][0] for step in LESSONS[name]]
    table = board.status.table
    assert (board.status.name, table.game.name, table.opponent) == ("play", name, AUTO)
    assert (table.game.moves, table.score) == ([], (0, 0, 0))


def test_it_returns_to_a_game_under_way_and_has_changed_nothing(board):
    choose(board, "gomoku")
    play(board, 40, 41)
    before = encode(board.status.session)
    start(board, LESSON_KEY, "gomoku")
    stumble_through(board)
    assert board.status.name == "play"
    assert encode(board.status.session) == before


def test_a_finished_game_stays_in_its_score(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    wait_for(board, "score")
    start(board, LESSON_KEY, "classic")
    stumble_through(board)
    assert (board.status.name, board.status.table.opponent) == ("play", AUTO)
    choose(board, "classic")
    assert board.status.table.score == (1, 0, 0)


def test_whoever_waits_is_shown_the_key(board):
    start(board, LESSON_KEY)
    assert not blinking(board)
    board.advance(8500)
    assert blinking(board) == [32]


def test_the_cell_grows_into_the_board_that_it_sends_to(board):
    start(board, LESSON_KEY)
    reach(board, "send")
    board.tap(CELLS_OF[4][6])
    bright = [{k for k in GRID if hue(f[k]) == "W" and f[k][0] > 30} for f in watch(board, 2300)]
    sizes = list(dict.fromkeys(map(len, bright)))
    assert (sizes, bright[-1]) == ([0, 4, 9], set(CELLS_OF[6]))


def test_a_closed_board_blinks_red_and_then_any_open_one_will_do(board):
    start(board, LESSON_KEY)
    reach(board, "closed")
    board.tap(CELLS_OF[4][1])
    board.advance(700)
    frames = watch(board, 4000)
    assert {k for f in frames for k in GRID if hue(f[k]) == "R"} == set(CELLS_OF[4])
    board.settle()
    assert blinking(board) == position(board).legal_moves()
    board.tap(80)
    board.settle()
    assert board.status.facts["topic"] == "game"
    board.tap(MENU)
    assert (board.status.name, board.status.game.moves) == ("play", [])
