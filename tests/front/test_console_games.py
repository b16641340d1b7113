"""The console's matches and house rule, and games that come and go as text."""

import subprocess
import sys

import pytest

from ninefold.games import Gomoku, Ultimate
from ninefold_sim.text import Record, read
from support.games import played, random_game
from support.simulated import GOMOKU_DRAW

CLASSIC = "--game tic-tac-toe --two-players"
ULTIMATE = "--game ultimate --two-players"
X_WINS = (1, 4, 2, 5, 3)
O_WINS = (1, 4, 2, 5, 9, 6)


def test_two_players_take_turns_to_open_and_keep_their_scores(console):
    printed = console(CLASSIC, *X_WINS, "y", *O_WINS, "moves", "y", *X_WINS)
    assert printed.count("Swap sides: whoever was O opens, as X.") == 2
    assert "O wins\nScore: O 2, X 0, drawn 0" in printed
    assert '[X "player 2"]\n[O "player 1"]\n[Result "O"]' in printed
    assert "Score: X 3, O 0, drawn 0\nPlay again?" in printed


def test_gomoku_is_drawn_as_soon_as_nobody_can_make_five(console):
    moves = GOMOKU_DRAW[:78]
    printed = console(
        "--game gomoku --two-players", *Record(played(Gomoku, moves)).tokens(), "moves"
    )
    assert "Nobody can make five any more.\nIt's a draw\nScore: X 0, O 0, drawn 1" in printed
    assert '[Result "draw"]' in printed


def test_auto_moves_up_when_it_is_beaten(console):
    printed = console("--game classic --level AUTO", "load 5 2 1 9 7 3", 4)
    assert "Classic tic-tac-toe, Auto" in printed
    assert "You win!" in printed and "Auto moves up, to strength" in printed


def test_a_sharp_opening_comes_twice_and_stays_on_the_board(console):
    flags = "--game gomoku --two-players --sharp-openings"
    printed = console(flags, "undo", "moves", "new", "moves")
    assert printed.count("The game starts from 6 given moves.") == 2
    assert "There is no move to take back." in printed and "Swap sides" in printed
    first, second = (line for line in printed.splitlines() if line.startswith("1. "))
    assert first == second


def test_most_boards_decides_a_game_with_no_line(console):
    games = (random_game(lambda: Ultimate(most_boards=True), seed) for seed in range(100))
    game = next(game for game in games if len(game.winning_cells()) > 27)
    printed = console(f"{ULTIMATE} --most-boards", *Record(game).tokens(), "moves")
    assert f"the boards count: {len(game.winning_cells()) // 9} to " in printed
    assert f"{game.result} wins" in printed and '[Rule "most boards"]' in printed
    assert "It's a draw" in console(ULTIMATE, *Record(game).tokens())


def test_another_opponent_after_the_end_gets_a_new_game(console):
    printed = console(CLASSIC, *X_WINS, "menu", "Tic-Tac-Toe", 1, "you", 5)
    assert "The computer played" in printed


@pytest.mark.parametrize("line", ["Board 5, cell 3", "f4", "F 4", "ec", "5-3"])
def test_it_takes_its_own_wording_and_the_other_notations(console, line):
    assert "O played board 3, cell 5." in console(ULTIMATE, line, "cell 5")


def test_moves_prints_what_can_be_read_back(console):
    printed = console("--game ultimate --level 1", 55, "moves")
    record = read(printed[printed.index("[Game") : printed.rindex("Your move")])
    assert (record.x, record.o, record.game.moves[0]) == ("you", "level 1", 40)
    assert len(record.game.moves) == 2


def test_load_takes_a_file_a_line_or_a_paste(console, tmp_path):
    text = '[Game "gomoku"]\n[X "Ann\x1b[2J"]\n\n1. e5 d4\n\n2. f5'
    path = tmp_path / "My Game, 2.txt"
    path.write_text(text, encoding="utf-16")
    for lines in ([f"load {path}"], [f'LOAD "{path}"'], ["load", *text.split("\n"), "", ""]):
        printed = console("--game classic --level 1", *lines)
        assert "Gomoku, level 1" in printed and " 5  .  .  .  .  X (X)" in printed
        assert "Your move as O" in printed and "\x1b" not in printed
    assert "a cell in board 9" in console(ULTIMATE, "load E5 D4 B2 F6")


def test_load_asks_before_it_replaces_a_game_and_loses_nothing_if_it_fails(console):
    assert "1. 5\n" in console(CLASSIC, 5, "load 1 2", "", "moves")
    assert "1. 1 2\n" in console(CLASSIC, 5, "load 1 2", "y", "moves")
    printed = console(CLASSIC, 5, "load 1 2 2", "load missing.txt", "moves")
    assert 'Move 3, "2"' in printed and "Cannot read missing.txt" in printed
    assert "1. 5\n" in printed


def test_a_finished_game_that_is_loaded_can_be_reviewed_and_counts_in_no_score(console):
    printed = console(CLASSIC, "review", "load 5 2 1 9 7 3 4", "review")
    assert "There are no moves to review yet." in printed
    assert "X wins\nScore: X 0, O 0, drawn 0" in printed
    assert "The turning point is O's move 1." in printed


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("closing", [">&-", "| true", "<&-"])
def test_a_closed_stream_gives_no_traceback(closing):
    line = f'"$0" -m ninefold_tools console {CLASSIC} {closing}'
    done = subprocess.run(["sh", "-c", line, sys.executable], input=b"5\n", capture_output=True)
    assert b"Traceback" not in done.stderr and b"Exception" not in done.stderr


def test_load_takes_gomoku_from_other_programs(console, tmp_path):
    sgf, psq = "(;GM[4]SZ[9];B[ee];W[dd])", "Piskvorky 9x9, 11:11, 0\n5,5,0\n4,4,7\n-1"
    (path := tmp_path / "game.psq").write_text(psq)
    for lines in ([f"load {sgf}"], [f"load {path}"], ["load", *psq.split("\n"), "", ""]):
        assert "1. e5 d4\n" in console(CLASSIC, *lines, "moves")
