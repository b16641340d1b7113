"""Loads main.py with its own `import`, so that fake modules never enter `sys.modules`."""

import builtins
import importlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .. import sources

# These reach the hardware or take time, so each boot has its own copies. The rest of the firmware
# is pure, and is shared with the host.
PRIVATE_PACKAGES = ("ninefold.app.", "ninefold.drivers.", "ninefold.engine.thinker")
LIBRARIES = ("neopixel", "adafruit_pixelbuf")


class Loader:
    """One boot's modules. `fakes` stand in for MicroPython's, and `names` for built-ins."""

    def __init__(self, fakes: Mapping[str, Any], names: Mapping[str, Any]) -> None:
        self._modules = dict(fakes)
        self._builtins = {**vars(builtins), **names, "__import__": self._import}

    def import_main(self) -> ModuleType:
        """That wires the devices and makes `supervisor`, but does not run it."""
        main = self._new_module("main")
        exec(_compile(sources.MAIN), vars(main))
        return main

    def import_module(self, name: str) -> Any:
        """For a board that wires the devices in its own way."""
        return self._import(name, fromlist=("__name__",))

    def _import(
        self,
        name: str,
        importer: Mapping[str, Any] | None = None,
        local_names: object = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> Any:
        if level and importer:
            name = resolve_name("." * level + name, importer["__package__"])
        if name in self._modules:
            return self._modules[name]
        source = _private_source(name)
        if source is None:
            return importlib.__import__(name, fromlist=fromlist or ())
        module = self._new_module(name)
        exec(_compile(source), vars(module))
        self._modules[name] = module
        return module

    def _new_module(self, name: str) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(__builtins__=self._builtins, __package__=name.rpartition(".")[0])
        return module


@cache
def _private_source(name: str) -> Path | None:
    if name.startswith(PRIVATE_PACKAGES):
        return sources.PACKAGE.parent.joinpath(*name.split(".")).with_suffix(".py")
    if name in LIBRARIES:
        spec = find_spec(name)  # without importing it, which would bring in Blinka
        return Path(spec.origin) if spec and spec.origin else None
    shim = sources.SHIMS / f"{name}.py"
    return shim if shim.is_file() else None


@cache
def _compile(source: Path) -> CodeType:
    """As `import` does it, so from the cached bytecode if there is any."""
    code = SourceFileLoader(source.stem, str(source)).get_code(source.stem)
    assert code
    return code
