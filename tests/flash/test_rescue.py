"""The files that another MicroPython image left are carried over, whatever goes wrong."""

import itertools
import json
import random

import pytest
from littlefs import LittleFS, UserContext

from ninefold.config import CONFIG_FILE, SAVE_FILE
from ninefold_tools.commands import flash
from ninefold_tools.errors import UserError
from ninefold_tools.pico import board, manifest, old_filesystem, rescue, runtime
from ninefold_tools.pico.old_filesystem import Entry
from support.memory_board import MemoryBoard, Unplugged

FIRMWARE = {"main.py": b"pass\n"}
THEIRS = {"notes.txt": b"mine", "lib/data.bin": random.Random(1).randbytes(4200)}


def listed(files):
    return files | {manifest.NAME: manifest.render(manifest.entries(files))}


@pytest.fixture(autouse=True)
def small_firmware(monkeypatch):
    monkeypatch.setattr(rescue, "build", lambda *_: FIRMWARE)
    monkeypatch.setattr(flash, "build", lambda *_: FIRMWARE)
    monkeypatch.setattr(board, "PATIENCE", 120)


def copies():
    """The files of each folder that was made on the computer."""
    return [
        {p.relative_to(copy).as_posix(): p.read_bytes() for p in copy.rglob("*") if p.is_file()}
        for copy in rescue.home().glob("*/")
    ]


# On the emulated Pico


def partition(start, megabytes, files, without=None):
    blocks = ((megabytes << 20) - start) // 4096
    context = UserContext(blocks * 4096)
    volume = LittleFS(
        context, block_size=4096, block_count=blocks, read_size=32, prog_size=256, cache_size=1024
    )
    for path, content in files.items():
        volume.makedirs(path.rpartition("/")[0], exist_ok=True)
        with volume.open(path, "wb") as file:
            file.write(content)
    if without:
        volume.remove(without)
    return context.buffer


def leave(pico, start, *description, **options):
    """Put another image's filesystem in the flash, all but where the live one has written."""
    old = partition(start, *description, **options)
    chip = pico._chip.rp2040.flash  # it has 16 MB
    for at in range(0, len(old), 4096):
        if bytes(chip[start + at : start + at + 4096]) == b"\xff" * 4096:
            chip[start + at : start + at + 4096] = old[at : at + 4096]


@pytest.fixture
def flash_on(ninefold):
    serve = pytest.importorskip("ninefold_sim.emulator", reason="needs the `emulator` extra").serve

    def run(pico):
        with serve(pico) as port:
            result = ninefold("flash", "--yes", "--port", port)
        assert result.status == 0, result
        return result.out

    return run


@pytest.mark.parametrize(
    ("start", "megabytes"),
    [(0x12C000, 2), (0x100000, 16), (0x80000, 2)],
    ids=["Pico W", "clone", "below ours"],
)
def test_files_are_copied_and_put_back_once(new_pico, flash_on, start, megabytes):
    pico = new_pico()
    leave(pico, start, megabytes, THEIRS)
    out = flash_on(pico)
    assert pico.files() == listed(FIRMWARE) | THEIRS
    assert copies() == [THEIRS] and str(next(rescue.home().iterdir())) in out
    assert b"littlefs" not in bytes(pico.flash[start : start + 8192])


def test_the_plain_images_own_files_stay_where_they_are(new_pico, flash_on):
    pico = new_pico(THEIRS)
    pico.flash[0x100000:0x102000] = pico.flash[0xA0000:0xA2000]  # as when littlefs moves its root
    flash_on(pico)
    assert (pico.files(), copies()) == (listed(FIRMWARE) | THEIRS, [])


def test_a_file_that_newer_ones_have_landed_on_is_not_put_back(new_pico, flash_on):
    live = {"photo": b"new!" * 200}
    pico = new_pico(live)
    taken = bytes(pico.flash).index(live["photo"], 0xA0000)
    # Lengthen a filler until the old filesystem's last file falls on the block that is taken.
    for filler in range(384):
        old = {"safe": b"safe", "filler": bytes(4088 * filler), "hit": b"old!" * 200}
        if 0x80000 + partition(0x80000, 2, old, without="filler").index(old["hit"]) == taken:
            break
    leave(pico, 0x80000, 2, old, without="filler")
    assert "'hit' seems partly overwritten" in flash_on(pico)
    assert pico.files() == listed(FIRMWARE) | live | {"safe": b"safe"}


def test_what_cannot_be_mounted_is_kept_as_an_image(new_pico, flash_on):
    pico = new_pico()
    leave(pico, 0x1F0000, 2, {"lib/notes.txt": b"mine"})
    for at in range(0x1F2000, 0x200000, 4096):
        if pico.flash[at + 4] != 0xFF:
            pico.flash[at + 4] ^= 1  # the folder's checksums fail
    before = bytes(pico.flash[0x1F0000:])
    assert "too damaged to read" in flash_on(pico)
    assert (pico.files(), copies()) == (listed(FIRMWARE), [{rescue.IMAGE: before}])


