"""Runs a kernel on the browser's WebAssembly. The build puts this in place of kernels/wasm.py."""

from js import Uint8Array, WebAssembly
from pyodide.ffi import to_js


class Processor:
    """Python cannot see into another module's memory, so each call copies the block in and out."""

    def __init__(self, code: memoryview, rest: memoryview) -> None:
        exports = WebAssembly.Instance.new(WebAssembly.Module.new(to_js(code))).exports
        self._entry, self._place = exports.entry, exports.place()
        self._inside = Uint8Array.new(exports.memory.buffer, self._place, len(rest))
        self.memory = rest

    def call(self, number: int) -> int:
        self._inside.assign(self.memory)
        answer: int = self._entry(self._place, number)
        self._inside.assign_to(self.memory)
        return answer
