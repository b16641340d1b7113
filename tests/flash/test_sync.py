import io
import itertools

import pytest

from ninefold.config import ASIDE_FILE, GAMES_FILE, LOG_FILE, SAVE_FILE
from ninefold_tools.errors import UserError
from ninefold_tools.pico import manifest
from ninefold_tools.pico.sync import Install
from support.memory_board import MemoryBoard, Unplugged

OLD = {
    "main.py": b"old main",
    "same.mpy": b"same",
    "gone.mpy": b"gone",
    "ninefold/app.mpy": b"old app",
    "ninefold/was_module.mpy": b"module",
    "ninefold/was_package/__init__.mpy": b"package",
}
NEW = {
    "main.py": b"new main",
    "same.mpy": b"same",
    "added.mpy": b"added",
    "ninefold/app.mpy": b"new app",
    "ninefold/was_module/__init__.mpy": b"now a package",
    "ninefold/was_package.mpy": b"now a module",
}
THEIRS = {
    **dict.fromkeys([SAVE_FILE, GAMES_FILE, LOG_FILE, ASIDE_FILE.format(1)], b"the firmware's"),
    **dict.fromkeys(["boot.py", "lib/x.mpy", "ninefold/a"], b"the owner's"),
}


def listed(files):
    return {**files, manifest.NAME: manifest.render(manifest.entries(files))}


def install(board, files):
    job = Install(board, files)
    job.run(lambda count: None)
    return job


def test_an_update_copies_what_changed_removes_what_is_stale_and_keeps_the_rest():
    board = MemoryBoard(listed(OLD) | THEIRS)
    job = install(board, NEW)
    assert set(job.copy) == set(NEW) - {"same.mpy"}
    assert job.backups == {}
    assert board.files == listed(NEW) | THEIRS
    assert board.folders == {"lib", "ninefold", "ninefold/was_module"}


def test_an_up_to_date_board_is_not_written_to():
    board = MemoryBoard(listed(NEW))
    install(board, NEW)
    assert board.changes == 0


def test_progress_adds_up_to_the_bytes_that_were_announced():
    job, steps = Install(MemoryBoard(listed(OLD)), NEW), []
    job.run(steps.append)
    assert sum(steps) == job.bytes_to_copy == 45


@pytest.mark.parametrize("target", [NEW, NEW | {"main.py": OLD["main.py"]}])
@pytest.mark.parametrize("mend_with", ["the same version", "the old version"])
def test_a_flash_cut_at_any_step_never_runs_a_mixture_and_is_mended_by_another(target, mend_with):
    mended = target if mend_with == "the same version" else OLD
    for steps in itertools.count():
        board = MemoryBoard(listed(OLD) | THEIRS)
        board.unplug_after = steps
        try:
            install(board, target)
            break
        except Unplugged:
            board.unplug_after = None
        if "main.py" in board.files:
            assert {p: board.files[p] for p in {*OLD, *NEW} & {*board.files}} in (OLD, target)
        assert install(board, mended).backups == {}
        assert board.files == listed(mended) | THEIRS
        assert board.folders == MemoryBoard(mended | THEIRS).folders
    assert steps > 20


def test_a_damaged_module_is_replaced_without_a_question():
    board = MemoryBoard(listed(NEW) | {"ninefold/app.mpy": b"rot"})
    assert install(board, NEW).backups == {}
    assert board.files == listed(NEW)


def test_a_copy_that_arrives_damaged_never_takes_its_name():
    class BadCable(MemoryBoard):
        def write(self, path, content, on_progress):
            super().write(path, content.replace(b"new app", b"new apq"), on_progress)

    board = BadCable(listed(OLD))
    with pytest.raises(UserError, match=r"ninefold/app\.mpy was damaged"):
        install(board, NEW)
    assert board.files["ninefold/app.mpy"] == b"old app"


@pytest.mark.parametrize(
    ("theirs", "kept_as"),
    [
        ("main.py", "main.py.bak"),
        ("same.mpy", "same.mpy.bak"),
        ("same.py", "same.py.bak"),  # an import would take any of these before our module
        ("same/__init__.py", "same.bak/__init__.py"),
        ("ninefold/app.py", "ninefold/app.py.bak"),
        ("ninefold/app/notes.txt", "ninefold/app.bak/notes.txt"),
        ("ninefold", "ninefold.bak"),
    ],
)
def test_someone_elses_file_in_the_way_is_kept_under_another_name(theirs, kept_as):
    board = MemoryBoard({theirs: b"mine"})
    install(board, NEW)
    assert board.files == listed(NEW) | {kept_as: b"mine"}


def test_an_edited_main_is_its_owners_and_an_earlier_backup_survives():
    board = MemoryBoard(listed(OLD) | {"main.py": b"edited", "main.py.bak": b"earlier"})
    install(board, NEW)
    assert board.files == listed(NEW) | {"main.py.bak": b"earlier", "main.py.bak2": b"edited"}


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_flash_leaves_a_foreign_main_alone_unless_told_yes(
    refusal, memory_board, monkeypatch, answer
):
    memory_board.files["main.py"] = b"blink"
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert "--yes" in refusal("flash")
    assert memory_board.files == {"main.py": b"blink"}


@pytest.mark.parametrize(("answer", "flags"), [("Y\n", []), (" yes\r\n", []), ("", ["--yes"])])
def test_flash_keeps_a_foreign_main_when_told_yes(
    ninefold, memory_board, built, monkeypatch, answer, flags
):
    memory_board.files["main.py"] = b"blink"
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert "Kept main.py as main.py.bak" in ninefold("flash", *flags).out
    assert memory_board.files == built | {"main.py.bak": b"blink"}


def test_ctrl_c_during_a_flash_says_how_to_finish(ninefold, memory_board):
    def interrupted(*_):
        raise KeyboardInterrupt

    memory_board.make_folder = interrupted
    status, _, err = ninefold("flash")
    assert (status, err.strip()) == (130, "Interrupted. Run the command again to finish.")


def test_a_full_flash_is_refused_before_anything_changes(refusal, memory_board):
    memory_board.free = 20 * 1024
    assert "flash is full: 20 KB free" in refusal("flash")
    assert memory_board.changes == 0
