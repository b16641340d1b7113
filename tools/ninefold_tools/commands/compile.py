"""`ninefold compile`: rebuilds the kernels' compiled files from their Python."""

import argparse
from pathlib import Path

from ninefold.engine.block import kernel_file

from ..compiler import build
from ..compiler.program import Program
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if any file would change"
    )


def run(args: argparse.Namespace) -> None:
    stale = []
    for game, name, kernel, processors in build.kernels():
        program = Program(kernel)
        for processor in processors:
            path = Path(kernel_file(game, name, processor))
            content = build.compiled(program, processor)
            same = path.exists() and path.read_bytes() == content
            print(f"{game}/{path.name}: {len(content):,} bytes, {'the same' if same else 'new'}")
            if not same and args.check:
                stale.append(f"{game}/{path.name}")
            elif not same:
                path.write_bytes(content)
    if stale:
        raise UserError(f"{', '.join(stale)} would change. Run: ninefold compile")
