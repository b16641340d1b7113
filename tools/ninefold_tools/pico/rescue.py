"""Carries over the files that another MicroPython image left on a Pico, by way of this computer.

The order makes any interruption harmless. Nothing is written to the Pico until the copy here is
whole. Then a note on the Pico names that copy, the old filesystem is retired, the files go back,
and the note is removed. A run that finds the note goes on from the copy, since by then new files
may have landed on the old ones.
"""

import json
import os
import re
import tempfile
import time
from pathlib import Path

from platformdirs import user_data_path

from ninefold.config import CONFIG_FILE

from ..errors import UserError
from . import manifest, old_filesystem
from .board import Board, ScriptError
from .build import build
from .old_filesystem import Entry, OldFilesystem
from .sync import BLOCK, BOOT, Install, blocks_for, parents, put, unused_name

NOTE = "ninefold-rescue.txt"
IMAGE = "littlefs.img"

# What some system forbids in a name, or takes for a path or a device.
UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I)
MOST_NAME_BYTES = 240


def home() -> Path:
    return user_data_path("ninefold-rescued", appauthor=False)


def rescue(board: Board) -> bool:
    """Call this before writing any file. Returns whether there was anything to carry over."""
    live = board.survey()
    note = board.read(NOTE).decode(errors="replace") if live.get(NOTE) else ""
    copies = [home() / name for name in re.findall(r"[\w-]+", note)]
    found = old_filesystem.find(board)
    if found:
        print("Reading the files that another MicroPython image left on the Pico", flush=True)
        copies += filter(None, map(_copy, found))
    if found and copies:
        if live and not note:
            print("The Pico has been used since, so check those files before you rely on them.")
        put(board, NOTE, "".join(f"{copy.name}\n" for copy in copies).encode())
    for old in found:
        old.retire()
    if copies:
        for copy in copies:
            _put_back(board, copy)
        board.remove(NOTE)
        for copy in copies:
            _index(copy).unlink(missing_ok=True)
    return bool(copies)


def _copy(old: OldFilesystem) -> Path | None:
    """Copy all of `old` to a new folder. Its index says where each thing goes on the Pico."""
    root, *entries = old.entries()
    if root.readable and not entries:
        return None
    unreadable = [entry for entry in [root, *entries] if not entry.readable]
    if unreadable:
        entries.append(Entry((IMAGE,), content=old.image()))
    try:
        home().mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-"), dir=home()))
        places = _save([entry for entry in entries if entry.readable], folder)
        image = places.popitem()[1] if unreadable else None
        index = [
            ("/".join(entry.parts), str(places[entry].relative_to(folder)))
            for entry in _worth_putting_back(list(places))
        ]
        _write(_index(folder), json.dumps(index).encode())
    except OSError as error:
        raise UserError(
            f"cannot copy the Pico's files to {home()}: {error.strerror}. They are still on the "
            "Pico. Make room in that folder, or let it be written, and run the command again."
        ) from None
    print(f"Copied them to {folder}")
    for entry in unreadable:
        name = "/".join(entry.parts) or "/"
        print(f"  {name!r} is too damaged to read. What is left of it is in {image}")
    for entry in places:
        if entry.overwritten:
            print(f"  {'/'.join(entry.parts)!r} seems partly overwritten, so it is only there")
    return folder


def _save(entries: list[Entry], folder: Path) -> dict[Entry, Path]:
    places: dict[Entry, Path] = {}
    folders: dict[tuple[str, ...], Path] = {(): folder}
    for entry in entries:
        name = entry.parts[-1].encode()[:MOST_NAME_BYTES].decode(errors="ignore")
        place = folders[entry.parts[:-1]] / UNSAFE.sub("_", name)
        while place.exists():  # another name came out the same, or differs only in case
            place = place.with_name(f"_{place.name}")
        if entry.is_folder:
            place.mkdir()
            folders[entry.parts] = place
        else:
            _write(place, entry.content)
        places[entry] = place
    return places


def _write(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # it is about to be the only copy


def _index(copy: Path) -> Path:
    return copy.with_suffix(".json")


def _worth_putting_back(entries: list[Entry]) -> list[Entry]:
    """All but damaged files and an old firmware. Saved games get room first, then small files."""
    by_path = {"/".join(entry.parts): entry for entry in entries if not entry.overwritten}
    listing = by_path[manifest.NAME].content if manifest.NAME in by_path else b""
    for path, sha256 in manifest.parse(listing):
        entry = by_path.get(path)
        if entry and path != CONFIG_FILE and manifest.digest(entry.content) == sha256:
            del by_path[path]
    by_path.pop(NOTE, None)
    full = {entry.parts[:-1] for entry in entries}  # these are made when a file needs them
    return sorted(
        (entry for entry in by_path.values() if entry.parts not in full),
        key=lambda entry: (not entry.parts[0].startswith("ninefold-"), len(entry.content)),
    )


def _put_back(board: Board, copy: Path) -> None:
    if not _index(copy).is_file():
        print(
            "An earlier flash did not finish putting this Pico's files back. They are in the "
            f"folder {copy.name}, under {home().name}, on the computer that ran it."
        )
        return
    index = dict(json.loads(_index(copy).read_bytes()))
    if BOOT in index:  # if it fails on this image, as one that wants Wi-Fi does, no game starts
        index[backup := unused_name(BOOT, index)] = index.pop(BOOT)
        print(f"{BOOT} was written for the other image, so it goes back as {backup}")
    live = board.survey()
    for top in {path.partition("/")[0] for path in index} & set(live):
        live |= board.survey(deep=top)
    reserved = Install(board, build(None, board.architecture)).room_needed
    left = {
        path: reason
        for path, name in index.items()
        if (reason := _put_one_back(board, path, copy / name, live, reserved))
    }
    print(f"Put {len(index) - len(left)} of {len(index)} back on the Pico, from {copy}")
    for path, reason in left.items():
        print(f"  {path!r} was not put back: {reason}")


def _put_one_back(
    board: Board, path: str, source: Path, live: dict[str, int | None], reserved: int
) -> str | None:
    """Returns why not, if it cannot. `live` is the Pico's survey, and is kept up to date."""
    if not source.exists():
        return "it has gone from that folder"
    content = None if source.is_dir() else source.read_bytes()
    folders = parents(path) | ({path} if content is None else set())
    if any(live.get(folder) is not None for folder in folders):
        return "the Pico has a file where it needs a folder"
    if content is not None and path in live:
        same = live[path] is not None and board.digests([path])[path] == manifest.digest(content)
        return None if same else "the Pico has another by that name"
    missing = sorted(folders - set(live))
    # A folder takes two blocks, and two more whenever it outgrows them.
    needed = blocks_for(len(content or b"")) + 2 * len(missing) + 2
    if needed * BLOCK + reserved > board.free_bytes():
        return "it does not fit beside Ninefold"
    try:
        for folder in missing:
            board.make_folder(folder)
            live[folder] = None
        if content is not None:
            put(board, path, content)
            live[path] = len(content)
    except ScriptError:
        return "the Pico does not take that name"
    return None
