"""Finds the command that was asked for, runs it, and turns its failures into one clear line."""

# Only what Python has loaded already. The rest is imported once Ctrl-C is taken care of.
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser
    from collections.abc import Sequence

COMMANDS = {
    "web": "play in a browser, or write the page for a static host",
    "console": "play in the terminal",
    "games": "print the finished games of the simulator or a Pico",
    "review": "find the mistakes in a game",
    "build": "write the firmware into a folder, or as one .uf2 file",
    "flash": "install the firmware on a Pico",
    "log": "show the errors that a Pico has logged",
    "image": "download the official MicroPython image",
    "cut": "write the laser files into a folder",
    "bench": "measure the engine's speed and memory",
    "match": "measure the engine's strength",
    "measure": "run a benchmark, a trial or a soak",
    "train": "rebuild a bot's evaluation from self-play",
    "openings": "mine Gomoku's sharp openings",
    "compile": "rebuild the compiled kernels from their Python",
}

# The extra that installs each optional package.
EXTRAS = {
    "rp2040py": "emulator",
    "pyspiel": "engine",
    "ziglang": "compiler",
    "elftools": "compiler",
}


def main(argv: "Sequence[str] | None" = None) -> int:
    try:
        from .interrupt import quiet_imports

        with quiet_imports():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130


def _run(argv: list[str]) -> int:
    from ninefold.engine.block import DamagedFile

    from .errors import UserError

    if sys.stdout is None:  # it was closed before we began
        sys.stdout = io.StringIO()
    try:
        status = _dispatch(argv)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader has left. Python flushes once more at exit, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, DamagedFile) as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except ModuleNotFoundError as error:
        extra = EXTRAS.get((error.name or "").partition(".")[0])
        if extra is None:
            raise
        message = f'this needs {error.name}. In the checkout, run: pip install ".[{extra}]"'
    print(f"ninefold: {message}", file=sys.stderr)
    return 1


def _dispatch(argv: list[str]) -> int:
    import argparse
    import difflib
    import importlib

    from .errors import UserError

    if argv and not argv[0].startswith("-"):
        name = argv.pop(0)
        if name not in COMMANDS:
            close = difflib.get_close_matches(name.lower(), COMMANDS, n=1)
            advice = f"Did you mean {close[0]}?" if close else "ninefold --help lists them."
            raise UserError(f"there is no command {name!r}. {advice}")
        parser = argparse.ArgumentParser(f"ninefold {name}", description=COMMANDS[name])
    else:
        name, parser = "simulator", _top_parser()
    # Imported only now, so that no command pays for another's libraries.
    command = importlib.import_module(f"{__package__}.commands.{name}")
    command.add_arguments(parser)
    return command.run(parser.parse_args(argv)) or 0


def _top_parser() -> "ArgumentParser":
    import argparse
    from importlib.metadata import version

    listing = "\n".join(f"  {name:<9}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "ninefold",
        usage="ninefold [options]\n       ninefold COMMAND [options]",
        description="With no command, opens the simulator: a window, or else the console.",
        epilog=f"commands (each takes --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"ninefold {version('ninefold')}")
    return parser
