import copy
import json
import struct
import zlib
from array import array
from pathlib import Path

import pytest

from ninefold.config import ASIDE_FILE, MENU, SAVE_FILE, UNDO
from ninefold.session import session
from ninefold.session.save import decode, encode
from ninefold.session.table import AUTO
from support.scans import gaps
from support.simulated import (
    CLASSIC_X_WINS,
    GOMOKU_CROWDED,
    choose,
    grid,
    logged,
    play,
    set_to,
)

# A save of version 1. Every later version must go on reading it.
SAMPLE_1 = b"".join(
    [
        b"NINE\x01" b"\x02\x01\x00\x03",
        b"\x08ultimate" b"\x05\x00\x00" b"\x40\xe2\x01\x00",
        bytes(30) + b"\x02\x00\x2c\x01\x01\x00" + bytes(18) + b"\x02\x28\x1e",
        b"\x07classic" b"\x00\x01\x00" b"\x07\x00\x00\x00",
        bytes(54) + b"\x05\x00\x03\x01\x04\x02",
        b"\x06gomoku" b"\x08\x02\x01" b"\xff\xff\xff\x00",
        bytes(54) + b"\x01\x28",
        b"\xfc\xcf\x06\xfd",
    ]
)  # fmt: skip
# Written by the simulator of the first release, with what that release read from each.
RELEASED = Path(__file__).with_name("saves_1")
CONTENTS = json.loads((RELEASED / "contents.json").read_text(encoding="utf-8"))

# A save of version 2, likewise.
SAMPLE = b"".join(
    [
        b"NINE\x02" b"C\x04\x02\x01\x00\x02",
        b"G\x08ultimate" b"I\x06\x40\xe2\x01\x00\x07\x00" b"S\x05\x09\x00\x00\xff\x01",
        b"R\x02\x00\x01" b"A\x03\x24\x04\x05" b"M\x02\x28\x1e" b"P\x02\x2c\x01",
        b"T\x08\x00\x02" b"\x02\x00\x2c\x01\x01\x00",
        b"G\x07classic" b"I\x06\x07\x00\x00\x00\x01\x00" b"S\x05\x03\x01\x01\x00\x01",
        b"A\x03\x00\x10\x00" b"M\x05\x00\x03\x01\x04\x02" b"P\x02\x00\x00" b"T\x02\x00\x00",
        b"G\x06gomoku" b"I\x06\xff\xff\xff\x00\xff\xff" b"S\x05\x08\x02\x01\xff\x01",
        b"A\x03\x00\x10\x00" b"M\x01\x28" b"P\x02\x00\x00" b"T\x02\x00\x00",
        b"\x47\xf9\x83\x18",
    ]
)  # fmt: skip


def sealed(body):
    return body + struct.pack("<I", zlib.crc32(body))


# As it is written today, with an L in place of the P that holds any progress.
REWRITTEN = sealed(
    SAMPLE[:-4].replace(b"P\x02\x2c\x01", b"L\x04\x18\x12\x00\x00").replace(b"P\x02\x00\x00", b"")
)


def altered(offset, value, data=SAMPLE):
    return sealed(data[:offset] + bytes([value]) + data[offset + 1 : -4])


def read(data):
    return decode(data, lambda: 0)


def test_the_sample_of_version_1_opens_whole():
    saved = read(SAMPLE_1)
    assert (saved.table.game.name, saved.muted, saved.brightness) == ("gomoku", True, 0)
    assert [
        (each.opponent, each.opener, each.person, each.seed, each.score, each.game.moves)
        for each in saved.tables
    ] == [
        (5, 0, "X", 123456, (2, 300, 1), [40, 30]),
        (0, 1, "X", 7, (1, 0, 0), list(CLASSIC_X_WINS)),
        (8, 2, "O", 0xFFFFFF, (0, 0, 0), [40]),
    ]


