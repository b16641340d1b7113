"""Game after game on real MicroPython. NINEFOLD_SOAK=full makes it 1,000 games."""

import json
from pathlib import Path

import pytest

from ninefold_sim.sources import PACKAGE
from ninefold_tools.pico.build import build
from support.simulated import FULL_SOAK

GAMES = 1000 if FULL_SOAK else 150
NAMES = ("ultimate", "classic", "gomoku")
FREE_BYTES = 30_000  # the least that the Pico is allowed to have free
MPY_ARCHITECTURES = {"1": "x86", "2": "x64"}


def viper_functions():
    """How many each module has, by its name."""
    counts = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path.read_text().count(
            "@micropython.viper"
        )
        for path in PACKAGE.rglob("*.py")
    }
    return {name.removesuffix(".__init__"): count for name, count in counts.items() if count}


def test_many_games_raise_nothing_and_leak_nothing_in_the_picos_free_heap(micropython, tmp_path):
    number = micropython("-c", "import sys; print(sys.implementation._mpy >> 10 & 15)").strip()
    if number not in MPY_ARCHITECTURES:
        pytest.skip("mpy-cross cannot compile viper for this computer")
    for name, content in build(arch=MPY_ARCHITECTURES[number]).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)

    script = Path(__file__).with_name("unix") / "soak.py"
    (tmp_path / "viper.json").write_text(json.dumps(viper_functions()))
    report = json.loads(
        micropython(str(script), str(tmp_path), str(GAMES), str(FREE_BYTES), heap="1500K")
    )

    print(report)
    assert "log" not in report, report["log"]
    assert report["games"] == GAMES
    assert min(report[name] for name in NAMES) >= GAMES // 15
    assert report["heaviest frame"] <= 6700
    # Move lists come and go, and can hold 3,000 bytes between them.
    free = report["free"]
    assert abs(max(free[-3:]) - max(free[:3])) < 3000
