"""What holds for every command: paths that start with ~, and Ctrl-C as it starts."""

import subprocess
import sys

import pytest

WITH_A_PATH = [
    "--config {}",
    "--saves {}",
    "--open {}",
    "games --saves {}",
    "review {}",
    "review --saves {}",
    "review --plot {}.png",
    "build {}",
    "build out --config {}",
    "flash --config {}",
    "flash --image {}",
    "image {}",
    "cut {}",
    "match 1@{} 1",
    "match --plot {}.png",
    "train --out {}",
]


@pytest.mark.parametrize("command", WITH_A_PATH)
def test_the_home_of_an_unknown_user_is_refused(refusal, monkeypatch, tmp_path, command):
    monkeypatch.chdir(tmp_path)
    assert "~no-such-user is nobody's home" in refusal(*command.format("~no-such-user/x").split())
    assert list(tmp_path.iterdir()) == []


def test_a_tilde_is_the_home_folder_or_else_part_of_a_name(refusal, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "~old.uf2").touch()
    assert f"{tmp_path / '~old.uf2'} is not RPI_PICO" in refusal("image", "~/~old.uf2")
    assert "~old.uf2 is not RPI_PICO" in refusal("image", "~old.uf2")


# Presses Ctrl-C as a module is looked for, and then does with it what numpy's C code does.
INTERRUPTED = """
import signal, sys
class Finder:
    def find_spec(name, *_):
        if name == sys.argv[1]:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                if name != "ninefold_tools.interrupt":
                    raise ImportError(name) from None
                raise
sys.meta_path.insert(0, Finder)
signal.signal(signal.SIGINT, signal.default_int_handler)
from ninefold_tools.cli import main
sys.exit(main(["log", "--help"]))
"""


@pytest.mark.parametrize("module", ["ninefold_tools.interrupt", "argparse", "serial"])
def test_ctrl_c_during_an_import_leaves_no_traceback(module):
    run = subprocess.run([sys.executable, "-c", INTERRUPTED, module], capture_output=True)
    assert (run.returncode, run.stdout) == (130, b"")
    assert b"KeyboardInterrupt" not in run.stderr and b"ImportError" not in run.stderr
