"""A stand-in for `ninefold_tools.pico.board.Board` whose flash is a dict, as strict as littlefs."""

from pathlib import PurePosixPath

from ninefold_tools.pico import manifest, old_filesystem
from ninefold_tools.pico.runtime import Runtime


class Unplugged(Exception):
    pass


class MemoryBoard:
    port = "COM7"
    runtime = Runtime("micropython", (1, 28, 0), "rp2", 4870)
    architecture = "armv6m"
    boot_hangs = False

    def __init__(self, files=()):
        self.files = dict(files)
        self.folders = {str(up) for path in self.files for up in PurePosixPath(path).parents[:-1]}
        self.free = 1_400_000
        self.changes = 0
        self.unplug_after = None  # this many changes

    def exec(self, script):
        """The one script that it knows. Its flash holds no filesystem but the live one."""
        assert script == old_filesystem.SEARCH
        return "(352, {160: 352, 161: 352})"

    def survey(self, deep=""):
        sizes = dict.fromkeys(self.folders) | {p: len(data) for p, data in self.files.items()}
        return {p: size for p, size in sizes.items() if "/" not in p or p.startswith(f"{deep}/")}

    def digests(self, paths):
        return {path: manifest.digest(self.files[path]) for path in paths}

    def free_bytes(self):
        return self.free

    def read(self, path):
        return self.files[path]

    def write(self, path, content, on_progress):
        for part in (content[: len(content) // 2], content):
            self._change(path)
            self.files[path] = part
        on_progress(len(content))

    def rename(self, old, new):
        self._change(new)

        def moved(path):
            return new + path[len(old) :] if f"{path}/".startswith(f"{old}/") else path

        assert old in self.files or old in self.folders
        self.files.pop(new, None)
        self.files = {moved(path): content for path, content in self.files.items()}
        self.folders = set(map(moved, self.folders))

    def remove(self, path):
        self._change(path)
        del self.files[path]

    def make_folder(self, path):
        self._change(path)
        assert path not in self.files
        self.folders.add(path)

    def remove_folder(self, path):
        self._change()
        assert not any(other.startswith(f"{path}/") for other in [*self.files, *self.folders])
        self.folders.remove(path)

    def _change(self, path=""):
        if self.changes == self.unplug_after:
            raise Unplugged
        assert path not in self.folders
        assert "/" not in path or path.rpartition("/")[0] in self.folders
        self.changes += 1
