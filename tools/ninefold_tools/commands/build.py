"""`ninefold build`: the exact files that go on the Pico, in a folder or as one UF2 file."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from ninefold_sim import micropython_image

from ..config_file import read_config
from ..errors import UserError
from ..options import user_path
from ..pico import bootsel, build_folder, download, manifest, uf2
from ..pico.build import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target",
        type=user_path,
        metavar="DIR|FILE.uf2",
        help="a folder for the firmware's files, or one file that holds MicroPython too",
    )
    parser.add_argument(
        "--config",
        type=user_path,
        metavar="FILE",
        help="a TOML file of pins, LED order and colours",
    )


def run(args: argparse.Namespace) -> None:
    files = build(read_config(args.config) if args.config else None)
    if args.target.suffix.lower() == ".uf2" and not args.target.is_dir():
        _write_uf2(files, args.target)
        return
    plan = build_folder.write(files, args.target)
    size = sum(map(len, files.values()))
    print(f"Built {len(files)} files, {size:,} bytes, in {args.target}")
    for path in plan.stale:
        print(f"Removed {path}, which an earlier build wrote")


def _write_uf2(files: Mapping[str, bytes], path: Path) -> None:
    if (path.parent / bootsel.INFO).exists():
        raise UserError(
            f"{path.parent} is a Pico's drive, and this file would replace its saved games. Build "
            "it elsewhere and copy it there, or run `ninefold flash`, which keeps them."
        )
    image = uf2.read_micropython(download.fetch(), "RP2040")
    listing = manifest.render(manifest.entries(files))  # so that a later flash knows its own
    content = uf2.with_files(image, {**files, manifest.NAME: listing})
    build_folder.write_whole(path, content)
    print(f"Built {path}, with MicroPython {micropython_image.VERSION}: {len(content):,} bytes")
    print("Hold the Pico's BOOTSEL button as you plug it in, and copy this to its RPI-RP2 drive.")
    print("That replaces all its files, saved games too. `ninefold flash` keeps them.")
