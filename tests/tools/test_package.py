"""The wheel works away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from ninefold_tools import cli

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def python(installed, *arguments, typed=""):
    # Without `site`, the editable install of the checkout stays out of reach.
    libraries = [folder for folder in sys.path if folder.endswith("-packages")]
    path = os.pathsep.join([str(installed), *libraries])
    return subprocess.run(
        [sys.executable, "-S", *arguments],
        cwd=installed.parent,
        env={**os.environ, "PYTHONPATH": path},
        input=typed,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def test_it_adds_only_import_names_of_ours(installed):
    names = {path.name for path in installed.iterdir() if path.suffix != ".dist-info"}
    assert "ninefold" in names
    assert all(name.partition("_")[0] == "ninefold" for name in names)


def test_it_builds_the_same_firmware_as_the_checkout(installed, built, tmp_path):
    python(installed, "-m", "ninefold_tools", "build", str(tmp_path))
    assert {name: (tmp_path / name).read_bytes() for name in built} == built


def test_it_runs_the_simulator(installed):
    script = """
from ninefold_sim import sources
from ninefold_sim.board import Board

with Board() as board:
    board.advance(1500)
    board.tap(40)
    board.settle()
    print(len(board.status.game.moves), sources.MAIN.parent.name)
"""
    assert python(installed, "-c", script).split() == ["2", "ninefold_firmware"]


@pytest.mark.parametrize("game", ["ultimate", "classic", "gomoku"])
def test_its_kernels_play_whole_games_as_the_checkouts_do(installed, capsys, game):
    arguments = ["match", "4", "2", "--game", game, "--games", "2", "--jobs", "1"]
    assert cli.main(arguments) == 0
    assert python(installed, "-m", "ninefold_tools", *arguments) == capsys.readouterr().out


def test_it_plays_in_the_console(installed):
    arguments = ["-m", "ninefold_tools", "console", "--game", "classic", "--two-players"]
    assert "X wins" in python(installed, *arguments, typed="1\n4\n2\n5\n3\nn\n")


def test_it_builds_the_same_page_as_the_checkout(installed, page_files, tmp_path):
    python(installed, "-m", "ninefold_tools", "web", "--out", str(tmp_path))
    assert {path: (tmp_path / path).read_bytes() for path in page_files} == page_files
