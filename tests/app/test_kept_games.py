"""The last 50 finished games."""

import errno
import io
import random
from pathlib import Path

import pytest

from ninefold.config import ASIDE_GAMES_FILE, GAMES_FILE, SAVE_FILE, UNDO
from ninefold.session import kept
from ninefold.session.save import decode, encode
from ninefold_sim.virtual.flash import Flash
from support.simulated import (
    CLASSIC_DRAW,
    CLASSIC_O_WINS,
    CLASSIC_X_WINS,
    choose,
    logged,
    play,
    play_on,
    set_to,
    start_afresh,
)

GOMOKU_X_WINS = (0, 9, 1, 10, 2, 11, 3, 12, 4)
# Written by the simulator at commit 1493d96: Gomoku, which is still on its table, then 52 classic
# games, of which the last is too.
RELEASED = Path(__file__).with_name("saves_2")
FIFTY = (RELEASED / GAMES_FILE).read_bytes()


def found_in(data):
    return list(kept.entries_in(io.BytesIO(data)))


def entries(board):
    path = board.folder / GAMES_FILE
    return found_in(path.read_bytes() if path.exists() else b"")


def finish(board, game, moves):
    choose(board, game)
    play(board, *moves)
    board.settle()


def restart(board):
    board.power_cycle()
    board.settle()


@pytest.fixture
def refused(monkeypatch):
    """The names of files that cannot be replaced, on any board made after this."""
    names, rename = set(), Flash.rename

    def rename_or_fail(flash, old, new):
        if new in names:
            raise OSError(errno.EIO, "EIO")
        rename(flash, old, new)

    monkeypatch.setattr(Flash, "rename", rename_or_fail)
    return names


def tables(board):
    return [kept.table_in(each) for each in entries(board)]


def games(board):
    return [tuple(table.game.moves) for table in tables(board)]


def play_games(board, count):
    """Each is told from the others by its seed, which this returns."""
    seeds = []
    for _ in range(count):
        seeds.append(board.status.table.seed)
        play(board, *CLASSIC_X_WINS)
        start_afresh(board)
    return seeds


def test_a_finished_game_is_kept_with_its_players_and_one_given_up_is_not(board):
    choose(board, "classic", 8, "computer")
    play_on(board)
    moves = board.status.game.moves
    choose(board, "classic", 2)
    start_afresh(board)
    board.settle()
    play(board, board.status.game.legal_moves()[0])
    start_afresh(board)
    (table,) = tables(board)
    assert (table.game.moves, table.rival, table.person, table.result) == (moves, 8, "O", "X")


def test_an_ending_that_is_undone_gives_way_to_the_next(board):
    choose(board, "classic")
    play(board, *CLASSIC_DRAW)
    start_afresh(board)
    play(board, *CLASSIC_X_WINS)
    board.tap(UNDO)
    play(board, *CLASSIC_O_WINS[-2:])
    board.power_cycle()
    board.settle()
    assert games(board) == [CLASSIC_DRAW, CLASSIC_O_WINS]


def test_only_the_last_50_stay(board):
    choose(board, "classic")
    seeds = play_games(board, 52)
    assert [table.seed for table in tables(board)] == seeds[2:]


def test_a_full_flash_drops_the_oldest(board):
    choose(board, "classic")
    board.chip.flash.fill(free_sectors=0)
    seeds = play_games(board, 14)
    left = [table.seed for table in tables(board)]
    assert 5 <= len(left) < 14
    assert left == seeds[-len(left) :]
    assert board.status.save_failed is None


def test_a_power_cut_at_any_moment_of_an_ending_loses_no_game_and_doubles_none(board):
    choose(board, "classic")
    count, finished = len(play_games(board, 12)), set()
    for ms in range(70, 400, 15):
        play(board, *CLASSIC_X_WINS[:-1])
        board.hold(6)
        board.advance(50)
        board.release(6)
        board.power_cycle(after_ms=ms - 50)
        board.settle()
        finished.add(bool(board.status.game.result))
        count += bool(board.status.game.result)
        assert games(board) == [CLASSIC_X_WINS] * count
        start_afresh(board)
    assert finished == {False, True}


