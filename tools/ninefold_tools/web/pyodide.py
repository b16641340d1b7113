"""The pinned Pyodide: fetched once by npm, kept in the cache, and run by Node to precompile."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ..errors import UserError
from ..pico.build_folder import write_whole

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
LIBRARY = "python_stdlib.zip"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", LIBRARY)

ADVICE = f"Pyodide {VERSION} is not on this computer. `ninefold web` fetches it, through npm."

# Runs a Python script that turns /in.zip into /out.zip.
_RUNNER = """
import { readFileSync, writeFileSync } from "node:fs";
process.on("uncaughtException", (error) => {
  console.error(error.message); // Node would quote the line, which is all of Pyodide
  process.exit(1);
});
const [loader, script, zip] = process.argv.slice(1);
const python = await (await import(loader)).loadPyodide();
python.FS.writeFile("/in.zip", readFileSync(zip));
python.runPython(script);
writeFileSync(zip, python.FS.readFile("/out.zip"));
"""
_PRECOMPILER = (files(__package__) / "precompiler.py").read_text(encoding="utf-8")


def location() -> Path:
    recipe = hashlib.sha256(_PRECOMPILER.encode()).hexdigest()[:8]
    return user_cache_path("ninefold", appauthor=False) / f"pyodide-{VERSION}-{recipe}"


def is_cached() -> bool:
    return all((location() / name).is_file() for name in FILES)


def fetch() -> dict[str, bytes]:
    """Its files by name, with the library precompiled. They are downloaded unless they are here."""
    with _lock():
        if not is_cached():
            print(f"Fetching Pyodide {VERSION}, and compiling its library. This happens once.")
            with tempfile.TemporaryDirectory() as folder:
                fetched = _download(Path(folder))
                _write(fetched, Path(folder))
                fetched[LIBRARY] = _precompile("library", fetched[LIBRARY], Path(folder))
            _write(fetched, location())
    return {name: (location() / name).read_bytes() for name in FILES}


def precompiled(program: bytes) -> bytes:
    """A zip of our Python with bytecode added, which only that Python can write."""
    kept = location() / f"program-{hashlib.sha256(program).hexdigest()[:16]}.zip"
    with _lock():
        if not kept.is_file():
            for older in location().glob("program-*.zip"):
                older.unlink()
            write_whole(kept, _precompile("program", program, location()))
        return kept.read_bytes()


def _lock() -> FileLock:
    """Two builds may run at once."""
    return FileLock(location() / "lock")


def _download(folder: Path) -> dict[str, bytes]:
    _run("npm", ["pack", f"pyodide@{VERSION}", "--loglevel=error"], folder, "fetch Pyodide")
    package = (folder / f"pyodide-{VERSION}.tgz").read_bytes()
    if hashlib.sha512(package).digest() != base64.b64decode(SHA512):
        raise UserError(f"what npm fetched is not Pyodide {VERSION}: its SHA-512 differs.")
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in FILES}
        return {name: member.read() for name, member in members.items() if member}


def _precompile(function: str, content: bytes, pyodide: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "python.zip")
        archive.write_bytes(content)
        loader, script = (pyodide / FILES[0]).resolve().as_uri(), f"{_PRECOMPILER}\n{function}()"
        arguments = ["--input-type=module", "--eval", _RUNNER, loader, script, str(archive)]
        _run("node", arguments, Path(folder), "run Pyodide")
        return archive.read_bytes()


def _run(program: str, arguments: list[str], folder: Path, purpose: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise UserError(
            f"building the page needs {program}, to {purpose}, and there is none on PATH. Install "
            "Node.js 20 or later with its npm. The window needs neither: run `ninefold`."
        )
    done = subprocess.run(
        [path, *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise UserError(f"{program} could not {purpose}. It said:\n{done.stderr.strip()[-1000:]}")


def _write(contents: Mapping[str, bytes], folder: Path) -> None:
    for name, content in contents.items():
        write_whole(folder / name, content)
