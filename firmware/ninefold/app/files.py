"""The config, the log, and a way to write a file that survives a power cut."""

import io
import json
import os
import sys

from ..compat import const
from ..config import CONFIG_FILE, LOG_FILE, Config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import IO

_LOG_BYTES = const(4096)
_ENOENT = const(2)
_END = const(2)


def read(name: str, most: int) -> "bytes | None":
    """Up to `most` bytes of a file, or None if there is no such file."""
    try:
        with open(name, "rb") as file:
            size = file.seek(0, _END)
            file.seek(0)
            return file.read(min(size, most))  # MicroPython allocates all that is asked for
    except OSError as error:
        if error.errno == _ENOENT:
            return None
        raise


def open_or_empty(name: str) -> "IO[bytes]":
    """A file to read, which is empty if there is none."""
    try:
        return open(name, "rb")
    except OSError as error:
        if error.errno == _ENOENT:
            return io.BytesIO()
        raise


def replace(name: str, data: bytes) -> None:
    """Whenever the power fails, the file holds what it held or all of `data`."""
    os.rename(write_draft(name, (data,)), name)


def write_draft(name: str, pieces: "Iterable[bytes]") -> str:
    """Write a file's next version beside it, and return the name to rename it from."""
    draft = name.split(".")[0] + ".new"
    with open(draft, "wb") as file:
        for piece in pieces:
            if file.write(piece) != len(piece):
                raise OSError("short write")
    return draft


def unused_name(pattern: str) -> str:
    """`pattern` with the lowest number, from 1, that no file has."""
    names, number = os.listdir(), 1
    while pattern.format(number) in names:
        number += 1
    return pattern.format(number)


def read_config() -> Config:
    """The defaults, with the builder's changes if they can be read."""
    try:
        return Config(json.loads(read(CONFIG_FILE, 4096) or b"{}"))
    except (OSError, ValueError, AttributeError) as error:
        log(CONFIG_FILE + " cannot be read, so the defaults apply.", error)
        return Config()


def log(message: str, error: "Exception | None" = None) -> None:
    """Add to the log, dropping its oldest lines to make room. A log that fails is let go."""
    try:
        text = io.StringIO()
        text.write(message + "\n")
        if error:
            sys.print_exception(error, text)  # type: ignore[attr-defined]
        entry = text.getvalue().encode() + b"\n"
        old = read(LOG_FILE, _LOG_BYTES) or b""
        if old.endswith(entry):  # a fault that repeats must not wear out the flash
            return
        new = old + entry
        if len(new) > _LOG_BYTES:
            new = new[-_LOG_BYTES:]
            new = new[new.find(b"\n", 0, -2) + 1 :]
            while new[0] & 0xC0 == 0x80:  # one vast line was cut inside a UTF-8 character
                new = new[1:]
        replace(LOG_FILE, new)
    except (OSError, MemoryError):
        pass
