"""Writes a build into a folder on this computer, without harm to anything else in it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import UserError
from . import manifest


def write(files: Mapping[str, bytes], folder: Path) -> manifest.Plan:
    """Bring `folder` up to date, or else change nothing and say which file is in the way."""
    for path in [*files, manifest.NAME]:
        _check_route(folder, folder / path)
    listing = folder / manifest.NAME
    listed = listing.read_bytes() if listing.is_file() else b""
    ours = manifest.parse(listed)
    present = {
        path: manifest.digest((folder / path).read_bytes())
        for path in {*files, *(path for path, _ in ours)}
        if (folder / path).is_file()
    }
    plan = manifest.plan(files, present, ours)
    foreign = [manifest.NAME] if listed and not ours else plan.foreign
    if foreign:
        raise UserError(
            f"{folder / foreign[0]} is not as an earlier build left it, so nothing was "
            "written. Move it away, or build into another folder."
        )
    write_whole(listing, plan.interim)
    for path in plan.copy:
        write_whole(folder / path, files[path])
    for path in plan.stale:
        (folder / path).unlink()
        for parent in Path(path).parents[:-1]:
            with suppress(OSError):  # not empty
                (folder / parent).rmdir()
    write_whole(listing, manifest.render(manifest.entries(files)))
    return plan


def write_whole(path: Path, content: bytes) -> None:
    """Leave the old file or the new one, never a part of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.ninefold-part")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _check_route(folder: Path, file: Path) -> None:
    if file.is_dir():
        raise UserError(f"{file} is a folder, and the build has a file of that name. Move it away.")
    for parent in file.parents:
        if parent.exists() and not parent.is_dir():
            raise UserError(f"{parent} is a file, not a folder. Build into another folder.")
        if parent == folder:
            return
