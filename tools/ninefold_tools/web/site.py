"""The page as plain files.

All but index.html and the service worker lie in folders that are named for their content. So a
browser may keep them for ever, and never mixes two versions.
"""

import hashlib
import io
import json
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ninefold_sim import page, sources
from ninefold_sim.page.markup import index_html

from . import pyodide

INDEX, SERVICE_WORKER = "index.html", "service-worker.js"

_PAGE = Path(page.__file__).parent
_FOR_THE_DESKTOP = ("console", "emulator", "pictures", "window")  # of ninefold_sim
_LIBRARIES = ("sgfmill", "webencodings")  # that the reader of games imports


def build() -> dict[str, bytes]:
    """Each file's content, by its path. index.html comes last, for whoever writes them in turn."""
    # Some hosts do not know that .mjs is JavaScript.
    runtime = {name.replace(".mjs", ".js"): content for name, content in pyodide.fetch().items()}
    app = dict(_files_in(_PAGE / "static"))
    del app["types.d.ts"]
    template, service_worker = app.pop(INDEX), app.pop(SERVICE_WORKER)
    app["ninefold.zip"] = pyodide.precompiled(_zip(_program()))

    runtime_folder, app_folder = f"pyodide-{_version(runtime)}", f"app-{_version(app)}"
    files = {f"{runtime_folder}/{name}": content for name, content in runtime.items()}
    files |= {f"{app_folder}/{name}": content for name, content in app.items()}
    large = sum(len(content) for path, content in files.items() if path.endswith((".zip", ".wasm")))
    index = index_html(template.decode(), app=app_folder, runtime=runtime_folder, size=str(large))
    release = {"version": _version(files | {INDEX: index.encode()}), "files": list(files)}
    files[SERVICE_WORKER] = f"const RELEASE = {json.dumps(release)};\n".encode() + service_worker
    return files | {INDEX: index.encode()}


def _program() -> dict[str, bytes]:
    """The firmware as it is, but for its way into WebAssembly, and what stands round it."""
    firmware = _files_in(sources.PACKAGE)
    files = {f"ninefold/{path}": data for path, data in firmware if not path.endswith("thumb.bin")}
    files["ninefold/engine/kernels/wasm.py"] = (_PAGE / "processor.py").read_bytes()
    for path, content in _files_in(_PAGE.parent):
        if path.endswith(".py") and path.partition("/")[0] not in _FOR_THE_DESKTOP:
            files[f"ninefold_sim/{path}"] = content
    for library in _LIBRARIES:
        for file in distribution(library).files or ():
            if file.suffix == ".py" or file.name.startswith(("METADATA", "LICENSE")):
                files[file.as_posix()] = file.read_binary()
    return files


def _files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("[!.]*")):
        if path.is_file() and path.parent.name != "__pycache__":
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _zip(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content)
    return buffer.getvalue()


def _version(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(_zip(files)).hexdigest()[:10]
