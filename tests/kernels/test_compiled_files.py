"""The committed files are those of today's Python. Only `ninefold compile` needs the compiler."""

import sys
from pathlib import Path

import pytest

from ninefold.engine.block import kernel_file
from ninefold_sim import sources
from ninefold_tools import cli
from ninefold_tools.commands import compile as command
from ninefold_tools.compiler import build
from ninefold_tools.compiler.program import Program
from support.kernels import kernel_class, needs_the_compiler

KERNELS = {(game, name): rest for game, name, *rest in build.kernels()}
DOUBLER = "class Kernel(Struct):\n def run(self, n: int) -> int: return 2 * n"


def stale_files(game, name, kernel, processors):
    program = Program(kernel)
    paths = {processor: Path(kernel_file(game, name, processor)) for processor in processors}
    return [
        path.name
        for processor, path in paths.items()
        if not path.read_bytes().startswith(build.header(program, processor), 4)
    ]


@pytest.mark.parametrize(("game", "name"), KERNELS)
def test_no_compiled_file_is_stale(game, name):
    assert stale_files(game, name, *KERNELS[game, name]) == [], "run: ninefold compile"


@pytest.mark.parametrize("processor", build.FLAGS)
def test_a_change_to_the_python_changes_the_header_but_a_comment_does_not(tmp_path, processor):
    first, changed, remarked = (
        build.header(Program(kernel_class(tmp_path, source)), processor)
        for source in (DOUBLER, DOUBLER.replace("2", "3"), f"# Twice.\n{DOUBLER}")
    )
    assert first == remarked != changed


def test_every_file_has_a_kernel_and_the_right_checksum():
    paths = list(sources.PACKAGE.rglob("*.bin"))
    assert {(path.parents[1].name, path.name.partition("-")[0]) for path in paths} == set(KERNELS)
    for path in paths:
        assert path.read_bytes() == build.sealed(path.read_bytes()[4:]), path


@pytest.fixture
def one_kernel(monkeypatch, tmp_path):
    """Makes `ninefold compile` see only the kernel of the given source, with its files here."""
    monkeypatch.setattr(command, "kernel_file", lambda game, name, part: tmp_path / f"{part}.bin")

    def use(source):
        found = [("game", "search", kernel_class(tmp_path, source), build.FLAGS)]
        monkeypatch.setattr(build, "kernels", lambda: found)

    return use


@needs_the_compiler
def test_compile_writes_the_files_and_check_only_compares_them(one_kernel, tmp_path, capsys):
    one_kernel(DOUBLER)
    assert cli.main(["compile"]) == 0
    assert cli.main(["compile", "--check"]) == 0
    before = {path: path.read_bytes() for path in tmp_path.glob("*.bin")}
    assert len(before) == 2

    one_kernel(DOUBLER.replace("2", "3"))
    assert cli.main(["compile", "--check"]) == 1
    assert "game/thumb.bin, game/wasm.bin would change" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in before} == before


def test_without_the_compiler_the_command_says_how_to_get_it(one_kernel, monkeypatch, capsys):
    one_kernel(DOUBLER)
    monkeypatch.setitem(sys.modules, "ziglang", None)
    assert cli.main(["compile"]) == 1
    assert 'pip install ".[compiler]"' in capsys.readouterr().err
