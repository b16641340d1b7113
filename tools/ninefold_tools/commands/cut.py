"""`ninefold cut DIR`: the laser files, for the sheets and the laser that the builder has."""

import argparse
import math
import sys

from ninefold_hardware import dimensions
from ninefold_hardware.wood import stock
from ninefold_hardware.wood.box import Box
from ninefold_hardware.wood.files import write_cut_files

from ..errors import UserError
from ..options import user_path

_LENGTHS = {
    "--thick": f"measured thickness of the 1/4 inch sheet (default {dimensions.THICK_SHEET})",
    "--thin": f"measured thickness of the 1/8 inch sheet (default {dimensions.THIN_SHEET})",
    "--kerf": f"width of the laser's cut (default {stock.THICK_KERF})",
    "--thin-kerf": f"the same in the thin sheet (default: --kerf if given, else {stock.THIN_KERF})",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=user_path, metavar="DIR", help="made if it is missing")
    for flag, meaning in _LENGTHS.items():
        parser.add_argument(flag, type=_length, metavar="LENGTH", help=meaning)
    parser.add_argument("--tile", action="store_true", help="for the twelve-key tile")
    parser.add_argument(
        "--no-names", action="store_true", help="leave the menu's names off the top layer"
    )
    parser.epilog = "A length is in mm unless it says otherwise: 6.1, 0.61cm, 0.24in or 1/4in."


def run(args: argparse.Namespace) -> None:
    thick = stock.Sheet(
        _first(args.thick, dimensions.THICK_SHEET), _first(args.kerf, stock.THICK_KERF)
    )
    thin = stock.Sheet(
        _first(args.thin, dimensions.THIN_SHEET), _first(args.thin_kerf, args.kerf, stock.THIN_KERF)
    )
    try:
        wood = stock.Stock(thick, thin)
    except stock.StockError as error:
        raise UserError(str(error)) from error
    if args.folder.exists() and not args.folder.is_dir():
        raise UserError(f"{args.folder} is a file. Name a folder for the laser files")

    layout = dimensions.TILE if args.tile else dimensions.BIG
    written = write_cut_files(args.folder, wood, layout, names=not args.no_names)

    box = Box(wood, layout)
    print(f"Wrote {len(written)} files to {args.folder}. Red is cut and blue is engraved.")
    for name, sheet in (("Thick", thick), ("Thin", thin)):
        print(f"{name} sheet: {sheet.thickness:g} mm, with a kerf of {sheet.kerf:g} mm.")
    print(f"The box is {box.width:.1f} x {box.depth:.1f} x {box.height:.1f} mm.")
    bed = " x ".join(str(math.ceil(side + thick.kerf)) for side in (box.width, box.depth))
    print(f"Its floor needs a bed of {bed} mm. Do not let the laser's software shrink it to fit.")
    print("Cut test-thick and test-thin first, then the sheets.")
    for doubt in wood.doubts():
        print(f"Warning: {doubt}.", file=sys.stderr)


def _length(text: str) -> float:
    try:
        return stock.parse_length(text)
    except stock.StockError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _first(*choices: float | None) -> float:
    return next(choice for choice in choices if choice is not None)
