"""Runs the kernels' Python as it is, which checks every index and is the reference for the rest."""

import importlib
import io
from pathlib import Path

from ninefold.engine.block import Block, kernel_file
from ninefold.engine.kernels.subset import parts


class ReferenceBlock(Block):
    """Use it wherever a `Block` goes. It is some hundreds of times slower."""

    def _load(self, game: str, name: str) -> object:
        module = importlib.import_module(f"ninefold.games.{game}.kernels.{name}")
        kernel = module.KERNEL()
        if "tables" in parts(module.KERNEL):
            tables = self._tables or Path(kernel_file(game, name, "tables")).read_bytes()[4:]
            kernel.tables.read(io.BytesIO(tables))
        return kernel
