import pytest

from ninefold.config import ASIDE_FILE, CONFIG_FILE, HINT, LOG_FILE, MENU, SAVE_FILE, UNDO
from ninefold.session.table import Table
from ninefold.ui.show.painter import Painter
from ninefold_sim.virtual.chip import WRAP_AFTER_MS
from support.simulated import (
    OFF,
    assert_lights_show_the_position,
    choose,
    grid,
    heard,
    hue,
    logged,
    play,
    watch,
)

MINUTE = 60_000


@pytest.fixture
def ailing(make_board):
    """A board with a saved game of two moves, whose log the test will read."""
    board = make_board()
    play(board, 40)
    return board


@pytest.fixture(params=["crash", "hang"])
def fail(request, ailing):
    def fail(*_):
        while request.param == "hang":
            ailing.chip.work(10_000)
        raise RuntimeError("planted")

    fail.trace = "RuntimeError: planted" if request.param == "crash" else "watchdog"
    return fail


def test_a_fault_is_logged_and_play_resumes_from_the_save(ailing, fail, monkeypatch):
    before = grid(ailing)
    with monkeypatch.context() as broken:
        broken.setattr(Table, "undo", fail)
        ailing.tap(UNDO)
        ailing.advance(3500)
    assert fail.trace in logged(ailing)
    assert (grid(ailing), ailing.printed) == (before, "")
    ailing.tap(UNDO)
    assert ailing.status.game.moves == []


def test_running_out_of_memory_resets_the_board_for_a_clean_heap(ailing, monkeypatch):
    def exhaust(_):
        raise MemoryError

    monkeypatch.setattr(Table, "undo", exhaust)
    ailing.tap(UNDO)
    ailing.advance(3500)
    assert (ailing.chip.watchdog_resets, len(ailing.status.game.moves)) == (1, 2)
    assert "MemoryError" in logged(ailing)


def test_faults_that_are_far_apart_never_cost_the_save(ailing, fail, monkeypatch):
    monkeypatch.setattr(Table, "undo", fail)
    for _ in range(8):
        ailing.tap(UNDO)
        ailing.advance(16_000)
    assert len(ailing.status.game.moves) == 2
    assert logged(ailing).count(fail.trace) == 1


def test_a_save_that_brings_the_app_down_is_set_aside(ailing, fail, monkeypatch):
    paint, poison = Painter.paint, (ailing.folder / SAVE_FILE).read_bytes()

    def choke_on_the_save(painter, stage, screen):
        return fail() if stage.session.table.game.moves else paint(painter, stage, screen)

    monkeypatch.setattr(Painter, "paint", choke_on_the_save)
    ailing.power_cycle()
    ailing.advance(15_000)
    assert ailing.status.game.moves == []
    assert_lights_show_the_position(ailing)
    assert (ailing.folder / ASIDE_FILE.format(1)).read_bytes() == poison


def test_an_app_that_cannot_start_stops_at_the_repl_and_leaves_the_save(ailing, fail, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Painter, "paint", fail)
        ailing.power_cycle()
        ailing.advance(25_000)
        resets = ailing.chip.watchdog_resets
        ailing.advance(25_000)
    assert (ailing.running, ailing.chip.watchdog_resets) == (False, resets)
    assert hue(ailing.lights[MENU]) == "R"
    assert "Flash the board again" in logged(ailing)
    ailing.power_cycle()
    assert len(ailing.status.game.moves) == 2


@pytest.mark.parametrize("length", [10, 10_000])
def test_the_log_stays_within_4096_bytes_and_keeps_the_newest(ailing, monkeypatch, length):
    def crash(_):
        raise RuntimeError("é" * length + f" fault {number}")

    monkeypatch.setattr(Table, "undo", crash)
    for number in range(12):
        ailing.tap(UNDO)
        ailing.advance(13_000)
        assert (ailing.folder / LOG_FILE).stat().st_size <= 4096
        assert f"fault {number}\n" in logged(ailing)
    assert "fault 0\n" not in logged(ailing)


def test_a_config_that_cannot_be_read_is_logged_and_the_defaults_apply(make_board, tmp_path):
    (tmp_path / CONFIG_FILE).write_text('{"led_pin": ', encoding="utf-8")
    board = make_board(tmp_path)
    assert_lights_show_the_position(board)
    assert CONFIG_FILE in logged(board)


@pytest.mark.parametrize("held", [(), (MENU,), (HINT,)], ids=["app", "Menu held", "self-test"])
def test_ctrl_c_gets_in_and_the_watchdog_then_leaves_the_board_alone(board, held):
    choose(board, "ultimate", 8)
    board.advance(500)
    board.power_cycle(held)
    board.hold(40)
    board.advance(30)
    board.interrupt()
    board.advance(MINUTE)
    assert (board.running, board.chip.watchdog_resets, board.tone) == (False, 0, 0)


def test_ctrl_c_gets_in_behind_more_chatter_than_the_usb_buffer_holds(board):
    board.type(b"AT\r" * 400)
    board.interrupt()
    assert board.running
    board.advance(5000)
    assert not board.running


def test_holding_menu_at_power_on_skips_the_app(board):
    board.power_cycle(held=[MENU])
    board.advance(2000)
    board.release(MENU)
    board.advance(MINUTE)
    assert (board.running, board.chip.watchdog_resets) == (False, 0)
    assert [key for key, colour in enumerate(board.lights) if colour != OFF] == [MENU]


@pytest.mark.parametrize("key", [MENU, HINT])
def test_a_stuck_control_key_only_delays_the_games(board, key):
    board.power_cycle(held=[key])
    board.advance(16_000)
    play(board, 40)
    assert len(board.status.game.moves) == 2


@pytest.mark.parametrize("early", [5, 15, 30, 200, 500])
def test_a_move_and_its_reply_keep_their_timing_across_the_wrap_of_the_ticks(board, early):
    choose(board, "ultimate", 3)
    board.settle()
    board.tones.clear()
    board.advance(WRAP_AFTER_MS - early - board.now)
    play(board, 40)
    (move_at, _), (quiet_at, _), (reply_at, _), _ = board.tones
    assert 40 <= quiet_at - move_at <= 100  # an erase may stretch a note
    assert 400 <= reply_at - move_at <= 500


def test_left_alone_the_board_dims_then_sleeps_and_the_waking_press_places_no_mark(board):
    choose(board, "gomoku")
    play(board, 0, 1)
    awake = board.lights[0]
    board.advance(2 * MINUTE - 1000)
    assert board.lights[0] == awake
    board.advance(2000)
    assert 0 < 2 * sum(board.lights[0]) < sum(awake)
    assert_lights_show_the_position(board)
    board.advance(8 * MINUTE)
    assert set(board.lights) == {OFF}
    board.hold(30)
    board.hold(31)
    assert watch(board, 1000) == [], "a cat does not wake it"
    board.release(30)
    board.release(31)
    board.advance(500)
    heard(board)
    board.tap(40)
    assert (board.lights[0], board.status.game.moves, heard(board)) == (awake, [0, 1], [])
    board.advance(300)
    board.tap(40)
    assert board.status.game.moves == [0, 1, 40]


def test_a_dimmed_board_can_still_be_seen_so_a_press_plays(board):
    board.advance(3 * MINUTE)
    board.tap(40)
    assert (board.status.game.moves, board.status.dimmed) == ([40], False)
