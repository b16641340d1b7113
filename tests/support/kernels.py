"""Kernels written for a test."""

import importlib.util
import sys
import textwrap
import uuid

import pytest

IMPORTS = "from ninefold.engine.kernels.subset import *\n"

needs_the_compiler = pytest.mark.skipif(
    importlib.util.find_spec("ziglang") is None,
    reason='needs the compiler. In the checkout, run: pip install -e ".[compiler]"',
)


def kernel_class(folder, source):
    """The class `Kernel` of `source`, which goes into a file in `folder`."""
    path = folder / f"kernel_{uuid.uuid4().hex}.py"
    path.write_text(IMPORTS + textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.Kernel
