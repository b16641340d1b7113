import io
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from ninefold.bots import analysed
from ninefold.games import Classic, Gomoku
from ninefold_sim.text import read, read_file
from ninefold_sim.text.review import review
from ninefold_tools.cli import main
from support.games import played

DOCS = Path(__file__).parents[2] / "docs"
# O answers the centre with an edge, which loses. X then wins by force.
EDGE = '[Game "classic"]\n[X "Ann"]\n[O "Bob"]\n1. 5 2 2. 1 9 3. 7 3 4. 4\n'


@pytest.fixture
def command(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "game.txt"
        path.write_text(text, encoding="utf-8")
        status = main(["review", str(path), *map(str, options)])
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_it_finds_the_move_that_lost():
    heard = []
    seen = review(played(Classic, [4, 1, 0, 8, 6, 2, 3]), heard.append)
    assert seen.chances == [0.5, 0.5] + [1.0] * 6
    assert [move.verdict for move in seen.moves] == ["", "blunder", "", "", "", "", ""]
    assert (seen.turning_point.ply, seen.turning_point.side) == (1, "O")
    assert seen.turning_point.best in (0, 2, 6, 8)
    assert heard == sorted(heard) and heard[-1] == 1


def test_the_turning_point_is_the_losers_move_even_if_the_winner_erred_as_badly():
    seen = review(played(Classic, [4, 1, 7, 0, 2, 3, 6]))
    assert {move.side for move in seen.moves if move.verdict} == {"X", "O"}
    assert seen.turning_point.side == "O"


def test_an_open_three_that_is_left_alone_is_a_blunder():
    seen = review(played(Gomoku, [40, 31, 41, 32, 39, 0, 42, 43, 38]))
    assert seen.moves[5].after == 0
    assert seen.turning_point.side == "O"
    assert seen.turning_point.ply <= 5


def test_it_prints_each_move_and_the_position_at_the_turning_point(command):
    printed = command(EDGE)
    assert "Classic tic-tac-toe: X (Ann) against O (Bob)\nX won at move 4." in printed
    rows = [line.split() for line in printed.splitlines() if line[:4].strip().isdigit()]
    assert [row[:4] for row in rows[:3]] == [
        ["1", "X", "5", "50%"],
        ["1", "O", "2", "0%"],
        ["2", "X", "1", "100%"],
    ]
    assert (len(rows), rows[1][4]) == (7, "blunder:")
    assert "O (Bob): 0 mistakes, 1 blunder" in printed
    assert f"<{rows[1][5]}>" in printed and "| 4 |(X)| 6 |" in printed
    assert "The turning point is O's move 1. O played 2, and fell from 50% to 0%." in printed
    assert re.search(r"\n +This lets X play . and then ., making two threats at once.\n", printed)


def test_a_perfect_game_has_no_turning_point(command, tmp_path):
    assert "no turning point" in command("5 1 9 3 2 8 7 4 6", "--plot", tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_of_many_games_it_takes_the_last_and_says_how_to_pick_another(command):
    text = EDGE + '[Game "ultimate"]\n55\n'
    assert "game 2 of 2. For another, give --number N.\nUltimate" in command(text)
    assert "Ann" in command(text, "--number", 1)
    assert "Ann" in command(text, "--game", "Tic-Tac-Toe")
    assert 'tag says "ultimate", and not gomoku' in command(text, "--game", "gomoku")


def test_a_dash_is_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(EDGE.encode("utf-16"))))
    assert main(["review", "-"]) == 0
    assert "X won at move 4" in capsys.readouterr().out


def test_a_name_stays_plain_text_in_the_terminal_and_the_plot(command, tmp_path):
    import matplotlib

    text = EDGE.replace("Ann", "\x1b[2J$\\frac{a$ <b>").replace("Bob", "碁$")
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        printed = command(text, "--plot", tmp_path / "a.svg")
    names = "X (\\x1b[2J$\\frac{a$ <b>) against O (碁$)"
    assert names in printed and "\x1b" not in printed
    words = "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert names in words and "Played: 2" in words and "Blunder" in words


def test_a_bad_file_gets_one_line(command):
    assert command("55 99").count("\n") == 1
    assert "game.txt: The game has no moves" in command('[Game "gomoku"]')


def test_the_examples_in_the_docs_hold(command):
    page = (DOCS / "records.md").read_text(encoding="utf-8")
    moves, shown = re.search(r"\$ echo (.*) \| ninefold review -\n([^`]*)\n```", page).groups()
    printed = command(moves)
    assert all(part in printed for part in shown.split("\n...\n"))
    spellings = re.search(r"one game of Ultimate:\n\n```\n([^`]*)```", page)[1].splitlines()
    assert [read(line).game.moves for line in spellings] == [[40, 30, 10, 50]] * 5
    assert read_file(DOCS / "example-game.txt").result == "X"


def test_a_level_looks_deeper_than_the_board(command, monkeypatch):
    def noted(game, ms, block):
        times.append(ms)
        return analysed(game, ms, block)

    monkeypatch.setattr("ninefold.engine.annotator.analysed", noted)
    glances = []
    for options in ((), ("--level", 1), ("--level", 8)):
        times = []
        assert "The turning point is O's move 1." in command(EDGE, *options)
        glances.append(min(times))
    assert glances[0] < glances[1] < glances[2]
