"""`ninefold openings`: mines Gomoku's sharp openings."""

import argparse
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from ninefold.games.gomoku.rules import OPENINGS, OPENINGS_FILE

from .. import options
from ..training.gomoku.openings import mine
from ..workers import Workers


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=options.output_file,
        metavar="FILE",
        help="write them there, as a replacement for openings.txt in Gomoku's folder. Without it "
        "they are only compared with the firmware's",
    )
    options.add_seed_and_jobs(parser)


def run(args: argparse.Namespace) -> None:
    with Workers(args.jobs) as workers:
        found = tqdm(islice(mine(args.seed, workers), OPENINGS), total=OPENINGS, unit="opening")
        lines = [" ".join(map(str, moves)) for moves in found]
    heading = (
        f"# The moves of an opening on each line. Made by: ninefold openings --seed {args.seed}"
    )
    text = "\n".join([heading, *lines, ""])
    shipped = Path(OPENINGS_FILE).read_text(encoding="ascii")
    print(f"These openings {'equal' if text == shipped else 'differ from'} the firmware's.")
    if args.out:
        args.out.write_text(text, encoding="ascii", newline="\n")
        print(f"Wrote {args.out}.")
