"""Rewrites a game's file of puzzles with ones mined from self-play."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import UserError
from .interrupt import quiet_imports


def main(arguments: Sequence[str] | None = None) -> None:
    # Imported only now, so that Ctrl-C in the midst of them is quiet.
    from tqdm import tqdm

    from ninefold.puzzles import book

    from . import options
    from .training.puzzle_miner import mine
    from .workers import Workers

    parser = argparse.ArgumentParser("python -m ninefold_tools.mining", description=__doc__)
    parser.add_argument("game", type=str.lower, choices=book.GAMES)
    parser.add_argument(
        "--each", type=options.whole_number(1, 1000), default=64, help="of each length (64)"
    )
    parser.add_argument("--out", type=options.output_file, help="(the firmware's own file)")
    options.add_seed_and_jobs(parser)
    args = parser.parse_args(arguments)
    out = args.out or Path(book.path_of(args.game))
    total = args.each * len(book.LENGTHS)
    with Workers(args.jobs) as workers:
        found = mine(options.GAMES_BY_NAME[args.game], args.each, args.seed, workers)
        puzzles = sorted(iter(tqdm(found, args.game, total, unit=" puzzles", disable=None)))
    lines = [
        "# A puzzle a line: the N of its win in N, then the moves that lead to it.",
        f"# Made by: {parser.prog} {args.game} --each {args.each} --seed {args.seed}",
    ]
    for puzzle in puzzles:
        lines.append(" ".join(map(str, (puzzle.length, *puzzle.moves))))
    out.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    print(f"Wrote {total} puzzles to {out}")


if __name__ == "__main__":
    try:
        with quiet_imports():
            main()
    except KeyboardInterrupt:
        sys.exit(130)
    except (UserError, OSError) as error:
        sys.exit(f"ninefold: {error}")
