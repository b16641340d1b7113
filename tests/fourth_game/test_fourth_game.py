"""A game that is added as one folder and one line works everywhere, with no word on the host.

Drop's moves are columns, and Square's are the cells of a board of another size.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ninefold_sim import sources

HERE = Path(__file__).parent
LISTING = "from .{0}.rules import {1}; GAMES += ({1},)\n"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python on a copy of the firmware that has the games, and returns what it printed."""
    root = tmp_path_factory.mktemp("fourth")
    package = shutil.copytree(sources.MAIN.parent, root / "firmware") / "ninefold"
    shutil.copytree(HERE / "games", package / "games", dirs_exist_ok=True)
    with (package / "games" / "__init__.py").open("a", encoding="utf-8") as file:
        file.writelines(LISTING.format(name, name.title()) for name in ("drop", "square"))
    environment = os.environ | {
        "PYTHONPATH": f"{package.parent}{os.pathsep}{HERE.parent}",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }

    def run(*arguments, typed="", status=0):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, input=typed, capture_output=True, text=True, env=environment, cwd=root
        )
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


@pytest.fixture
def ninefold(python):
    return lambda line, **more: python("-m", "ninefold_tools", *line.split(), **more)


def test_it_is_played_on_the_board_through_the_window_then_printed_and_reviewed(python, ninefold):
    python(HERE / "at_the_window.py")
    assert '[Result "X"]\n\n1. 1 4 2. 2 4 3. 1 4 4. 2\n' in ninefold("games --saves saves")
    assert "X won at move 4" in ninefold("review --saves saves --plot drop.png")


def test_the_console_takes_moves_that_are_not_cells_by_their_numbers(ninefold):
    printed = ninefold("console --game drop --level 1", typed="5\n1\nhint\n2\n1\n2\n")
    assert "The rules do not allow move 5 now, only one of 1, 2, 3, 4." in printed
    assert "Hint: move 4." in printed
    assert ". . . .\n. . . O\nX X . O\nX X . O\n" in printed
    assert "You win!" in printed


def test_the_console_takes_squares_on_a_board_of_any_size(ninefold):
    printed = ninefold("console", typed="5\n1\n\ne1\na1\nb1\na2\nb2\n")
    assert "  5  Square" in printed and "Four marks in a block" in printed
    assert "columns go from a to d" in printed
    assert "The computer played d4." in printed
    assert " 2 [X][X] .  .\n" in printed
    assert "You win!" in printed


def test_bench_times_it(ninefold):
    rows = [line.split()[:2] for line in ninefold("bench --game drop --level 1").splitlines()]
    assert all(["drop", stage] in rows for stage in ("opening", "middle", "late"))


def test_match_plays_it(ninefold):
    assert "Drop, level 2 against random" in ninefold(
        "match 2 random --game drop --games 2 --jobs 1"
    )


def test_match_says_that_openspiel_does_not(ninefold):
    pytest.importorskip("pyspiel")
    said = ninefold("match 1 mcts:10 --game drop --games 2 --jobs 1", status=1)
    assert "ninefold: OpenSpiel does not play Drop" in said
