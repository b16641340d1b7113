"""Every level of every game makes the searches written in signatures/, on every machine.

Viper's integers differ in width and sign between the Pico and the unix port, and CPython's have
no width at all. Any arithmetic that depends on this changes a line.

A change that is meant to alter play, and that has won paired games, signs its game afresh:
`ninefold measure signature --game ultimate > tests/bots/signatures/ultimate.txt`.
"""

from pathlib import Path

import pytest

from ninefold_tools import cli
from ninefold_tools.benchmarks.signature import SCRIPT, searches

NAMES = ("ultimate", "classic", "gomoku")
EMULATED = ("middle 1:", "late 4:", "ending-0")  # the emulator is slow


def signature(name):
    return Path(__file__).parent / "signatures" / f"{name}.txt"


def signed_lines(name):
    return signature(name).read_text(encoding="ascii").splitlines()[1:]


@pytest.mark.parametrize("name", NAMES)
def test_cpython_makes_the_signature(capsys, name):
    assert cli.main(["measure", "signature", "--game", name]) == 0
    assert capsys.readouterr().out == signature(name).read_text(encoding="ascii")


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
from ninefold.engine.block import Block

def quiet_slices(game):
    game.play(40)
    search = start_search(game, 8, 1, Block())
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