def test_a_finished_game_keeps_its_place_whatever_is_changed_on_its_table(board):
    finish(board, "gomoku", GOMOKU_X_WINS)
    finish(board, "classic", CLASSIC_X_WINS)
    before = entries(board)
    choose(board, "gomoku", 3, "computer")
    restart(board)
    assert entries(board) == before
    assert games(board) == [GOMOKU_X_WINS, CLASSIC_X_WINS]


def test_a_game_that_is_undone_and_finished_again_is_the_newest(board):
    finish(board, "gomoku", GOMOKU_X_WINS)
    finish(board, "classic", CLASSIC_X_WINS)
    choose(board, "gomoku")
    board.advance(500)
    board.tap(UNDO)
    board.advance(500)
    play(board, GOMOKU_X_WINS[-1])
    board.settle()
    assert games(board) == [CLASSIC_X_WINS, GOMOKU_X_WINS]


def test_a_game_that_has_grown_too_old_does_not_come_back_from_its_table(board):
    finish(board, "gomoku", GOMOKU_X_WINS)
    (board.folder / GAMES_FILE).write_bytes(FIFTY)
    restart(board)
    set_to(board, guides=1)
    restart(board)
    assert (board.folder / GAMES_FILE).read_bytes() == FIFTY


def test_released_files_open_whole_and_gain_only_the_next_game(make_board, tmp_path):
    for name in (SAVE_FILE, GAMES_FILE):
        (tmp_path / name).write_bytes((RELEASED / name).read_bytes())
    board = make_board(tmp_path, seed=1)
    board.settle()
    assert games(board) == [CLASSIC_X_WINS, CLASSIC_O_WINS] * 25
    assert tuple(board.status.session.tables[2].game.moves) == GOMOKU_X_WINS
    start_afresh(board)
    finish(board, "classic", CLASSIC_DRAW)
    restart(board)
    assert entries(board)[:-1] == found_in(FIFTY)[1:]
    assert (games(board)[-1], logged(board)) == (CLASSIC_DRAW, "")


@pytest.mark.parametrize("already", [0, 1, 2])
def test_a_save_that_does_not_say_what_waits_has_its_games_kept_once(board, already):
    finish(board, "gomoku", GOMOKU_X_WINS)
    finish(board, "classic", CLASSIC_X_WINS)
    older = decode((board.folder / SAVE_FILE).read_bytes(), lambda: 0)
    older.waiting = None
    (board.folder / SAVE_FILE).write_bytes(encode(older))
    (board.folder / GAMES_FILE).write_bytes(b"".join(entries(board)[:already]))
    restart(board)
    assert games(board) == [GOMOKU_X_WINS, CLASSIC_X_WINS]


def test_games_that_end_while_saves_fail_are_kept_when_they_work_again(make_board):
    board = make_board()
    board.chip.flash.writable = False
    finish(board, "gomoku", GOMOKU_X_WINS)
    for moves in (CLASSIC_X_WINS, CLASSIC_DRAW):
        finish(board, "classic", moves)
        start_afresh(board)
    board.settle()
    assert games(board) == []
    board.chip.flash.writable = True
    board.advance(2500)  # with no press
    assert games(board) == [GOMOKU_X_WINS, CLASSIC_X_WINS, CLASSIC_DRAW]
    assert board.status.save_failed is None


@pytest.mark.parametrize("then", ["a press", "closing"])
def test_a_cleared_game_is_kept_when_saves_work_again_only_after_the_retries_have_ended(
    make_board, tmp_path, then
):
    board = make_board(tmp_path)
    board.chip.flash.writable = False
    finish(board, "classic", CLASSIC_X_WINS)
    start_afresh(board)
    board.advance(123_000)
    board.chip.flash.writable = True
    board.advance(2500)
    assert games(board) == []
    if then == "closing":
        board.close()
    else:
        board.tap(UNDO)
        board.advance(2500)
    assert games(board) == [CLASSIC_X_WINS]


def test_games_that_wait_on_their_tables_outlast_a_restart_in_order(make_board, refused):
    board = make_board()
    refused.add(GAMES_FILE)
    finish(board, "gomoku", GOMOKU_X_WINS)
    finish(board, "classic", CLASSIC_X_WINS)
    choose(board, "gomoku")
    restart(board)
    assert games(board) == []
    refused.clear()
    restart(board)
    assert games(board) == [GOMOKU_X_WINS, CLASSIC_X_WINS]


