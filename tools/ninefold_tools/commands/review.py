"""`ninefold review`: each move's chances, the mistakes, and where the game turned."""

import argparse
import sys
from pathlib import Path

from ninefold_sim.console.review import print_review
from ninefold_sim.console.terminal import Terminal
from ninefold_sim.text import BadInput, Record, read
from ninefold_sim.text.files import read_text

from .. import kept_games, options
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="games as text, SGF or .psq, or - for standard input (default: the simulator's games)",
    )
    parser.add_argument(
        "--game",
        type=options.game_name,
        choices=options.GAMES_BY_NAME,
        help="which game the moves belong to; of several games, review the last of this kind",
    )
    parser.add_argument(
        "--number",
        type=options.whole_number(1, 10_000_000),
        metavar="N",
        help="of several games, review the Nth (default: the last)",
    )
    parser.add_argument(
        "--level",
        type=options.whole_number(1, 8),
        metavar="N",
        help="look deeper than the board does, by 1 to 8 (default: the board's own verdicts)",
    )
    parser.add_argument(
        "--plot", type=options.plot_file, metavar="FILE", help="draw the review as PNG, SVG or PDF"
    )
    options.add_saves(parser)


def run(args: argparse.Namespace) -> None:
    record = _record(args)
    terminal = Terminal()
    if record.among > 1:
        terminal.say(
            f"This is game {record.number:,} of {record.among:,}. For another, give --number N."
        )
    review = print_review(record, terminal, args.level)
    if args.plot:
        from ninefold_sim.text.plot import plot_review  # matplotlib is slow to import

        plot_review(record, review, args.plot)
        terminal.say(f"Wrote {args.plot}.")


def _record(args: argparse.Namespace) -> Record:
    source = {"-": "standard input", None: "the simulator's games"}.get(args.file, args.file)
    expected = options.GAMES_BY_NAME[args.game]() if args.game else None
    try:
        record = read(_text(args.file, args.saves), expected, args.number, insist=True)
    except BadInput as error:
        raise UserError(f"{source}: {error}") from None
    if not record.game.moves:
        raise UserError(f"{source}: The game has no moves to review.")
    return record


def _text(file: str | None, saves: Path | None) -> str:
    if file is None:
        if games := kept_games.of_simulator(saves):
            return "".join(map(str, games))
        raise UserError("the simulator has kept no finished games yet. Finish one, or give a FILE.")
    if saves:
        raise UserError("give a FILE or --saves, and not both")
    if file == "-":
        return read_text(sys.stdin.buffer) if sys.stdin else ""
    with options.user_path(file).open("rb") as stream:
        return read_text(stream)
