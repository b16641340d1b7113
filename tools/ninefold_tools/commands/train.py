"""`ninefold train`: rebuilds a bot's evaluation from self-play."""

import argparse
import sys
from collections.abc import Callable
from typing import NamedTuple

from tqdm import tqdm

from ninefold.bots.gomoku.weights import WEIGHTS
from ninefold.bots.ultimate.tables import TABLE

from .. import options, unix_port
from ..training import gomoku, rounds, tables


class Course(NamedTuple):
    train: Callable[[int, int, int, int, Callable[[int], object]], bytes]
    defaults: dict[str, int]
    shipped: bytes
    command: str
    header: str  # of the source file
    all_rounds: Callable[[int], int] = lambda rounds: rounds  # that are played, for so many asked


DEFAULTS = {"rounds": 8, "games": 8000, "seed": 1}
COURSES = {
    "ultimate": Course(
        rounds.train, DEFAULTS, TABLE, "ninefold train", tables.HEADER, rounds.all_rounds
    ),
    "gomoku": Course(
        gomoku.train,
        {"rounds": 6, "games": 14000, "seed": 1},
        WEIGHTS,
        "ninefold train --game gomoku",
        gomoku.HEADER,
    ),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=options.game_name,
        choices=COURSES,
        default="ultimate",
        help="(default: %(default)s)",
    )
    parser.add_argument(
        "--out",
        type=options.output_file,
        metavar="FILE",
        help="write the tables there, as a replacement for ultimate/tables.py or gomoku/weights.py "
        "in ninefold/bots. Without it they are only compared with the firmware's",
    )
    parser.add_argument(
        "--rounds",
        type=options.whole_number(1, 100),
        help=f"times to play and then fit (default: {_defaults('rounds')})",
    )
    parser.add_argument(
        "--games",
        type=options.whole_number(1, 100_000),
        help=f"games in a round (default: {_defaults('games')})",
    )
    options.add_seed_and_jobs(parser)


def run(args: argparse.Namespace) -> None:
    course = COURSES[args.game]
    args.rounds = args.rounds or course.defaults["rounds"]
    args.games = args.games or course.defaults["games"]
    if unix_port.find() is None:
        print(unix_port.SLOW_WITHOUT, file=sys.stderr)
    games = course.all_rounds(args.rounds) * args.games
    with tqdm(total=games, unit="game", desc="self-play") as bar:
        table = course.train(args.rounds, args.games, args.seed, args.jobs, bar.update)
    print(f"These tables {'equal' if table == course.shipped else 'differ from'} the firmware's.")
    if args.out:
        flags = [f"--{name} {vars(args)[name]}" for name in course.defaults]
        source = tables.to_source(table, " ".join([course.command, *flags]), course.header)
        args.out.write_text(source, encoding="ascii", newline="\n")
        print(f"Wrote {args.out}.")


def _defaults(name: str) -> str:
    return ", ".join(f"{course.defaults[name]} for {game}" for game, course in COURSES.items())