@pytest.mark.parametrize("name", ["holiday.mp4", "ninefold.uf2"])
def test_the_users_other_files_take_up_none_of_the_flash(make_board, tmp_path, name):
    (tmp_path / name).write_bytes(bytes(1_200_000))
    (tmp_path / GAMES_FILE).write_bytes(FIFTY)
    board = make_board(tmp_path, seed=1)
    finish(board, "classic", CLASSIC_DRAW)
    assert entries(board)[:-1] == found_in(FIFTY)[1:]


def test_a_full_disk_on_the_computer_costs_no_game(make_board, tmp_path, monkeypatch):
    write_bytes = Path.write_bytes

    def nearly_full(path, data):
        if len(data) > 1000:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    (tmp_path / GAMES_FILE).write_bytes(FIFTY)
    board = make_board(tmp_path, seed=1)
    with monkeypatch.context() as disk:
        disk.setattr(Path, "write_bytes", nearly_full)
        finish(board, "classic", CLASSIC_DRAW)
        assert "No space" in board.status.save_failed
    board.advance(2500)
    assert entries(board)[:-1] == found_in(FIFTY)[1:]


def test_any_flipped_bit_is_noticed_and_costs_at_most_the_game_that_it_lies_in():
    whole = found_in(FIFTY)[:6]
    data, at = b"".join(whole), 0
    for number, entry in enumerate(whole):
        others = whole[:number] + whole[number + 1 :]
        for bit in range(8 * len(entry)):
            damaged = bytearray(data)
            damaged[at + bit // 8] ^= 1 << bit % 8
            found = found_in(damaged)
            assert None in found
            assert list(filter(None, found)) == (whole if bit < 16 else others)
        at += len(entry)


def test_every_untouched_entry_survives_any_stretch_that_is_lost_or_overwritten():
    dice, whole = random.Random(20), found_in(FIFTY)
    for _ in range(300):
        start = dice.randrange(len(FIFTY) + 1)
        size = dice.choice([0, 1, 2, 5, 60, *range(245, 260), 700])
        junk = dice.choice([bytes(size), b"\xff" * size, dice.randbytes(size), b"NINE" * size])
        damaged = FIFTY[:start] + junk + FIFTY[start + dice.choice([0, 1, size, 9999]) :]
        found = found_in(damaged)
        assert list(filter(None, found)) == [entry for entry in whole if entry[2:] in damaged]
        assert (None in found) == (b"".join(filter(None, found)) != damaged)


@pytest.mark.parametrize(
    ("data", "survivors"),
    [
        (bytes([FIFTY[0] ^ 4]) + FIFTY[1:], slice(1, 50)),
        (FIFTY + bytes(200), slice(1, 50)),
        (FIFTY[:-3], slice(0, 49)),
    ],
    ids=["length", "zeros", "cut short"],
)
def test_a_damaged_file_is_set_aside_once_and_its_games_go_on(
    make_board, tmp_path, refused, data, survivors
):
    (tmp_path / GAMES_FILE).write_bytes(data)
    board = make_board(tmp_path, seed=1)
    refused.add(GAMES_FILE)
    finish(board, "classic", CLASSIC_DRAW)
    assert board.status.save_failed
    refused.clear()
    board.advance(2500)
    assert entries(board)[:-1] == found_in(FIFTY)[survivors]
    assert games(board)[-1] == CLASSIC_DRAW
    assert [path.read_bytes() for path in tmp_path.glob("*aside*")] == [data]
    assert board.status.set_aside == [ASIDE_GAMES_FILE.format(1)]


def test_a_damaged_file_that_cannot_be_set_aside_is_not_rewritten(make_board, tmp_path):
    (tmp_path / GAMES_FILE).write_bytes(FIFTY + b"?")
    board = make_board(tmp_path, seed=1)
    board.chip.flash.fill(free_sectors=0)
    finish(board, "classic", CLASSIC_DRAW)
    assert (tmp_path / GAMES_FILE).read_bytes() == FIFTY + b"?"
    assert "no space" in board.status.save_failed
