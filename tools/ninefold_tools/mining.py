"""Rewrites a game's file of puzzles with newly mined ones."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import UserError
from .interrupt import quiet_imports


def main(arguments: Sequence[str] | None = None) -> None:
    # Imported only now, so that Ctrl-C in the midst of them is quiet.
    from tqdm import tqdm

    from ninefold.games.puzzle_book import path_of
    from ninefold.session.ladder import TOP_RUNG

    from . import options
    from .puzzles.miner import LADDERS, mine
    from .workers import Workers

    parser = argparse.ArgumentParser("python -m ninefold_tools.mining", description=__doc__)
    parser.add_argument("game", type=str.lower, choices=LADDERS)
    parser.add_argument(
        "--each", type=options.whole_number(1, 1000), default=12, help="on each rung (12)"
    )
    parser.add_argument("--out", type=options.output_file, help="(the firmware's own file)")
    options.add_seed_and_jobs(parser)
    args = parser.parse_args(arguments)
    out = args.out or Path(path_of(args.game))
    total = args.each * (TOP_RUNG + 1)
    with Workers(args.jobs) as workers:
        found = mine(args.game, args.each, args.seed, workers)
        puzzles = list(iter(tqdm(found, args.game, total, unit=" puzzles", disable=None)))
    header = (
        "# A puzzle a line, with a letter for each move. docs/puzzles.md has the format.\n"
        f"# Made by: {parser.prog} {args.game} --each {args.each} --seed {args.seed}"
    )
    out.write_bytes(b"\n".join([header.encode(), *puzzles, b""]))
    print(f"Wrote {total} puzzles to {out}")


if __name__ == "__main__":
    try:
        with quiet_imports():
            main()
    except KeyboardInterrupt:
        sys.exit(130)
    except (UserError, OSError) as error:
        sys.exit(f"ninefold: {error}")
