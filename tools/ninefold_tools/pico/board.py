"""A conversation with a Pico, through mpremote."""

import argparse
import ast
import base64
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial import Serial

from ..errors import UserError
from . import ports, runtime
from .break_in import break_in

PATIENCE = 10  # seconds that the board may take to answer
CHUNK = 4096  # bytes of a file sent at a time

# The pause lets the reply out before the USB port vanishes.
RESTART = "import machine, time\ntime.sleep_ms(100)\nmachine.reset()"

# Another program may have left its watchdog running, or its working folder somewhere else.
PREPARE = """\
import machine, os, sys
os.chdir("/")
machine.mem32[0x400DB000 if "RP2350" in sys.implementation._machine else 0x4005B000] = 1 << 30
"""

# Sent once, when a file is first asked about. Contents travel as base64: mpremote's own copy
# sends a repr, which is twice as long for machine code.
FILE_FUNCTIONS = """\
from binascii import a2b_base64, b2a_base64, hexlify
from hashlib import sha256
def survey(folder, deep):
    for entry in os.ilistdir("/" + folder):
        path = folder + entry[0]
        is_folder = entry[1] == 0x4000
        print(repr((path, None if is_folder else entry[3])), end=",")
        if is_folder and (folder or path == deep):
            survey(path + "/", deep)
def chunks(path):
    with open(path, "rb") as file:
        while chunk := file.read(768):
            yield chunk
def read(path):
    for chunk in chunks(path):
        print(b2a_base64(chunk).decode(), end="")
def digest(path):
    state = sha256()
    for chunk in chunks(path):
        state.update(chunk)
    print(hexlify(state.digest()).decode())
def write(path, mode, text):
    with open(path, mode) as file:
        file.write(a2b_base64(text))
"""


class ScriptError(UserError):
    """Code that ran on the board raised an exception."""


class Board:
    """A Pico that has stopped its program and is waiting for orders."""

    def __init__(self, transport: SerialTransport, port: str, boot_hangs: bool = False) -> None:
        self._transport = transport
        self.boot_hangs = boot_hangs
        self._has_file_functions = False
        self.handed_over = False
        self.port = port
        self.runtime = runtime.Runtime(*ast.literal_eval(self.exec(runtime.QUERY)))
        self.architecture = runtime.architecture(self.runtime, port)
        self.exec(PREPARE)

    def exec(self, script: str) -> str:
        output, error = self._transport.exec_raw(script, timeout=6 * PATIENCE)
        self._check(error)
        return _text(output)

    def stream(self, script: str, on_line: Callable[[str], object]) -> None:
        """Run `script` for as long as it takes, passing on each line that it prints."""
        line = bytearray()

        def consume(byte: bytes) -> None:
            line.extend(byte.replace(b"\x04", b""))
            if line and byte in b"\n\x04":
                on_line(_text(line))
                line.clear()

        self._check(self._transport.exec_raw(script, timeout=None, data_consumer=consume)[1])

    def hand_over(self, command: bytes) -> Serial:
        """Type `command` at the ordinary REPL, on a fresh heap, and leave it running for good.

        Reads from the port that this returns do not wait.
        """
        transport = self._transport
        break_in(transport, self.port, PATIENCE)
        transport.exit_raw_repl()
        transport.serial.write(command)
        if not transport.read_until(1, command + b"\n", PATIENCE).endswith(command + b"\n"):
            raise TransportError("the command was not echoed")
        self.handed_over = True
        transport.serial.timeout = 0
        return transport.serial

    def survey(self, deep: str = "") -> dict[str, int | None]:
        """The size of everything at the root and below the folder `deep`. A folder's is None."""
        entries = self._call(f"survey('', {deep!r})")
        return dict(ast.literal_eval(f"[{entries}]"))

    def digests(self, paths: Iterable[str]) -> dict[str, str]:
        """Each file's SHA-256, worked out on the board."""
        paths = list(paths)
        found = self._call(f"for path in {paths!r}: digest(path)").split()
        return dict(zip(paths, found, strict=True))

    def free_bytes(self) -> int:
        return int(self.exec("status = os.statvfs('/')\nprint(status[1] * status[4])"))

    def read(self, path: str) -> bytes:
        lines = self._call(f"read({path!r})").split()
        return b"".join(map(base64.b64decode, lines))

    def write(self, path: str, content: bytes, on_progress: Callable[[int], object]) -> None:
        """`on_progress` hears how many bytes have gone since it last heard."""
        for start in range(0, len(content) or 1, CHUNK):
            chunk = content[start : start + CHUNK]
            mode = "ab" if start else "wb"
            self._call(f"write({path!r}, {mode!r}, {base64.b64encode(chunk)!r})")
            on_progress(len(chunk))

    def rename(self, old: str, new: str) -> None:
        self.exec(f"os.rename({old!r}, {new!r})")

    def remove(self, path: str) -> None:
        self.exec(f"os.remove({path!r})")

    def make_folder(self, path: str) -> None:
        self.exec(f"os.mkdir({path!r})")

    def remove_folder(self, path: str) -> None:
        self.exec(f"os.rmdir({path!r})")

    def _call(self, script: str) -> str:
        if not self._has_file_functions:
            self.exec(FILE_FUNCTIONS)
            self._has_file_functions = True
        return self.exec(script)

    def _check(self, error: bytes) -> None:
        traceback = _text(error).strip()
        if traceback.endswith(("OSError: 28", "ENOSPC")):
            raise flash_is_full(self.port)
        if traceback:
            raise ScriptError(f"the Pico on {self.port} reported an error:\n{traceback}")


