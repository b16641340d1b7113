"""Game after game on MicroPython's unix port, in as little heap as the Pico has free."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from ninefold_sim import sources

from .. import unix_port
from ..errors import UserError
from ..pico.build import compile_module, modules

SCRIPT = unix_port.SCRIPTS / "soak.py"
FREE_BYTES = 2 * 30_000  # the Pico's floor, for objects that here are twice the size
AMPLE_HEAP = 640_000
STAND_IN = unix_port.SCRIPTS / "random_bot.py"
MPY_ARCHITECTURES = {"1": "x86", "2": "x64"}


def architecture() -> str | None:
    """The unix port's, if mpy-cross can compile viper for it."""
    number = unix_port.run("-c", "import sys; print(sys.implementation._mpy >> 10 & 15)")
    return MPY_ARCHITECTURES.get(number.strip())


def soak(games: int) -> dict[str, Any]:
    """The script's report, once it has shown that nothing raised and nothing leaked."""
    arch = architecture()
    if arch is None:
        raise UserError("this soak needs an x86 computer, for which mpy-cross can compile viper")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(sources.MAIN, folder)
        for name, source in modules():
            if source.name != "thumb.py":  # it runs the kernels, and compiles only for ARM
                compiled = Path(folder, name).with_suffix(".mpy")
                compiled.parent.mkdir(parents=True, exist_ok=True)
                source = STAND_IN if source.name == "bot.py" else source
                compiled.write_bytes(compile_module(source, name, arch))
        for text in sources.PACKAGE.rglob("*.txt"):
            shutil.copy(text, Path(folder, text.relative_to(sources.PACKAGE.parent)))
        # A first run finds the heap that leaves that much.
        spare = _run(folder, 0, AMPLE_HEAP)["free at first"] - FREE_BYTES
        report = _run(folder, games, AMPLE_HEAP - spare)
    assert report["games"] == games, report
    assert report["heaviest frame"] <= 6700, report
    # Move lists come and go, and can hold 3,000 bytes between them.
    free = report["free"]
    assert abs(max(free[-3:]) - max(free[:3])) < 3000, report
    return report


def _run(folder: str, games: int, heap: int) -> dict[str, Any]:
    output = unix_port.run(str(SCRIPT), folder, str(games), heap=str(heap))
    report: dict[str, Any] = json.loads(output)
    assert "log" not in report, report["log"]
    return report


def main(games: int) -> None:
    free = soak(games)["free"]
    print(f"{games:,} games with no fault. Free heap, from first to last:", *free)
