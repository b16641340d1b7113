"""`ninefold measure`: runs one of the benchmarks behind the figures in the docs."""

import argparse
import importlib
from typing import NamedTuple

from .. import benchmarks, options


class Benchmark(NamedTuple):
    summary: str
    sizes: dict[str, tuple[int, str]]  # by flag: its default and its meaning
    by_game: bool = False


# Each is the module of that name, whose `main` takes the flags, and `rules` if it goes by game.
BENCHMARKS = {
    "auto": Benchmark(
        "scripted players against Auto", {"boards": (5, "new boards for each player")}, True
    ),
    "blunders": Benchmark(
        "how often the review finds a planted blunder",
        {"games": (100, "games with a blunder"), "seed": (1, "of the first game")},
        True,
    ),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parsers = parser.add_subparsers(dest="benchmark", metavar="BENCHMARK", required=True)
    for name, benchmark in BENCHMARKS.items():
        flags = parsers.add_parser(name, help=benchmark.summary, description=benchmark.summary)
        if benchmark.by_game:
            flags.add_argument(
                "--game",
                type=options.game_name,
                choices=options.GAMES_BY_NAME,
                help="(default: each in turn)",
            )
        for flag, (default, meaning) in benchmark.sizes.items():
            flags.add_argument(
                f"--{flag}",
                type=options.whole_number(1, 1_000_000),
                default=default,
                metavar="N",
                help=f"{meaning} (default: {default:,})",
            )


def run(args: argparse.Namespace) -> None:
    benchmark = BENCHMARKS[args.benchmark]
    module = importlib.import_module(f"{benchmarks.__name__}.{args.benchmark.replace('-', '_')}")
    sizes = {flag: vars(args)[flag] for flag in benchmark.sizes}
    if not benchmark.by_game:
        module.main(**sizes)
        return
    for name in [args.game] if args.game else options.GAMES_BY_NAME:
        print(name.title(), flush=True)
        module.main(options.GAMES_BY_NAME[name], **sizes)
