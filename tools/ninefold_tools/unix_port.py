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


def find() -> str | None:
    """The program named by $MICROPYTHON, or else `micropython` on PATH."""
    return shutil.which(os.environ.get("MICROPYTHON") or "micropython")


def start(
    *arguments: str, heap: str = "8M", firmware: Path = OUR_FIRMWARE
) -> "subprocess.Popen[str]":
    """Run the unix port with the firmware on its import path and pipes to talk through."""
    program = find()
    if program is None:
        raise FileNotFoundError(ADVICE)
    path = f"{firmware}{os.pathsep}.frozen"
    return start_piped([program, "-X", f"heapsize={heap}", *arguments], MICROPYPATH=path)


def start_piped(command: list[str], **environment: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        command,
        env={**os.environ, **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
