import importlib
import inspect

import pytest

from ninefold_tools import cli
from ninefold_tools.commands.measure import BENCHMARKS


@pytest.mark.parametrize("name", BENCHMARKS)
def test_each_benchmark_takes_just_the_flags_that_its_help_shows(name, capsys):
    with pytest.raises(SystemExit):
        cli.main(["measure", name, "--help"])
    flags = {word[2:] for word in capsys.readouterr().out.split() if word.startswith("--")}
    main = importlib.import_module(f"ninefold_tools.benchmarks.{name.replace('-', '_')}").main
    takes = {"game" if it == "rules" else it for it in inspect.signature(main).parameters}
    assert flags == {"help", *takes}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required: BENCHMARK"),
        ("soak", "invalid choice"),
        ("calibration --game classic", "invalid choice"),
        ("soak-presses --presses 0", "not a whole number from 1"),
    ],
)
def test_a_benchmark_that_cannot_run_says_why(capsys, arguments, cause):
    with pytest.raises(SystemExit):
        cli.main(["measure", *arguments.split()])
    assert cause in capsys.readouterr().err