@pytest.mark.parametrize(("name", "contents"), CONTENTS.items())
def test_a_save_of_the_first_release_opens_whole_and_survives_being_rewritten(
    make_board, tmp_path, name, contents
):
    def contents_of(saved):
        tables = [
            {name: getattr(table, name) for name in ("opponent", "opener", "person", "seed")}
            | {"tallies": list(table.tallies[:27]), "moves": table.game.moves}
            | {"score": list(table.score)}
            for table in saved.tables
        ]
        settings = {"muted": saved.muted, "brightness": saved.brightness}
        return {"game": saved.table.game.name, **settings, "tables": tables}

    if name == "dead-gomoku":  # which was still being played
        contents = copy.deepcopy(contents)
        contents["tables"][2]["score"][2] += 1
    (tmp_path / SAVE_FILE).write_bytes((RELEASED / f"{name}.bin").read_bytes())
    board = make_board(tmp_path)
    assert contents_of(board.status.session) == contents
    set_to(board, guides=1)
    board.settle()
    board.power_cycle()
    assert (tmp_path / SAVE_FILE).read_bytes()[4] == 2
    assert (contents_of(board.status.session), logged(board)) == (contents, "")


def test_undo_in_a_game_saved_past_its_death_goes_back_to_where_it_lived():
    table = read((RELEASED / "dead-gomoku.bin").read_bytes()).table
    assert table.undo()
    assert (table.result, tuple(table.game.moves)) == (None, GOMOKU_CROWDED)


def test_the_sample_of_version_2_reads_and_writes_back_the_same():
    saved = read(SAMPLE)
    ultimate, classic, gomoku = saved.tables
    assert (saved.table, saved.muted, saved.brightness, saved.guides) == (gomoku, True, 0, 2)
    assert (ultimate.opponent, ultimate.score, ultimate.game.moves) == (AUTO, (2, 300, 1), [40, 30])
    assert (ultimate.auto.strength, ultimate.seed) == (36, 123456)
    assert ultimate.progress.numbers == (24, 18, 0)
    assert (ultimate.option_on, ultimate.game.most_boards) == (False, True)
    assert (classic.opponent, classic.rival, classic.person, classic.result) == (3, 0, "O", "X")
    assert encode(saved) == REWRITTEN


def test_fields_of_a_later_version_are_passed_over_and_kept():
    later = sealed(REWRITTEN[:11] + b"x\x01a" + REWRITTEN[11:-4] + b"y\x03abc")
    assert read(later).table.game.moves == [40]
    assert encode(read(later)) == later


def test_the_fullest_save_stays_within_512_bytes():
    saved = read(SAMPLE)
    for table in saved.tables:
        table.game.moves[:] = range(len(table.game.cells))
        table.progress.solved = int(table.game.has_puzzles)
        table.tallies[:] = array("H", [1] * len(table.tallies))
        table.option_on = bool(table.game.option)
    saved.table.openings = 255
    saved.waiting = [0, 1, 2]
    assert 480 < len(encode(saved)) <= 512


@pytest.mark.parametrize("sample", [SAMPLE_1, SAMPLE], ids=["1", "2"])
def test_any_flipped_bit_and_any_truncation_is_noticed(sample):
    for offset, byte in enumerate(sample):
        flips = [sample[:offset] + bytes([byte ^ 1 << n]) + sample[offset + 1 :] for n in range(8)]
        for damaged in (sample[:offset], *flips):
            with pytest.raises(ValueError):
                read(damaged)


@pytest.mark.parametrize("sample", [SAMPLE_1, SAMPLE], ids=["1", "2"])
def test_nonsense_under_a_true_checksum_is_refused_or_read_as_a_sound_session(sample):
    places = range(len(sample) - 4)
    variants = [altered(at, value, sample) for at in places for value in (0, 2, 9, 255)]
    for data in variants + [sealed(sample[:length]) for length in places]:
        try:
            rewritten = encode(read(data))
        except ValueError:
            continue
        assert encode(read(rewritten)) == rewritten


