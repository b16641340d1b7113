"""Every level of every game makes the searches written in signatures/, on every machine.

The kernels' Python is the reference. Its integers have no width, so any sum that overflows in the
WebAssembly or the Thumb code changes a line. The Python and the emulator are slow, and get samples.

A change that is meant to alter play, and that has won paired games, signs its game afresh:
`ninefold measure signature --game ultimate > tests/bots/signatures/ultimate.txt`.
"""

from pathlib import Path

import pytest

from ninefold_tools import cli
from ninefold_tools.benchmarks.signature import SCRIPT, searches
from ninefold_tools.compiler.reference import ReferenceBlock

NAMES = ("ultimate", "classic", "gomoku")
SAMPLE = ("middle 1:", "late 4:", "ending-0")
PYTHONS_SAMPLE = (*SAMPLE, "opening 2:", "opening 5:", "middle 3:", "middle 6:", "ending-1")
SOIL = r"""for at in range(0, len(block._memory), 1024):
    block._memory[at : at + 1024] = b"\xa5" * 1024"""


def signature(name):
    return Path(__file__).parent / "signatures" / f"{name}.txt"


def signed_lines(name):
    return signature(name).read_text(encoding="ascii").splitlines()[1:]


@pytest.mark.parametrize("name", NAMES)
def test_the_webassembly_makes_the_signature(capsys, name):
    assert cli.main(["measure", "signature", "--game", name]) == 0
    assert capsys.readouterr().out == signature(name).read_text(encoding="ascii")


def sample(name, starts):
    """Some signed lines, and the script that should print them."""
    signed = zip(signed_lines(name), searches(name), strict=True)
    chosen = {line: search for line, search in signed if line.startswith(starts)}
    assert chosen
    return list(chosen), SCRIPT.format(searches=list(chosen.values()))


@pytest.mark.parametrize("name", NAMES)
def test_the_python_makes_the_signature_within_its_bounds(capsys, monkeypatch, name):
    monkeypatch.setattr("ninefold.engine.block.Block", ReferenceBlock)
    lines, script = sample(name, PYTHONS_SAMPLE)
    exec(script, {})
    assert capsys.readouterr().out.splitlines() == lines


@pytest.mark.parametrize("name", NAMES)
def test_the_thumb_code_makes_the_signature_whatever_the_block_held(repl_pico, name):
    lines, script = sample(name, SAMPLE)
    dirty = script.replace("block = Block()\n", f"block = Block()\n{SOIL}\n")
    assert dirty != script
    assert repl_pico.exec(dirty).splitlines() == lines


@pytest.mark.parametrize("rules", ["Ultimate", "Gomoku"])
def test_a_search_allocates_nothing_between_its_first_slices_and_its_last(repl_pico, rules):
    script = f"""
import micropython
from ninefold.bots import Block, start_search
from ninefold.games import {rules}

game = {rules}()
game.play(40)
search = start_search(game, 8, 1, Block())
for _ in range(12):
    search.step()
micropython.heap_lock()
for _ in range(12):
    finished = search.step()
micropython.heap_unlock()
print(finished)
"""
    assert repl_pico.exec(script) == "False\n"
