"""Runs a kernel's WebAssembly on a computer, through wasmtime."""

from functools import cache
from typing import Any

import wasmtime


class Processor:
    """WebAssembly has a memory of its own, so the rest of the block gives only its size."""

    def __init__(self, code: memoryview, rest: memoryview) -> None:
        self._store = store = wasmtime.Store(_engine())
        exports: Any = wasmtime.Instance(store, _module(bytes(code)), []).exports(store)
        self._entry, self._place = exports["entry"], exports["place"](store)
        whole = memoryview(exports["memory"].get_buffer_ptr(store)).cast("B")
        self.memory = whole[self._place : self._place + len(rest)]

    def call(self, number: int) -> int:
        return int(self._entry(self._store, self._place, number))


@cache
def _engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.parallel_compilation = False  # its threads would not survive a fork
    return wasmtime.Engine(config)


@cache
def _module(code: bytes) -> wasmtime.Module:
    return wasmtime.Module(_engine(), code)
