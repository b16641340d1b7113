"""Compiles the firmware into the exact files that go on the Pico."""

import json
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from ninefold.config import CONFIG_FILE
from ninefold_sim import sources

from ..errors import UserError

RP2040 = "armv6m"

# These go at the root and not in /lib, where MicroPython's own frozen `neopixel` would win.
LIBRARIES = {
    "neopixel.py": "adafruit-circuitpython-neopixel",
    "adafruit_pixelbuf.py": "adafruit-circuitpython-pixelbuf",
}


def build(changes: Mapping[str, object] | None = None, arch: str = RP2040) -> dict[str, bytes]:
    """The content of each file, by its path on the Pico. `changes` are to `Config`."""
    # Read as text, so that a checkout with CRLF builds the same bytes.
    files = {name: source.read_text(encoding="utf-8").encode() for name, source in _texts()}
    for pattern in ("[!.]*-thumb.bin", "[!.]*-tables.bin"):
        files.update((name, source.read_bytes()) for name, source in _in_package(pattern))
    for name, source in modules():
        files[name.removesuffix(".py") + ".mpy"] = compile_module(source, name, arch)
    if changes is not None:
        files[CONFIG_FILE] = json.dumps(changes, sort_keys=True).encode() + b"\n"
    return dict(sorted(files.items()))


def compile_module(source: Path, name: str, arch: str = RP2040) -> bytes:
    """`source` as the .mpy file for the module that tracebacks will call `name`."""
    try:
        import mpy_cross
    except ModuleNotFoundError:
        raise UserError(
            'building the firmware needs mpy-cross. Run: pip install "mpy-cross==1.29.*". On '
            "Windows on ARM, that takes an x64 Python."
        ) from None
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        arguments = [f"-march={arch}", "-s", name, "-o", str(output), str(source)]
        with mpy_cross.run(*arguments, stderr=subprocess.PIPE) as compiler:
            _, complaint = compiler.communicate()
        if compiler.returncode:
            raise UserError(f"cannot compile {name}:\n{complaint.decode(errors='replace').strip()}")
        return output.read_bytes()


def _in_package(pattern: str) -> Iterator[tuple[str, Path]]:
    for path in sources.PACKAGE.rglob(pattern):
        yield path.relative_to(sources.PACKAGE.parent).as_posix(), path


def _texts() -> Iterator[tuple[str, Path]]:
    yield "main.py", sources.MAIN
    yield from _in_package("[!.]*.txt")


def modules() -> Iterator[tuple[str, Path]]:
    """Each module's path on the Pico, and its source."""
    yield from (found for found in _in_package("[!.]*.py") if found[1].parent.name != "kernels")
    for path in sources.SHIMS.glob("[!.]*.py"):
        yield path.name, path
    for name, package in LIBRARIES.items():
        yield name, Path(str(distribution(package).locate_file(name)))
