import hashlib
import json
import shutil
import sys
from pathlib import Path

import pytest

from ninefold.config import CONFIG_FILE
from ninefold_sim import sources
from ninefold_tools.errors import UserError
from ninefold_tools.pico import build_folder, manifest, runtime
from ninefold_tools.pico.build import build, compile_module

VIPER = "@micropython.viper\ndef double(x: int) -> int:\n    return x + x\n"


def contents(root):
    paths = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def test_everything_but_main_is_compiled_and_the_libraries_are_at_the_root(built):
    def found(pattern):
        return {path.relative_to(sources.PACKAGE.parent) for path in sources.PACKAGE.rglob(pattern)}

    modules = found("*.py") - found("kernels/*.py")
    data = found("*.txt") | found("*-thumb.bin") | found("*-tables.bin")
    assert set(built) == {
        *(path.as_posix() for path in data),
        *(module.with_suffix(".mpy").as_posix() for module in modules),
        *("board.mpy", "digitalio.mpy", "neopixel_write.mpy"),
        *("neopixel.mpy", "adafruit_pixelbuf.mpy", "main.py", manifest.NAME),
    }


def test_data_files_ship_as_they_are(monkeypatch, tmp_path):
    puzzles = tmp_path / "ninefold" / "puzzles"
    puzzles.mkdir(parents=True)
    (puzzles / "new.txt").write_bytes(b"# easy\r\n1 40 36\n")
    monkeypatch.setattr(sources, "PACKAGE", puzzles.parent)
    assert build()["ninefold/puzzles/new.txt"] == b"# easy\n1 40 36\n"


def test_the_list_is_in_the_format_of_sha256sum(built):
    assert built[manifest.NAME].decode().splitlines() == [
        f"{hashlib.sha256(built[path]).hexdigest()}  {path}"
        for path in sorted(set(built) - {manifest.NAME})
    ]


def test_a_checkout_elsewhere_with_crlf_builds_the_same_bytes(monkeypatch, tmp_path):
    here = build()
    root = tmp_path / "Zoë's projects"
    shutil.copytree(sources.PACKAGE, root / "ninefold")
    shutil.copytree(sources.SHIMS, root / "shims")
    shutil.copy(sources.MAIN, root)
    for path in root.rglob("*.py"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")
    for name, place in {"PACKAGE": "ninefold", "SHIMS": "shims", "MAIN": "main.py"}.items():
        monkeypatch.setattr(sources, name, root / place)
    assert build() == here
    assert not any(b"site-packages" in content for content in here.values())


@pytest.mark.parametrize(("number", "name"), runtime.ARCHITECTURES.items())
def test_viper_is_compiled_in_the_format_that_flash_checks_for(tmp_path, number, name):
    (tmp_path / "a.py").write_text(VIPER)
    _, version, features, *_ = compile_module(tmp_path / "a.py", "a.py", name)
    assert (version, features & 3) == runtime.MPY_FORMAT
    assert features >> 2 == number


def test_without_mpy_cross_only_building_fails(refusal, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert "needs mpy-cross" in refusal("build", tmp_path)


def test_a_syntax_error_names_its_module_and_line(tmp_path):
    (tmp_path / "a.py").write_text("x = 1\ndef (\n")
    with pytest.raises(UserError, match=r"(?s)ninefold/a\.py.*line [23]"):
        compile_module(tmp_path / "a.py", "ninefold/a.py")


def test_a_config_goes_in_and_its_removal_is_announced(ninefold, tmp_path):
    config, out = tmp_path / "board.toml", tmp_path / "deep" / "out"
    config.write_text("led_pin = 22")
    assert ninefold("build", out, "--config", config).status == 0
    assert json.loads((out / CONFIG_FILE).read_bytes()) == {"led_pin": 22}
    assert f"Removed {CONFIG_FILE}" in ninefold("build", out).out
    assert not (out / CONFIG_FILE).exists()


def test_a_rebuild_removes_our_stale_files_and_nobody_elses(tmp_path):
    build_folder.write({"main.py": b"1", "a/b/old.mpy": b"2", "edited.mpy": b"3"}, tmp_path)
    (tmp_path / "edited.mpy").write_bytes(b"mine now")
    (tmp_path / "notes.txt").write_bytes(b"mine")
    build_folder.write({"main.py": b"4"}, tmp_path)
    found = contents(tmp_path)
    del found[manifest.NAME]
    assert found == {"main.py": b"4", "edited.mpy": b"mine now", "notes.txt": b"mine"}
    assert not (tmp_path / "a").exists()


@pytest.mark.parametrize("path", ["main.py", "main.py/notes.txt", "ninefold", manifest.NAME])
def test_a_users_file_in_the_way_is_named_and_nothing_is_written(refusal, tmp_path, path):
    (tmp_path / path).parent.mkdir(exist_ok=True)
    (tmp_path / path).write_bytes(b"mine")
    assert str(tmp_path / Path(path).parts[0]) in refusal("build", tmp_path)
    assert contents(tmp_path) == {path: b"mine"}


def test_a_file_is_refused_as_the_folder(refusal, tmp_path):
    (tmp_path / "file").write_text("mine")
    assert "is a file, not a folder" in refusal("build", tmp_path / "file")


def test_a_list_cannot_claim_a_file_outside_the_folder(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "precious").write_bytes(b"x")
    claims = {"../precious": b"x", str(tmp_path / "precious"): b"x"}
    claims["main.py"] = b""
    (tmp_path / "out" / manifest.NAME).write_bytes(manifest.render(manifest.entries(claims)))
    build_folder.write({"main.py": b""}, tmp_path / "out")
    assert (tmp_path / "precious").exists()
