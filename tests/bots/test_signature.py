"""Every level of every game makes the searches written in signatures/, on every machine.

Viper's integers differ in width and sign between the Pico and the unix port, and CPython's have
no width at all. Any arithmetic that depends on this changes a line.

A change that is meant to alter play, and that has won paired games, signs its game afresh:
`NINEFOLD_SIGN=ultimate pytest tests/bots/test_signature.py`.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from ninefold.bots.search import LEVELS
from ninefold.games import Ultimate
from ninefold_tools.benchmark import positions
from support.games import before_the_end

NAMES = ("ultimate", "classic", "gomoku")
HEADING = "position level: move value depth positions, and the analysis: move score proven"
EMULATED = ("middle 1:", "late 4:", "ending-0")  # the emulator is slow

SCRIPT = """
from ninefold import games
from ninefold.bots import start_analysis, start_search
from ninefold.bots.search import Arena

arena = Arena()
for title, rules, moves, level in {searches}:
    game = eval("games." + rules)
    for move in moves:
        game.play(move)
    search = start_search(game, level, 2**40 + level, arena)
    print(title, str(level) + ":", search.finish(), search.value, search.depth, end=" ")
    print(search.positions, end=", ")
    search = start_analysis(game, 8 * level, arena)
    print(search.finish(), search.score, search.proven)
"""


def searches(name):
    rules = f"{name.title()}()"
    found = [(stage, rules, moves, n) for stage, moves in positions(name).items() for n in LEVELS]
    if name == "ultimate":
        for seed in range(3):
            moves = before_the_end(Ultimate, seed, 9).moves
            found.append((f"ending-{seed}", rules, moves, 5))
            found.append((f"ending-{seed}-most-boards", "Ultimate(most_boards=True)", moves, 5))
    return found


def signature(name):
    return Path(__file__).parent / "signatures" / f"{name}.txt"


def signed_lines(name):
    return signature(name).read_text(encoding="ascii").splitlines()[1:]


@pytest.mark.parametrize("name", NAMES)
def test_cpython_makes_the_signature(name):
    script = SCRIPT.format(searches=searches(name))
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    if os.environ.get("NINEFOLD_SIGN") == name:
        signature(name).write_text(f"{HEADING}\n{output}", encoding="ascii", newline="\n")
    assert output.splitlines() == signed_lines(name)


@pytest.mark.parametrize("name", NAMES)
def test_the_unix_port_searches_as_cpython_does(micropython, name):
    output = micropython("-c", SCRIPT.format(searches=searches(name)))
    assert output.splitlines() == signed_lines(name)


@pytest.mark.parametrize("name", NAMES)
def test_the_emulated_pico_searches_as_cpython_does(repl_pico, name):
    signed = zip(signed_lines(name), searches(name), strict=True)
    quick = {line: search for line, search in signed if line.startswith(EMULATED)}
    assert repl_pico.exec(SCRIPT.format(searches=list(quick.values()))).splitlines() == list(quick)


def test_a_search_allocates_nothing_between_its_first_slices_and_its_last(repl_pico):
    script = """
import gc
from ninefold.games import Gomoku, Ultimate
from ninefold.bots import start_search
from ninefold.bots.search import Arena

def quiet_slices(game):
    game.play(40)
    search = start_search(game, 8, 1, Arena())
    while search.depth < 4:
        search.step()
    quiet = 0
    for _ in range(20):
        before, depth = gc.mem_alloc(), search.depth
        search.step()
        quiet += gc.mem_alloc() == before or search.depth != depth
    return quiet

print(quiet_slices(Ultimate()), quiet_slices(Gomoku()))
"""
    assert repl_pico.exec(script).split() == ["20", "20"]
