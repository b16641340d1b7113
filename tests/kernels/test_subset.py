"""Python that the translator would get wrong is refused. None of this needs the compiler."""

import textwrap

import pytest

from ninefold.engine.kernels.subset import Int8, Struct, Structs, UInt8, u8
from ninefold_tools.compiler.program import Program
from ninefold_tools.errors import UserError
from support.kernels import kernel_class

KERNEL = """
TABLE, LONGER, HALF, HUGE = (1, 2), (1, 2, 3), 0.5, 1 << 31
class Part(Struct):
    count: int
class Kernel(Struct):
    _at: int
    _part: Part
    _short = Int32(2)
    _long = Int32(3)
    def _move(self) -> int:
        self._at += 1
        return 1
    def _pause(self) -> Pausable[int]:
        yield
        return 1
    def run(self, n: int) -> int:
"""


def assert_refused(folder, source, cause):
    """The line at fault ends in `# here`."""
    kernel = kernel_class(folder, source)
    (path,) = folder.glob("*.py")
    lines = path.read_text(encoding="utf-8").splitlines()
    (number,) = (n for n, line in enumerate(lines, 1) if line.endswith("# here"))
    with pytest.raises(UserError) as refusal:
        Program(kernel)
    assert str(refusal.value).startswith(f"{path}, line {number}: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return n / 2", "this expression"),
        ("return n**2", "this expression"),
        ("return [n][0]", "this expression"),
        ("return n in TABLE", "this expression"),
        ("return 0 < self._move() < 2", "this expression"),
        ("return 1 + (yield from self._pause())", "this expression"),
        ("return self._long[1:]", "this expression"),
        ("return n * HALF", "whole number of 32 bits"),
        ("return HUGE", "whole number of 32 bits"),
        ("return NOWHERE", "whole number of 32 bits"),
        ("return TABLE[-1]", "cannot be negative"),
        ("return n >> 32", "0 to 31 places"),
        ("n <<= -1", "0 to 31 places"),
        ("return len(TABLE)", "only its own functions"),
        ("return min(n, 1, 2)", "only its own functions"),
        ("return self._pause()", "`yield from`"),
        ("yield from self._move()", "`yield from`"),
        ("return self.run(n=1)", "by position"),
        ("return self._short", "a number is needed"),
        ("return self._part and 1", "a number is needed"),
        ("return self.missing", "has no field"),
        ("n = self._part", "a Part is needed"),
        ("TABLE[0] = 1", "can be set"),
        ("self._short = self._long", "can be set"),
        ("self._long[self._move()] += 1", "make the call first"),
        ("self._long[self._at] += self._move()", "make the call first"),
        ("self._part.count += self._move()", "make the call first"),
        ("yield from TABLE", "this statement"),
        ("yield n", "this statement"),
        ("assert n", "this statement"),
        ("for a in range(0, 9, n): pass", "step of a range"),
        ("for a in range(0, 9, 0): pass", "step of a range"),
        ("for a in TABLE if n else LONGER: pass", "`for` goes over"),
        ("items = self._short\nitems = self._long\nfor a in items: pass", "`for` goes over"),
    ],
)
def test_a_statement_is_refused_by_its_file_and_line(tmp_path, body, cause):
    assert_refused(tmp_path, KERNEL + textwrap.indent(f"{body}  # here\n", 8 * " "), cause)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("class Kernel(Struct):  # here\n size: float", "must be a number"),
        ("class Kernel(Struct):\n def run(self, n) -> int:  # here\n  return n", "annotate n"),
        ("class Kernel(Struct):\n def run(self, n: int = 1) -> None: pass  # here", "plain arg"),
        ("class Kernel(Struct):\n def run(self, n: Int32) -> None: pass  # here", "8 numbers"),
        ("class Kernel(Struct):\n def __init__(self) -> None: pass  # here", "have __init__"),
        ("class Kernel(Struct):\n run = lambda self: 1  # here", "a plain `def`"),
        (
            "def min(a: int, b: int) -> int: return a\n"
            "class Kernel(Struct):\n def run(self) -> int: return min(2, 1)  # here",
            "can be named",
        ),
        (
            "n = 1\ndef make(n):\n def run(self) -> int: return n  # here\n return run\n"
            "class Kernel(Struct):\n run = make(2)",
            "a plain `def`",
        ),
    ],
)
def test_a_definition_is_refused_by_its_file_and_line(tmp_path, source, cause):
    assert_refused(tmp_path, source, cause)


class Cell(Struct):
    small: u8
    whole: int


class Grid(Struct):
    cells = Structs(Cell, 2)
    marks = UInt8(2)
    steps = Int8(2)


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("grid.marks[2]", IndexError),
        ("grid.marks[-1]", IndexError),
        ("grid.steps[-1] = 0", IndexError),
        ("grid.cells[-1]", IndexError),
        ("grid.marks[0] = 256", OverflowError),
        ("grid.steps[0] = 128", OverflowError),
        ("grid.cells[0].small = -1", OverflowError),
        ("grid.cells[0].whole = 1 << 31", OverflowError),
    ],
)
def test_the_python_checks_what_the_compiled_code_does_not(statement, error):
    with pytest.raises(error):
        exec(statement, {"grid": Grid()})