def flash_is_full(port: str, detail: str = "") -> UserError:
    return UserError(
        f"the Pico's flash is full{detail}. See what is on it with `mpremote connect {port} tree`, "
        f"remove what you do not need with `mpremote connect {port} rm NAME`, and try again."
    )


def add_port_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", help="such as COM3, /dev/ttyACM0 or socket://HOST:PORT (default: the only Pico)"
    )


@contextmanager
def connect(port: str | None) -> Iterator[Board]:
    """Break into the Pico, and restart it afterwards unless it has been handed over."""
    port = ports.choose(port)
    try:
        transport = SerialTransport(port, timeout=PATIENCE)
    except (TransportError, ValueError):
        raise ports.why_closed(port) from None
    except re.error:  # on Windows, mpremote takes the name for a pattern
        raise ports.no_such_port(port) from None
    try:
        boot_hangs = break_in(transport, port, PATIENCE)
        board = None
        try:
            board = Board(transport, port, boot_hangs)
            yield board
        finally:
            if not (board and board.handed_over):
                _restart(transport)
    except (TransportError, OSError) as error:
        if isinstance(error, BrokenPipeError) or getattr(error, "filename", None):
            raise  # about this computer's files, not about the cable
        raise UserError(
            f"lost contact with the Pico on {port}. Check the cable, and run the command again."
        ) from error
    finally:
        with suppress(OSError):
            transport.close()


def run_script(
    script: str, port: str | None = None, on_output: Callable[[str], object] | None = None
) -> str:
    """Run `script` on a Pico that has the firmware, restart the game, and return what it printed.

    `on_output` gets each line as soon as it is printed.
    """
    lines = []

    def on_line(line: str) -> None:
        lines.append(line)
        if on_output:
            on_output(line)

    with connect(port) as board:
        _require_firmware(board, port)
        try:
            board.stream(script, on_line)
        except ScriptError as error:
            advice = "If it has another version of Ninefold, run `ninefold flash` first."
            raise UserError(f"{error}\n{advice}") from None
    return "".join(lines)


def read_file(name: str, port: str | None = None) -> bytes:
    """A file that the firmware keeps, or nothing if it has none. The game restarts afterwards."""
    with connect(port) as board:
        _require_firmware(board, port)
        return board.read(name) if board.survey().get(name) else b""


def _require_firmware(board: Board, port: str | None) -> None:
    if "ninefold" not in board.survey():
        raise UserError(
            f"Ninefold is not on the Pico on {board.port}. Run `ninefold flash` first"
            + (f", with --port {port}." if port else ".")
        )


def _restart(transport: SerialTransport) -> None:
    with suppress(TransportError, OSError), redirect_stdout(io.StringIO()):
        transport.enter_raw_repl(soft_reset=False, timeout_overall=PATIENCE)
        transport.exec_raw_no_follow(RESTART)


def _text(data: bytes | bytearray) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")
