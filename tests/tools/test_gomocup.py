"""`gomocup:PROGRAM`, against small programs that keep the protocol or break it."""

import contextlib
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from ninefold_tools import cli
from ninefold_tools.contest import gomocup, players
from ninefold_tools.errors import UserError
from support.gomoku import played

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the mock programs are scripts")

# Plays the first empty cell, and writes down its process and all that it hears.
PROGRAM = """#!{python} -S
import os, sys, time
taken = set()
for line in sys.stdin:
    with open("heard", "a") as file:
        print(os.getpid(), line.strip(), file=file)
    word = line.split()[0]
    if word == "START":
        {start}
    elif word == "END":
        break
    elif "," in line:
        taken.add(tuple(map(int, line.split()[-1].split(",")[:2])))
    if word in ("TURN", "DONE"):
        x, y = next((x, y) for y in range(9) for x in range(9) if (x, y) not in taken)
        taken.add((x, y))
        {turn}
    sys.stdout.flush()
"""


@pytest.fixture
def program(tmp_path):
    def write(start="print('OK')", turn="print(f'{x},{y}')"):
        path = tmp_path / "my engines, v@2" / "pbrain-First"
        path.parent.mkdir()
        path.write_text(PROGRAM.format(python=sys.executable, start=start, turn=turn))
        path.chmod(0o755)
        return path

    return write


def heard(path):
    """The processes, and the lines that they were sent."""
    pairs = [line.split(" ", 1) for line in (path.parent / "heard").read_text().splitlines()]
    return {int(pid) for pid, _ in pairs}, [line for _, line in pairs]


def assert_ended(pids):
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_a_program_hears_the_settings_the_board_each_move_and_the_end(program):
    path = program()
    player = players.parse(f"Gomocup:{path}, MAX_NODE = 200,000,timeout_turn=500")
    game = played([0, 41, 23])
    assert player.move(game, 1) == 1
    game.play(1)
    game.play(2)
    assert player.move(game, 1) == 3
    del game
    pids, lines = heard(path)
    assert lines == [
        "START 9",
        *("INFO rule 0", "INFO timeout_match 0", "INFO timeout_turn 500", "INFO max_node 200000"),
        *("BOARD", "0,0,2", "5,4,1", "5,2,2", "DONE"),
        *("TURN 2,0", "END"),
    ]
    assert_ended(pids)


def test_a_program_gets_a_moment_after_its_move_before_the_next_command(program):
    turn = "t = time.time(); print(f'{x},{y}' if t > last + 0.015 else 'ERROR busy'); last = t"
    path = program("last = 0; print('OK')", turn)
    player = players.parse(f"gomocup:{path}")
    game = played([40])
    for reply in (41, 42, 50):
        game.play(player.move(game, 1))
        game.play(reply)
    assert list(game.moves[1::2]) == [0, 1, 2]


def test_a_match_gives_each_game_a_process_and_leaves_none(program, capsys):
    path = program()
    arguments = ["3", f"gomocup:{path}", "--game", "gomoku", "--games", "4", "--jobs", "1"]
    assert cli.main(["match", *arguments]) == 0
    assert "level 3 against pbrain-First: won 4, drawn 0, lost 0" in capsys.readouterr().out
    pids, _ = heard(path)
    assert len(pids) == 4
    assert_ended(pids)


def test_lines_end_in_cr_lf(program):
    path = program()
    raw = "for line in map(bytes.decode, sys.stdin.buffer):\n    assert line[-3:].count('\\r') == 1"
    path.write_text(path.read_text().replace("for line in sys.stdin:", raw))
    assert players.parse(f"gomocup:{path}").move(played([40]), 1) == 0


@pytest.mark.parametrize("greeting", ["OK - ready", "ok, pbrain 1.0", "OK."])
def test_words_may_follow_ok(program, greeting):
    path = program(start=f"print({greeting!r})")
    assert players.parse(f"gomocup:{path}").move(played([40]), 1) == 0


