"""`ninefold measure`: runs one of the benchmarks behind the figures in the docs."""

import argparse
import importlib
from collections.abc import Collection
from typing import NamedTuple

from .. import benchmarks, options

ALL = tuple(options.GAMES_BY_NAME)
WITH_SEARCH = ("ultimate", "gomoku")  # Classic is solved at once


class Benchmark(NamedTuple):
    summary: str
    sizes: dict[str, tuple[int, str]]  # by flag: its default and its meaning
    games: Collection[str] = ()  # that --game can name


# Each is the module of that name, whose `main` takes the flags, and `rules` if it has games.
BENCHMARKS = {
    "ahead": Benchmark(
        "what is left to wait for after the person has thought",
        {"games": (4, "at each pace")},
        WITH_SEARCH,
    ),
    "answers": Benchmark("check every answer to every puzzle", {}, WITH_SEARCH),
    "auto": Benchmark(
        "scripted players against Auto", {"boards": (5, "new boards for each player")}, ALL
    ),
    "blunders": Benchmark(
        "how often the review finds a planted blunder",
        {"games": (100, "games with a blunder"), "seed": (1, "of the first game")},
        ALL,
    ),
    "calibration": Benchmark(
        "the points that go with each score of analyse",
        {"games": (500, "of self-play")},
        WITH_SEARCH,
    ),
    "grades": Benchmark(
        "the coach's grades against proofs",
        {"moves": (500, "that are proven, in each game")},
        WITH_SEARCH,
    ),
    "help": Benchmark(
        "what help for orange is worth to a careless player", {"games": (100, "in each row")}, ALL
    ),
    "latency": Benchmark(
        "starting, key to light and a hint, on the emulated Pico", {"presses": (25, "to time")}, ALL
    ),
    "link": Benchmark("what the USB link costs the emulated Pico", {"presses": (12, "to time")}),
    "page": Benchmark(
        "the page's download, start, thinking and rest, in Chromium", {"visits": (5, "to time")}
    ),
    "puzzles": Benchmark(
        "the longest puzzle and the lesson, on the emulated Pico", {}, WITH_SEARCH
    ),
    "teaching": Benchmark(
        "waits for a hint, the coach, a reply and a review, on the emulated Pico", {}, WITH_SEARCH
    ),
    "soak-games": Benchmark(
        "look for leaks, on MicroPython's unix port", {"games": (1000, "to play")}
    ),
    "soak-gestures": Benchmark(
        "look for misread gestures of a clumsy hand", {"gestures": (10_000, "to make")}
    ),
    "soak-presses": Benchmark(
        "look for faults under random presses", {"presses": (100_000, "to make")}
    ),
    "signature": Benchmark("each level's search of some fixed positions", {}, ALL),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parsers = parser.add_subparsers(dest="benchmark", metavar="BENCHMARK", required=True)
    for name, benchmark in BENCHMARKS.items():
        flags = parsers.add_parser(name, help=benchmark.summary, description=benchmark.summary)
        if benchmark.games:
            flags.add_argument(
                "--game",
                type=options.game_name,
                choices=benchmark.games,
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
    if not benchmark.games:
        module.main(**sizes)
        return
    for name in [args.game] if args.game else benchmark.games:
        if not args.game:
            print(name.title(), flush=True)
        module.main(options.GAMES_BY_NAME[name], **sizes)
