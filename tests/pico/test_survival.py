"""Power cuts, hangs, crashes and break-ins, on real MicroPython and real littlefs."""

import re
import subprocess
import sys

from ninefold.config import HINT, LOG_FILE, MENU
from ninefold_sim.sources import PACKAGE
from support.on_pico import boot, save_file, saved, shows, wait_for_moves

PAST_THE_WATCHDOG_MS = 9000  # the RP2040's longest timeout is 8.3 s

# A boot.py whose first search step fails, and whose second never returns.
SABOTAGE = b"""
import machine, time
from ninefold.engine.search import Search
def hang(search):
    time.sleep(3600)
def fail(search):
    Search.step = hang
    raise IndexError("planted")
if machine.reset_cause() == machine.PWRON_RESET:
    Search.step = fail
"""


def test_a_power_cut_during_a_save_leaves_the_old_game_or_the_new(new_pico, built):
    pico = boot(new_pico(built | save_file(moves=[40, 30])))
    pico.hold(10)
    pico.advance(60)
    pico.release(10)
    survivors = []  # what a cut after each write to the flash would leave
    while [40, 30, 10] not in survivors:
        pico.run_until(lambda: len(pico.flash_writes) > len(survivors))
        survivors.append(saved(pico).table.game.moves)
    assert len(survivors) > 1
    assert all(moves == [40, 30] for moves in survivors[:-1])

    pico.power_cycle()  # it is the computer's turn
    game = wait_for_moves(pico, 4)
    assert game.moves[:3] == [40, 30, 10]
    pico.run_until(lambda: shows(pico, game), within_ms=1000)
    assert LOG_FILE not in pico.files()


def test_play_resumes_after_an_exception_and_after_a_hang(new_pico, built):
    pico = new_pico(built | save_file(moves=[40]) | {"boot.py": SABOTAGE})
    game = wait_for_moves(pico, 2)
    assert (pico.resets, pico.printed) == (["watchdog"], b"")
    pico.run_until(lambda: shows(pico, game), within_ms=1000)
    log = pico.files()[LOG_FILE].decode()
    assert log.index("IndexError: planted") < log.index("watchdog")
    path, line = re.search(r'File "(ninefold/app/supervisor.py)", line (\d+)', log).groups()
    assert "app.turn()" in (PACKAGE.parent / path).read_text().splitlines()[int(line) - 1]


def test_mpremote_breaks_into_a_search_and_the_watchdog_leaves_it_alone(new_pico, built):
    from ninefold_sim.emulator import serve

    pico = boot(new_pico(built | save_file(opponent=8, moves=[40])))
    with serve(pico) as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, "eval", "6 * 7"]
        result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.stdout.strip() == "42", result
    pico.advance(PAST_THE_WATCHDOG_MS)
    assert pico.resets == []
    assert saved(pico).table.game.moves == [40]
    assert LOG_FILE not in pico.files()


def test_what_follows_a_ctrl_c_in_the_midst_of_a_collection_reaches_the_repl(pico):
    boot(pico).advance(10)  # the first collection follows the first frame
    pico.type(b"\r\x03\r\x01")  # as mpremote does
    pico.run_until(lambda: b"raw REPL" in pico.printed, within_ms=200)


def test_one_ctrl_c_while_the_app_loads_also_stops_the_watchdog(pico):
    pico.run_until(lambda: pico.frames)
    pico.advance(100)
    pico.type(b"\x03")
    pico.advance(PAST_THE_WATCHDOG_MS)
    assert pico.printed.endswith(b">>> ")
    assert pico.resets == []


def test_menu_at_power_on_skips_the_app(pico):
    pico.hold(MENU)
    pico.advance(500)
    pico.release(MENU)
    pico.advance(PAST_THE_WATCHDOG_MS)
    assert pico.printed.endswith(b">>> ")
    assert pico.resets == []
    assert not any(any(map(any, frame.colours[:81])) for frame in pico.frames)


def test_hint_at_power_on_runs_the_self_test(pico):
    pico.hold(HINT)
    pico.run_until(lambda: pico.tones)
    pico.release(HINT)
    pico.run_until(lambda: pico.lights[3][0])
    assert [red > 0 for red, _, _ in pico.lights[:6]] == [True] * 4 + [False] * 2
    pico.hold(70)
    pico.run_until(lambda: all(pico.lights[70]), within_ms=100)
    assert pico.printed == b""
