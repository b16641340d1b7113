"""Finds MicroPython's unix port: real littlefs and a real heap, and viper for an old checkout."""

import os
import shutil
import subprocess
from pathlib import Path

from ninefold_sim import sources

ADVICE = (
    "MicroPython's unix port is not installed. Get `micropython` from conda-forge, "
    "then put it on PATH or name it in $MICROPYTHON."
)

OUR_FIRMWARE = sources.PACKAGE.parent
SCRIPTS = Path(__file__).parent / "benchmarks" / "unix"


def find() -> str | None:
    """The program named by $MICROPYTHON, or else `micropython` on PATH."""
    return shutil.which(os.environ.get("MICROPYTHON") or "micropython")


def start(
    *arguments: str, heap: str = "8M", firmware: Path = OUR_FIRMWARE
) -> "subprocess.Popen[str]":
    """Run the unix port with the firmware and `SCRIPTS` to import, and pipes to talk through."""
    program = find()
    if program is None:
        raise FileNotFoundError(ADVICE)
    path = os.pathsep.join([str(firmware), str(SCRIPTS), ".frozen"])
    return start_piped([program, "-X", f"heapsize={heap}", *arguments], MICROPYPATH=path)


def run(*arguments: str, heap: str = "8M") -> str:
    """What the unix port prints, which must end well."""
    with start(*arguments, heap=heap) as process:
        output, _ = process.communicate()
    if process.returncode:
        raise RuntimeError(f"MicroPython stopped with status {process.returncode}:\n{output}")
    return output


def start_piped(command: list[str], **environment: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        command,
        env={**os.environ, **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
