import signal
import subprocess
import sys
import threading
from functools import partial

import pytest

from ninefold.engine.search import Search
from ninefold.games import Classic
from ninefold.ui.show.painter import Painter
from ninefold_sim.virtual.circuit import WiringFault
from support.simulated import (
    CLASSIC_X_WINS,
    assert_lights_show_the_position,
    choose,
    play,
    play_on,
)


def test_no_fake_module_and_none_of_blinkas_reaches_the_host():
    script = """
import sys
from ninefold_sim.board import Board
with Board() as board:
    board.tap(40)
    names = "machine board digitalio micropython neopixel neopixel_write adafruit_blinka".split()
    print(board.status.game.moves, [name for name in names if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[40] []\n"


def test_boards_in_one_process_are_independent_and_a_seed_repeats_a_run(make_board):
    boards = [make_board(seed=seed) for seed in (1, 1, 2)]
    for board in boards[:2]:
        play(board, 40)
    assert list(boards[0].tones) == list(boards[1].tones)
    assert boards[0].lights == boards[1].lights
    assert boards[0].status.table.seed != boards[2].status.table.seed
    assert boards[2].status.game.moves == []


def test_a_loaded_game_is_saved_and_leaves_the_score_alone(board):
    choose(board, "classic", 8)
    play_on(board)
    game = Classic()
    for move in CLASSIC_X_WINS:
        game.play(move)
        board.load(game)
        board.settle()
        board.power_cycle()
        assert (board.status.game.moves, board.status.table.score) == (game.moves, (0, 1, 0))
    assert board.status.name == "score"


def test_the_power_can_be_cut_at_any_moment_of_a_press(board):
    for ms in range(0, 240, 5):
        board.hold(40)
        board.power_cycle(after_ms=ms)
        board.settle()
        assert_lights_show_the_position(board)


def test_a_board_needs_no_thread_and_leaves_no_folder(make_board):
    threads = threading.active_count()
    with make_board() as board:
        board.tap(40)
        assert threading.active_count() == threads
    assert not board.folder.exists()


def test_a_long_turn_swallows_no_tap_and_one_can_be_arranged_within_it(board, monkeypatch):
    choose(board, "gomoku")
    board.settle()
    began = board.now
    board.after(100, partial(board.hold, 0))
    board.after(160, partial(board.release, 0))
    with monkeypatch.context() as slow:
        slow.setattr(Painter, "paint", lambda *_: board.chip.work(300_000))
        board.advance(50)
    assert board.chip.timeline.us > 1000 * (began + 300) > 1000 * board.now
    board.tap(1)
    assert board.now > began + 400
    assert board.status.game.moves == [0, 1]


def test_ctrl_c_at_the_terminal_is_not_taken_for_one_on_the_cable(board, monkeypatch):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores Ctrl-C
    monkeypatch.setattr(Painter, "paint", lambda *_: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        board.advance(100)


def test_the_firmware_stays_live_when_thinking_is_given_no_wall_time(board, monkeypatch):
    choose(board, "ultimate", 8)
    board.tap(40)
    monkeypatch.setattr(Search, "step", lambda *_: pytest.fail("there was no time for a step"))
    frames = board.frame_count
    board.advance(5000, think_for=0)
    assert board.frame_count > frames + 30
    assert board.status.thinking == "move"


def test_thinking_flat_out_finds_the_same_move_in_less_virtual_time(make_board):
    paced, flat_out = make_board(), make_board()
    for board in (paced, flat_out):
        choose(board, "ultimate", 6)
        board.tap(40)
    paced.settle()
    flat_out.advance(700, think_for=3600)
    assert len(flat_out.status.game.moves) == 2
    assert flat_out.status.game.moves == paced.status.game.moves


def test_a_column_read_before_it_settles_shows_the_row_before(board):
    matrix, timeline = board.chip.matrix, board.chip.timeline
    board.hold(0)
    board.advance(20)
    timeline.us += 100
    matrix.drive(0, low=False)
    assert matrix.pulls_low(10)
    timeline.us += 20
    assert not matrix.pulls_low(10)


def test_a_contact_bounces(board):
    readings = set()
    for key in range(9):
        board.hold(key)
        board.chip.timeline.us += 100
        readings.add(board.chip.matrix.pulls_low(10 + key))
    assert readings == {True, False}


def test_misusing_the_led_wire_is_not_something_that_the_firmware_can_survive(board, monkeypatch):
    def send_with_micropythons_default_timing(*_):
        board.chip.leds.receive(19, (400, 850, 800, 450), bytes(252))

    monkeypatch.setattr(Painter, "paint", send_with_micropythons_default_timing)
    with pytest.raises(WiringFault, match="cannot read pulses"):
        board.advance(100)
