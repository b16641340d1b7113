"""`ninefold train`: rebuilds a bot's evaluation from self-play."""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple

from tqdm import tqdm

from ninefold.bots.gomoku.weights import WEIGHTS
from ninefold.bots.ultimate.tables import TABLE

from .. import options
from ..training import gomoku, ultimate
from ..training.fitting import PlayAll
from ..workers import Workers

BYTES_PER_LINE = 23


class Trainer(NamedTuple):
    train: Callable[[int, int, int, PlayAll], bytes]
    defaults: dict[str, int]
    shipped: bytes
    command: str
    header: str  # of the source file
    all_rounds: Callable[[int], int] = lambda rounds: rounds  # that are played, for so many asked


TRAINERS = {
    "ultimate": Trainer(
        ultimate.train,
        {"rounds": 8, "games": 8000, "seed": 1},
        TABLE,
        "ninefold train",
        ultimate.tables.HEADER,
        ultimate.all_rounds,
    ),
    "gomoku": Trainer(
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
        choices=TRAINERS,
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
    trainer = TRAINERS[args.game]
    args.rounds = args.rounds or trainer.defaults["rounds"]
    args.games = args.games or trainer.defaults["games"]
    games = trainer.all_rounds(args.rounds) * args.games
    with Workers(args.jobs) as workers, tqdm(total=games, unit="game", desc="self-play") as bar:

        def play_all(play: Callable[[int], Any], seeds: range) -> list[Any]:
            played = []
            for game in workers.map(play, seeds):
                played.append(game)
                bar.update()
            return played

        table = trainer.train(args.rounds, args.games, args.seed, play_all)
    print(f"These tables {'equal' if table == trainer.shipped else 'differ from'} the firmware's.")
    if args.out:
        flags = [f"--{name} {vars(args)[name]}" for name in trainer.defaults]
        source = to_source(table, " ".join([trainer.command, *flags]), trainer.header)
        args.out.write_text(source, encoding="ascii", newline="\n")
        print(f"Wrote {args.out}.")


def to_source(table: bytes, command: str, header: str) -> str:
    source = header.format(command=command)
    for start in range(0, len(table), BYTES_PER_LINE):
        escaped = "".join(f"\\x{byte:02x}" for byte in table[start : start + BYTES_PER_LINE])
        source += f'    b"{escaped}"\n'
    return source + ")\n"


def _defaults(name: str) -> str:
    return ", ".join(f"{trainer.defaults[name]} for {game}" for game, trainer in TRAINERS.items())