@pytest.mark.parametrize(
    ("send", "name", "status"),
    [
        ("kill", "SIGTERM", 143),
        ("killpg", "SIGTERM", 143),
        ("killpg", "SIGINT", 130),
        ("kill", "SIGKILL", -9),  # as every SIGTERM is on Windows
    ],
)
def test_a_stopped_match_is_quiet_and_leaves_no_worker_or_engine(program, send, name, status):
    deaf = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN); print('OK')"
    path = program(deaf, "open(f'thinking-{os.getpid()}', 'w'); time.sleep(60)")
    arguments = ["match", "1", f"gomocup:{path}", "--game", "gomoku", "--jobs", "2"]
    with psutil.Popen(
        [sys.executable, "-m", "ninefold_tools", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        while len(list(path.parent.glob("thinking-*"))) < 2:
            assert match.poll() is None
            time.sleep(0.02)
        started = match.children(recursive=True)
        getattr(os, send)(match.pid, getattr(signal, name))
        errors = match.communicate(timeout=30)[1]
    assert match.returncode == status
    assert "Traceback" not in errors and "Warning" not in errors
    assert len(started) == 4
    deadline = time.monotonic() + 5
    while any(map(is_alive, started)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_alive(process):
    """An orphan that has ended stays a zombie until the system collects it."""
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def test_remarks_blank_lines_and_any_line_ending_are_passed_over(program):
    path = program(
        start=r"os.write(1, b'Hello \xff\r\n\r\nok\r\n')",
        turn=r"print('MESSAGE best 7,7\nDEBUG', 'x' * 5000, '\n 3 , 2 \r')",
    )
    assert players.parse(f"gomocup:{path}").move(played([40]), 1) == 21


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"start": "print('ERROR size')"}, "answered START 9 with 'ERROR size'"),
        ({"start": "sys.exit('no model')"}, "stopped at START 9 with status 1.*'no model'"),
        ({"turn": "os._exit(3)"}, "stopped at its turn with status 3$"),
        ({"turn": "print('4,4')"}, "played 4,4, which is taken"),
        ({"turn": "print('9,0')"}, "played 9,0, which is off the board"),
        ({"turn": "print('0,-1')"}, "played 0,-1, which is off the board"),
        ({"turn": "time.sleep(60)"}, "no answer to its turn in 1.5 s$"),
        ({"turn": "print('e5')"}, "no answer to its turn in 1.5 s. Its last words: 'e5'"),
        ({"turn": "while True: print('MESSAGE hm')"}, "no answer to its turn"),
    ],
)
def test_a_program_that_fails_is_named_and_stopped(program, monkeypatch, fault, message):
    if "no answer" in message:
        monkeypatch.setattr(gomocup, "GRACE_SECONDS", 1)
    path, game = program(**fault), played([40])
    with pytest.raises(UserError, match=f"^pbrain-First .*{message}"):
        players.parse(f"gomocup:{path},timeout_turn=500").move(game, 1)
    assert_ended(heard(path)[0])


@pytest.mark.parametrize(
    ("player", "game", "cause"),
    [
        ("", "gomoku", "name the program"),
        ("pbrain-none", "gomoku", "pbrain-none was not found"),
        (".", "gomoku", "is not a program"),
        ("garbled", "gomoku", "garbled cannot be run"),
        ("pbrain-First,max_node=lots", "gomoku", "max_node takes a whole number, not 'lots'"),
        ("pbrain-First,timeout_turn=99999999999", "gomoku", "at most 3,600,000"),
        ("pbrain-First", "ultimate", "add --game gomoku"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(program, monkeypatch, capsys, player, game, cause):
    folder = program().parent
    (folder / "garbled").write_bytes(b"\0\0")
    (folder / "garbled").chmod(0o755)
    monkeypatch.chdir(folder)
    assert cli.main(["match", f"gomocup:{player}", "1", "--game", game, "--games", "2"]) == 1
    assert cause in capsys.readouterr().err
