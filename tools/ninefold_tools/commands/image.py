"""`ninefold image`: gets the pinned MicroPython image, for blank Picos and for the emulator."""

import argparse

from ninefold_sim import micropython_image

from ..options import user_path
from ..pico import download


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=user_path,
        nargs="?",
        metavar="FILE",
        help=f"your own copy of {micropython_image.NAME}, to use instead of downloading it",
    )


def run(args: argparse.Namespace) -> None:
    print(download.adopt(args.file) if args.file else download.fetch())
