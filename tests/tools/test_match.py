import functools
import math
import random
import re
import shutil

import pytest

from ninefold.games import GAMES, Classic
from ninefold_sim import sources
from ninefold_tools import cli
from ninefold_tools.contest import players
from ninefold_tools.contest.match import opening, play_pair
from ninefold_tools.contest.tally import Tally, elo
from ninefold_tools.workers import Workers


def match(capsys, arguments):
    assert cli.main(["match", *arguments.split()]) == 0
    return capsys.readouterr().out


def test_elo_follows_the_logistic_curve():
    assert [round(elo(score)) for score in (0.25, 0.5, 10 / 11)] == [-191, 0, 400]
    assert (elo(0), elo(1)) == (-math.inf, math.inf)


def test_a_tally_counts_games_from_the_first_players_side():
    text = str(Tally([(1, 1), (1, 0.5), (0.5, 0), (1, 1)]))
    assert text.startswith("won 5, drawn 2, lost 1: 75.0% of the points, Elo +191")


@pytest.mark.parametrize("chances", [(1, 1, 1), (1, 3, 16), (1, 18, 1)])
def test_the_interval_holds_the_true_score_about_19_times_in_20(chances):
    dice, truth = random.Random(1), (chances[1] / 2 + chances[2]) / sum(chances)
    held = 0
    for _ in range(400):
        pairs = [tuple(dice.choices((0, 0.5, 1), chances, k=2)) for _ in range(50)]
        low, high = Tally(pairs).interval()
        held += low <= truth <= high
    assert 370 <= held <= 398


def test_a_clean_sweep_still_has_a_lower_bound():
    low, high = Tally([(1, 1)] * 10).interval()
    assert 0.6 < low < 0.9
    assert high == 1


class Recorder:
    def __init__(self):
        self.seen = []

    def move(self, game, seed):
        self.seen.append((game.turn, list(game.moves)))
        return game.legal_moves()[0]


@pytest.mark.parametrize("rules", GAMES)
def test_a_pair_plays_one_opening_from_both_sides(rules):
    first, start = Recorder(), opening(rules, 0, 5).moves
    assert sum(play_pair(rules, first, Recorder(), (0, 5))) == 1
    assert {side for side, _ in first.seen} == {"X", "O"}
    assert all(moves[: len(start)] == start for _, moves in first.seen)


def test_the_result_does_not_depend_on_the_cores(capsys):
    output = match(capsys, "3 random --games 4 --jobs 1")
    assert output.startswith("Ultimate, level 3 against random: won 4, drawn 0, lost 0")
    close = match(capsys, "2 1 --games 8 --jobs 1")
    assert match(capsys, "2 1 --games 8 --jobs 2") == close


@pytest.mark.parametrize("game", ["ultimate", "classic", "gomoku"])
def test_openspiels_mcts_plays_every_game_and_beats_random(capsys, game):
    pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")
    output = match(capsys, f"mcts:300 random --game {game} --games 4 --jobs 1")
    assert float(re.search(r"([\d.]+)% of the points", output)[1]) >= 75


def test_without_players_each_level_meets_the_one_below_and_can_be_plotted(capsys, tmp_path):
    plot = tmp_path / "levels.png"
    lines = match(capsys, f"--game Classic --games 2 --plot {plot}").splitlines()
    assert [line.partition(":")[0] for line in lines] == [
        f"Classic, level {level} against level {level - 1}" for level in range(2, 9)
    ]
    assert plot.read_bytes().startswith(b"\x89PNG")


def checkout(folder, best_move, kernel=""):
    """The least that a match needs of one: our rules, and a bot that evaluates `best_move`."""
    package = folder / "firmware" / "ninefold"
    shutil.copytree(sources.PACKAGE, package, ignore=shutil.ignore_patterns("bots", "kernel.py"))
    (package / "bots").mkdir()
    source = f"import sys\ndef best_move(game, level, seed):\n    return {best_move}\n"
    (package / "bots" / "__init__.py").write_text(source)
    (package / "bots" / "kernel.py").write_text(kernel)
    return folder


def test_a_level_can_come_from_another_checkout(capsys, tmp_path):
    output = match(capsys, f"4 4@{checkout(tmp_path, 'game.legal_moves()[0]')} --games 4 --jobs 1")
    assert f"level 4 against level 4 of {tmp_path}: won 4, drawn 0, lost 0" in output


@pytest.mark.parametrize(
    ("kernel", "installed", "python"),
    [
        ("@micropython.viper", True, "micropython"),
        ("@micropython.viper", False, "cpython"),
        ("", True, "cpython"),
    ],
)
def test_only_a_checkout_with_viper_kernels_runs_on_the_unix_port(
    micropython, monkeypatch, tmp_path, kernel, installed, python
):
    if not installed:
        monkeypatch.setenv("MICROPYTHON", "no-such-program")
    folder = checkout(tmp_path, f"int(sys.implementation.name == {python!r})", kernel)
    with Workers(1) as workers:
        ask = functools.partial(players.Level(8, folder).move, Classic())
        assert list(workers.map(ask, [1])) == [1]


def test_a_checkout_that_fails_is_named_with_its_error(capsys, tmp_path):
    assert cli.main(["match", "1", f"1@{checkout(tmp_path, '1 // 0')}", "--games=2"]) == 1
    assert f"level 1 of {tmp_path} failed: ZeroDivisionError" in capsys.readouterr().err


def test_most_boards_decides_drawn_games_and_reaches_the_player_who_knows_of_it(capsys):
    def drawn(output):
        return int(re.search(r"drawn (\d+)", output)[1])

    usual = match(capsys, "4 4 --games 40 --jobs 1")
    house = match(capsys, "4 unaware:4 --most-boards --games 40 --jobs 1")
    assert house.startswith("Ultimate by most boards, level 4 against level 4, unaware of the rule")
    assert drawn(house) < drawn(usual)
    assert "50.0%" in usual
    assert "50.0%" not in house


def test_sharp_openings_decide_more_games(capsys):
    usual, sharp = (
        match(capsys, f"7 7 --game gomoku --games 24 --jobs 1 {flag}")
        for flag in ("", "--sharp-openings")
    )
    assert sharp.startswith("Gomoku from sharp openings, level 7 against level 7")
    assert int(re.search(r"won (\d+)", sharp)[1]) > int(re.search(r"won (\d+)", usual)[1])


def test_players_can_be_spelled_loosely():
    assert players.parse("Level 3") == players.Level(3)
    assert players.parse("RANDOM").move(Classic(), 1) in range(9)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("8", "name two players"),
        ("9 1", "'9' is no player"),
        ("8 mcts", "such as mcts:10000"),
        ("8 mcts:1", "from 2 to"),
        ("8 8@nowhere", "nowhere is not a checkout"),
        ("8 8@~nobody-at-all/x", "is nobody's home folder"),
        ("8 random@.", "only a level"),
        ("8 1 --game gomoku --most-boards", "Ultimate alone"),
        ("8 1 --sharp-openings", "Gomoku alone"),
        ("8 unaware:9", "'9' is no player"),
        ("8 1 --games 3", "is odd"),
        ("8 1 --plot a.png", "leave out the players"),
        ("--plot a.doc", "ends in .png"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(capsys, arguments, cause):
    assert cli.main(["match", *arguments.split()]) == 1
    assert cause in capsys.readouterr().err
