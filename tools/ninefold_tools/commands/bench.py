"""`ninefold bench`: the engine's speed and memory, beside a plain alpha-beta in bytecode."""

import argparse
import platform

from ninefold.engine.block import BLOCK_BYTES
from ninefold_sim import micropython_image

from .. import options
from ..benchmarks import speed
from ..errors import UserError
from ..pico import board
from ..pico.build import build

ROW = "{:<18}{:>10}{:>7}{:>10}{:>10}{:>13}{:>9}{:>10}"
HEADINGS = ("", "positions", "depth", "move ms", "slice ms", "positions/s", "plain/s", "heap")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--on",
        type=str.lower,
        choices=("cpython", "emulator", "pico"),
        help="this Python (the default), the emulated Pico, or a flashed Pico through mpremote",
    )
    board.add_port_argument(parser)
    parser.add_argument(
        "--game", type=options.game_name, choices=options.GAMES_BY_NAME, help="(default: all)"
    )
    parser.add_argument(
        "--level", type=options.whole_number(1, 8), default=8, help="1 to 8 (default: 8)"
    )


def run(args: argparse.Namespace) -> None:
    where = args.on or ("pico" if args.port else "cpython")
    if args.port and where != "pico":
        raise UserError(f"--port names a real Pico, so it cannot go with --on {where}")
    title, machine = _machine(where, args.port)
    for number, game in enumerate([args.game] if args.game else options.GAMES_BY_NAME):
        results = []
        for stage, moves in speed.positions(game).items():
            results.append(machine(game, moves, args.level))
            if number == 0 and len(results) == 1:  # only now is the machine known to be there
                print(f"Level {args.level} on {title}\n\n{ROW.format(*HEADINGS)}")
            print(_row(f"{game} {stage}", results[-1]), flush=True)
        rate = _rate(sum(r.positions for r in results), sum(r.microseconds for r in results))
        print(ROW.format(f"{game} overall", "", "", "", "", rate, "", "").rstrip(), end="\n\n")
    print(f"The block that holds a kernel, its tables, hash and stack: {BLOCK_BYTES:,} bytes.")
    print("slice: the longest stretch without a pause. plain: alpha-beta in bytecode.")
    print("heap: bytes in use, with the rules, the bot and this benchmark.")


def _machine(where: str, port: str | None) -> tuple[str, speed.Machine]:
    if where == "pico":
        return "a Pico", speed.on_micropython(lambda script: board.run_script(script, port))
    if where == "cpython":
        return f"CPython {platform.python_version()}", speed.on_this_python

    from ninefold_sim.emulator import EmulatedPico

    if micropython_image.find() is None:
        raise UserError(micropython_image.ADVICE)
    pico = EmulatedPico({name: data for name, data in build().items() if name != "main.py"})
    return "the emulated Pico at 125 MHz", speed.on_micropython(pico.exec)


def _row(name: str, result: speed.Result) -> str:
    return ROW.format(
        name,
        f"{result.positions:,}",
        result.depth,
        f"{result.microseconds / 1000:,.0f}",
        f"{result.longest_slice / 1000:.1f}",
        _rate(result.positions, result.microseconds),
        _rate(result.plain_positions, result.plain_microseconds),
        f"{result.heap:,}",
    )


def _rate(positions: int, microseconds: int) -> str:
    return f"{positions * 1_000_000 // max(microseconds, 1):,}"