def test_a_save_that_holds_a_game_twice_is_refused():
    with pytest.raises(ValueError, match="a game twice"):
        read(sealed(SAMPLE[:-4] + b"G\x06gomoku" + b"M\x01\x29"))


def test_a_game_that_the_save_lacks_starts_fresh(monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(session, "GAMES", session.GAMES[1:])
        data = encode(session.Session(lambda: 0))
    saved = read(data)
    assert (saved.table.game.name, len(saved.tables)) == ("classic", 3)


def test_positions_opponents_scores_and_settings_survive_a_power_cut(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    choose(board, "ultimate", 2)
    set_to(board, sound=0, brightness=0, guides=2)
    play(board, 40)
    before, lights = encode(board.status.session), grid(board)
    board.power_cycle()
    assert (encode(board.status.session), grid(board)) == (before, lights)
    board.tap(UNDO)
    assert board.status.game.moves == []


def test_a_move_is_saved_after_it_is_shown_and_the_computer_resumes_its_turn(board):
    choose(board, "ultimate", 4)
    board.advance(500)
    writes, written = board.chip.flash.writes, []
    board.on_frame = lambda frame: written.append(board.chip.flash.writes - writes)
    board.hold(40)
    while "O" not in "".join(grid(board)):  # the guides of the computer's turn
        board.advance(1)
    assert written[-1] == 0
    board.release(40)
    board.advance(250)
    board.power_cycle()
    assert board.status.game.moves == [40]
    board.settle()
    assert len(board.status.game.moves) == 2


@pytest.mark.parametrize("overlap", [False, True])
def test_a_power_cut_loses_at_most_the_last_move_however_fast_they_come(make_board, overlap):
    for cut_at in range(0, 700, 35):
        board = make_board()
        choose(board, "gomoku")
        board.settle()
        for ms in range(0, cut_at, 5):
            key, into = divmod(ms, 130)
            board.hold(key)
            if into == (20 if overlap else 0):
                board.release(max(key - 1, 0) if key else 80)
            board.advance(5)
        made = board.status.game.moves  # the list itself, which grows until the cut
        board.power_cycle(after_ms=5)
        assert board.status.game.moves in (made, made[:-1])
    assert len(made) >= 4


def test_erases_come_early_in_a_turn_and_no_gap_between_scans_passes_60_ms(board):
    choose(board, "gomoku")
    board.settle()
    erases, scans = board.chip.flash.littlefs.erases, board.chip.matrix.scans
    count = 0
    for move in GOMOKU_CROWDED:
        erases.clear()
        began = board.now
        board.tap(move)
        board.advance(600)
        shown = began + 75
        assert all(erase.end <= shown + 250 for erase in erases)
        assert gaps(scans, began, longer_than=60) == []
        count += len(erases)
    assert count > 10


def test_the_slowest_erases_do_not_trip_the_watchdog(board):
    choose(board, "classic")
    board.settle()
    flash = board.chip.flash.littlefs
    flash.erase_ms = 400
    for _ in range(12):  # enough for the kept games to need a sector of their own
        play(board, *CLASSIC_X_WINS)
        board.advance(5000)
        play(board, 4)
        board.advance(400)
    assert (board.chip.watchdog_resets, sum(board.status.table.score)) == (0, 12)
    assert sum(erase.end - erase.start > 399 for erase in flash.erases) > 12


def test_a_finished_game_resumes_at_its_score_and_counts_once(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    board.advance(500)
    for _ in range(2):
        board.power_cycle()
        board.advance(500)
    assert (board.status.name, board.status.table.score) == ("score", (1, 0, 0))


def test_presses_that_change_nothing_write_nothing(board):
    play(board, 40)
    writes = board.chip.flash.writes
    for key in (40, MENU, MENU):
        board.tap(key)
        board.advance(1000)
    assert board.chip.flash.writes == writes


def test_closing_the_simulator_keeps_the_last_move_in_a_folder_that_it_makes(make_board, tmp_path):
    with make_board(tmp_path / "new" / "folder") as board:
        board.tap(40)
    assert make_board(tmp_path / "new" / "folder").status.game.moves == [40]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a save"),
        (SAMPLE[:-1], "checksum"),
        (altered(4, 3), "newer version"),
        (altered(13, ord("U")), "a game that this version lacks"),
        (altered(31, 10), "impossible value"),
        (altered(48, 40), "that cell is taken"),
    ],
    ids=["empty", "short", "newer", "unknown game", "opponent 10", "illegal move"],
)
def test_an_unusable_save_is_set_aside_and_the_board_starts(make_board, tmp_path, data, reason):
    (tmp_path / SAVE_FILE).write_bytes(data)
    (tmp_path / ASIDE_FILE.format(1)).write_bytes(b"an earlier one")
    board = make_board(tmp_path)
    play(board, 40)
    board.power_cycle()
    assert len(board.status.game.moves) == 2
    assert (tmp_path / ASIDE_FILE.format(1)).read_bytes() == b"an earlier one"
    assert (tmp_path / ASIDE_FILE.format(2)).read_bytes() == data
    assert reason in logged(board)


def test_a_save_that_cannot_be_set_aside_is_not_overwritten(make_board, monkeypatch):
    board = make_board()
    rename = board.chip.flash.rename

    def refuse_to_set_aside(old, new):
        if old == SAVE_FILE:
            raise OSError(5, "EIO")
        rename(old, new)

    (board.folder / SAVE_FILE).write_bytes(altered(4, 3))
    monkeypatch.setattr(board.chip.flash, "rename", refuse_to_set_aside)
    board.power_cycle()
    play(board, 40)
    assert len(board.status.game.moves) == 2
    assert (board.folder / SAVE_FILE).read_bytes() == altered(4, 3)
    assert logged(board).count("could not be saved") == 1


def test_with_a_full_flash_play_goes_on_and_saving_resumes_when_there_is_room(board):
    choose(board, "gomoku")
    board.chip.flash.writable = False
    play(board, 0, 1, 2)
    board.advance(500)
    assert "no space" in board.status.save_failed
    board.chip.flash.writable = True
    play(board, 3)
    assert board.status.save_failed is None
    board.advance(500)
    board.power_cycle()
    assert board.status.game.moves == [0, 1, 2, 3]


@pytest.fixture
def on_littlefs(micropython):
    script = Path(__file__).with_name("unix") / "littlefs_saves.py"
    return lambda trial: json.loads(micropython(str(script), trial))


def test_a_power_cut_at_any_byte_of_a_write_leaves_the_old_save_or_the_new(on_littlefs):
    found = on_littlefs("cuts")
    print(found)
    assert found["other"] == 0
    assert min(found["old"], found["new"], found["erases"]) > 0


def test_a_power_cut_while_setting_a_save_aside_never_loses_it(on_littlefs):
    found = on_littlefs("aside")
    assert found["lost"] == 0
    assert found["kept"] > 0


def test_power_cuts_all_through_an_ending_leave_the_two_files_agreeing(on_littlefs):
    found = on_littlefs("ending")
    print(found)
    assert found["other"] == 0
    assert min(found["old"], found["new"]) > 0


def test_a_crowded_littlefs_keeps_the_newest_games_that_fit(on_littlefs):
    found = on_littlefs("crowded")
    assert (found["failure"], found["the newest"]) == (None, True)
    assert 3000 < found["bytes"] <= 4096


def test_keeping_a_game_needs_no_large_piece_of_heap(on_littlefs):
    assert on_littlefs("fragmented") is True


def test_on_a_full_or_failing_littlefs_the_old_save_stays_and_nothing_raises(on_littlefs):
    assert on_littlefs("failing") == {"failing": "old", "mended": "new", "full": "readable"}


def test_wear_is_spread_so_that_the_flash_outlasts_a_million_moves(on_littlefs):
    wear = on_littlefs("wear")
    print(wear)
    assert wear["most erases of a block"] / wear["saves"] * 1_000_000 < 100_000
