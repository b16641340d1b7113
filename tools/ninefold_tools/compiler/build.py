"""Finds the kernels, and compiles each to the files that `ninefold.engine.block` loads."""

import hashlib
import importlib
import io
import json
import pkgutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from ninefold.engine.block import BLOCK_BYTES
from ninefold.engine.kernels.subset import Struct
from ninefold.games import GAMES

from ..errors import UserError
from .program import Program

_LINKER_SCRIPT = Path(__file__).with_name("thumb.ld")
_COMMON = "-std=gnu23 -O2 -g0 -fwrapv -fno-sanitize=all -ffreestanding -fno-builtin -nostdlib"
FLAGS = {
    "thumb": f"{_COMMON} -target thumb-freestanding-eabi -mcpu=cortex_m0plus -fPIC "
    "-fvisibility=hidden -fno-jump-tables -fomit-frame-pointer -fno-stack-protector",
    # The block's size in room to spare after the kernel's own data, and a page for C's stack.
    "wasm": f"{_COMMON} -target wasm32-freestanding -mcpu=mvp -s -Wl,--no-entry "
    f"-Wl,-z,stack-size=65536 -Wl,--initial-memory={(BLOCK_BYTES // 65536 + 3) * 65536}",
}


def kernels() -> Iterator[tuple[str, str, type[Struct], Iterable[str]]]:
    """Each kernel's game, name, class and processors: any `KERNEL` in a game's `kernels` folder."""
    for game in GAMES:
        package = game.part("kernels")
        for found in pkgutil.iter_modules(package.__path__):
            names = vars(importlib.import_module(f"{package.__name__}.{found.name}"))
            if "KERNEL" in names:
                yield game.name, found.name, names["KERNEL"], names.get("PROCESSORS", FLAGS)


def header(program: Program, processor: str) -> bytes:
    """It holds a digest of all that the code is made from, so a stale file shows without zig."""
    source = f"{program.c}{FLAGS[processor]}{_LINKER_SCRIPT.read_text(encoding='ascii')}"
    facts = {"source": hashlib.sha256(source.encode()).hexdigest()[:16], "exports": program.exports}
    return json.dumps(facts, separators=(",", ":")).encode() + b"\n"


def sealed(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4, "little") + content


def compiled(program: Program, processor: str) -> bytes:
    """The kernel's file for "thumb" or "wasm"."""
    linked = link(program, processor)
    return sealed(header(program, processor) + (linked if processor == "wasm" else _text(linked)))


def link(program: Program, processor: str) -> bytes:
    """The WebAssembly module, or the Thumb code as an ELF file."""
    importlib.import_module("ziglang")
    script = [f"-Wl,-T,{_LINKER_SCRIPT}"] * (processor == "thumb")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.c").write_text(program.c, encoding="ascii")
        command = ["-m", "ziglang", "cc", *FLAGS[processor].split(), *script, "kernel.c", "-oout"]
        done = subprocess.run(
            [sys.executable, *command], cwd=folder, capture_output=True, text=True
        )
        if done.returncode:
            raise UserError(f"zig could not compile a kernel for {processor}:\n{done.stderr}")
        return Path(folder, "out").read_bytes()


def _text(elf: bytes) -> bytes:
    """The code and its constants. Anything else in memory would need an address of its own."""
    from elftools.elf.constants import SH_FLAGS
    from elftools.elf.elffile import ELFFile

    sections = ELFFile(io.BytesIO(elf)).iter_sections()
    loaded = {s.name: s.data() for s in sections if s["sh_flags"] & SH_FLAGS.SHF_ALLOC and s.data()}
    if list(loaded) != [".text"]:
        raise UserError(f"a kernel's Thumb code must be one section, and has {', '.join(loaded)}")
    return bytes(loaded[".text"])
