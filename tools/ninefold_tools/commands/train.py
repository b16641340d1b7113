"""`ninefold train`: rebuilds a bot's evaluation from self-play."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from ninefold.engine.block import kernel_file

from .. import options
from ..compiler.build import sealed
from ..training import gomoku, ultimate
from ..training.fitting import PlayAll
from ..workers import Workers


class Trainer(NamedTuple):
    train: Callable[[int, int, int, PlayAll], bytes]
    defaults: dict[str, int]
    games_by_round: Callable[[int, int], list[int]]


TRAINERS = {
    "ultimate": Trainer(ultimate.train, {"rounds": 7, "games": 320_000}, ultimate.games_by_round),
    "gomoku": Trainer(gomoku.train, {"rounds": 6, "games": 48_000}, gomoku.games_by_round),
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
        help="write the tables there, as a replacement for kernels/search-tables.bin in the "
        "game's folder. Without it they are only compared with the firmware's",
    )
    parser.add_argument(
        "--rounds",
        type=options.whole_number(1, 100),
        help=f"times to play and then fit (default: {_defaults('rounds')})",
    )
    parser.add_argument(
        "--games",
        type=options.whole_number(1, 500_000),
        help=f"games in the longest round (default: {_defaults('games')})",
    )
    options.add_seed_and_jobs(parser)


def run(args: argparse.Namespace) -> None:
    trainer = TRAINERS[args.game]
    args.rounds = args.rounds or trainer.defaults["rounds"]
    args.games = args.games or trainer.defaults["games"]
    games = sum(trainer.games_by_round(args.rounds, args.games))
    with Workers(args.jobs) as workers, tqdm(total=games, unit="game", desc="self-play") as bar:

        def play_all(play: Callable[[range], Any], tasks: Sequence[range]) -> list[Any]:
            played = []
            for task, result in zip(tasks, workers.map(play, tasks), strict=True):
                played.append(result)
                bar.update(len(task))
            return played

        tables = sealed(trainer.train(args.rounds, args.games, args.seed, play_all))
    shipped = Path(kernel_file(args.game, "search", "tables")).read_bytes()
    print(f"These tables {'equal' if tables == shipped else 'differ from'} the firmware's.")
    if args.out:
        args.out.write_bytes(tables)
        print(f"Wrote {args.out}.")


def _defaults(name: str) -> str:
    return ", ".join(f"{trainer.defaults[name]} for {game}" for game, trainer in TRAINERS.items())