def test_the_heap_of_the_official_image_is_the_one_on_record(new_pico):
    assert runtime.Runtime(*eval(new_pico().exec(runtime.QUERY))).heap == runtime.PLAIN_HEAP


# On a board in memory


class Old:
    """An old filesystem on a MemoryBoard. The first file that is put back lands on it."""

    def __init__(self, board, files):
        self.board, self.files, self.retired = board, files, False

    def entries(self):
        assert set(self.board.files) <= {*self.board.had, rescue.NOTE, "ninefold-flash.part"}
        folders = sorted(MemoryBoard(self.files).folders)
        return [
            Entry((), is_folder=True),
            *(Entry(tuple(path.split("/")), is_folder=True) for path in folders),
            *(Entry(tuple(path.split("/")), content=data) for path, data in self.files.items()),
        ]

    def retire(self):
        self.board._change()
        self.retired = True


@pytest.fixture
def used_board(monkeypatch):
    def make(old_files, live_files=()):
        board = MemoryBoard(live_files)
        board.had, old = set(board.files), Old(board, old_files)
        monkeypatch.setattr(old_filesystem, "find", lambda _: [] if old.retired else [old])
        return board

    return make


def test_a_rescue_cut_at_any_step_is_finished_by_the_next_run(used_board):
    for steps in itertools.count():
        board = used_board(THEIRS)
        board.unplug_after = steps
        try:
            rescue.rescue(board)
            break
        except Unplugged:
            board.unplug_after = None
        rescue.rescue(board)
        assert board.files == THEIRS
    assert steps > 10
    assert all(copy == THEIRS for copy in copies())


def test_a_later_run_brings_back_nothing_that_was_changed_or_deleted(used_board):
    board = used_board(THEIRS)
    assert rescue.rescue(board)
    board.files = {"notes.txt": b"edited"}
    assert not rescue.rescue(board)
    assert board.files == {"notes.txt": b"edited"}


def test_a_live_file_is_never_replaced(used_board, capsys):
    live = {SAVE_FILE: b"new", "lib": b"a file", "logs/a": b"new", "same": b"same"}
    old = {SAVE_FILE: b"old", "lib/b": b"old", "logs/a": b"old", "logs/b": b"b", "same": b"same"}
    board = used_board(old, live)
    rescue.rescue(board)
    assert (board.files, copies()) == (live | {"logs/b": b"b"}, [old])
    out = capsys.readouterr().out
    assert {path for path in old if f"{path!r} was not put back" in out} == {
        SAVE_FILE,
        "lib/b",
        "logs/a",
    }


def test_what_does_not_fit_is_named_and_stays_on_the_computer(used_board, capsys):
    old = {"song": bytes(3 << 20), SAVE_FILE: b"games"}
    board = used_board(old)
    rescue.rescue(board)
    assert (board.files, copies()) == ({SAVE_FILE: b"games"}, [old])
    assert "'song' was not put back: it does not fit" in capsys.readouterr().out


def test_an_old_firmware_stays_behind_and_an_old_boot_py_cannot_stop_the_game(used_board):
    config = {CONFIG_FILE: json.dumps({"led_pin": 22}).encode()}
    old = listed({"main.py": b"old", "ninefold/app.mpy": b"old"} | config)
    board = used_board(old | {"boot.py": b"import network"})
    rescue.rescue(board)
    assert set(board.files) == {CONFIG_FILE, manifest.NAME, "boot.py.bak"}


def test_any_name_stays_inside_the_folder_and_goes_back_as_it_was(used_board):
    names = ["..\\..\\up", "C:drive", "NUL.txt", "a?", "a*", "dot.", "\x1b[2J", "é" * 127]
    old = {name: name.encode() for name in names}
    board = used_board(old)
    rescue.rescue(board)
    [copy] = copies()
    assert board.files == old and sorted(copy.values()) == sorted(old.values())
    assert {".._.._up", "C_drive", "_NUL.txt", "a_", "_a_", "dot_", "_[2J"} < set(copy)


def test_without_a_copy_on_the_computer_nothing_is_written(used_board):
    rescue.home().touch()
    board = used_board(THEIRS)
    with pytest.raises(UserError, match="still on the Pico"):
        rescue.rescue(board)
    assert board.changes == 0


def test_a_rescue_that_another_computer_began_says_where_the_files_are(capsys):
    board = MemoryBoard({rescue.NOTE: b"2026-01-02-abc\n"})
    rescue.rescue(board)
    assert "folder 2026-01-02-abc" in capsys.readouterr().out
    assert board.files == {}
