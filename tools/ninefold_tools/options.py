"""Command-line options that several commands share."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from ninefold.games import GAMES
from ninefold_sim.text.games import game_called

from .errors import UserError

GAMES_BY_NAME = {game.name: game for game in GAMES}


def game_name(text: str) -> str:
    """The game's own name, for any that people call it by. Use it with `choices`."""
    rules = game_called(text)
    return rules.name if rules else text


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        digits = text.replace(",", "").replace("_", "").strip()
        if not digits.isdecimal() or not least <= int(digits) <= most:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {least:,} to {most:,}"
            )
        return int(digits)

    return convert


def user_path(text: str) -> Path:
    """Any path that a user gives. A shell leaves ~ to us inside quotes, or after = or @."""
    path = Path(os.path.expanduser(text))
    if len(path.parts) > 1 and path.parts[0].startswith("~") and not os.path.isdir(path.parts[0]):
        raise UserError(f"{text}: {path.parts[0]} is nobody's home folder on this computer.")
    return path


def output_file(text: str) -> Path:
    """A path that is checked now, so that a long run is not lost at its end."""
    path = user_path(text)
    if path.is_dir():
        raise argparse.ArgumentTypeError(f"{text} is a folder, and a file name is needed")
    if not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"{path.parent} is not a folder that you can write to")
    return path


def plot_file(text: str) -> Path:
    path = output_file(text)
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise argparse.ArgumentTypeError(f"{text} does not end in .png, .svg or .pdf")
    return path


def add_saves(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--saves", type=user_path, metavar="DIR", help="the simulator's folder, if you gave it one"
    )


def add_seed_and_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(0, 1_000_000),
        default=1,
        help="the same seed gives the same result (default: 1)",
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, 1024),
        default=os.cpu_count() or 1,
        help="processes to run at once (default: one for each core)",
    )
