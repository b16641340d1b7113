"""Runs inside Pyodide when the page is built, so that no visitor waits for Python to compile.

Each function reads /in.zip and writes /out.zip.
"""

import importlib.util
import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The larger parts of the library that the page has no use for.
UNUSED = (
    "_pydatetime.", "_pydecimal.", "_pyio.", "_pyrepl/", "argparse.", "bdb.", "configparser.",
    "ctypes/", "difflib.", "doctest.", "email/", "encodings/cp", "encodings/iso8859",
    "encodings/koi8", "encodings/mac_", "ftplib.", "html/", "http/", "imaplib.", "logging/config.",
    "logging/handlers.", "mailbox.", "multiprocessing/", "optparse.", "pdb.", "pickletools.",
    "plistlib.", "pstats.", "pydoc.", "smtplib.", "socketserver.", "statistics.", "tarfile.",
    "tomllib/", "trace.", "unittest/", "urllib/request.", "wsgiref/", "xml/", "xmlrpc/",
)  # fmt: skip
# What the page imports as it starts, beyond what Pyodide does.
WANTED = (
    "colorsys", "csv", "encodings.cp437", "encodings.utf_16_be", "encodings.utf_16_le",
    "urllib.parse",
)  # fmt: skip


def library() -> None:
    """Bytecode in place of each module that starting takes."""
    for name in WANTED:
        importlib.import_module(name)
    loaded = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    needed = {path.partition(".zip/")[2] for path in loaded}
    with ZipFile("/in.zip") as old, ZipFile("/out.zip", "w") as new:
        for name in old.namelist():
            if name in needed:
                _add(new, name + "c", _bytecode(name, old.read(name)))
            elif not name.startswith(UNUSED):
                _add(new, name, old.read(name))


def program() -> None:
    """Bytecode beside each module, whose source stays for tracebacks and for the curious."""
    with ZipFile("/in.zip") as old, ZipFile("/out.zip", "w") as new:
        for name in old.namelist():
            _add(new, name, old.read(name))
            if name.endswith(".py"):
                _add(new, importlib.util.cache_from_source(name), _bytecode(name, old.read(name)))


def _bytecode(name: str, source: bytes) -> bytes:
    Path("/module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/module.py", "/module.pyc", name, True, invalidation_mode=unchecked)
    return Path("/module.pyc").read_bytes()


def _add(archive: ZipFile, name: str, content: bytes) -> None:
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
