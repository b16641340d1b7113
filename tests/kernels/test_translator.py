"""Compiled code against CPython, on seeded random programs and on the corners of the subset."""

import ast
import itertools
import random

import pytest

from ninefold.engine import block
from ninefold.engine.kernels.subset import RANGES
from ninefold_tools.compiler import build
from ninefold_tools.compiler.program import Program
from support.kernels import kernel_class, needs_the_compiler

pytestmark = needs_the_compiler

LEAST, MOST = RANGES["i"][0], RANGES["i"][-1]
EDGES = (0, 1, -1, 2, -2, 7, -7, 255, -256, 65_537, MOST, MOST - 1, LEAST, LEAST + 1)
METHODS = 30

# `_note` shows in `trace` whether operands are worked out once each, and in Python's order.
RANDOM_KERNEL = """
TABLE = (3, -1, 4, -1000, 5, 9, -2, 6)
BYTES = (255, 128, 0, 1, 127, 200, 3, 9)
class Kernel(Struct):
    trace: int
    _items = Int32(8)
    _small = Int8(8)
    def _note(self, n: int) -> int:
        self.trace = (self.trace * 31 + (n & 255)) & 0xFFFF
        self._items[n & 7] = self.trace
        return n
    def _pause(self, n: int) -> Pausable[int]:
        for step in range(n & 1):
            yield
        return self._note(n >> 1)
"""
SIGNS = ("+", "-", "&", "|", "^", "<", "<=", ">", ">=", "==", "!=", "and", "or")
FORMS = [
    *(f"({{}} {sign} {{}})" for sign in SIGNS),
    "({} % 999 * ({} % -999))",
    "({} // ({} or -3))",
    "({} % ({} or 5))",
    "({} >> ({} & 31))",
    "({} % -999 << ({} & 7))",
    "({} < a <= {})",
    "({} if {} else {})",
    "({} and {} or {})",
    *("(-{})", "(~{})", "(not {})", "abs({})", "min({}, {})", "max({}, {})"),
    *("TABLE[{} & 7]", "BYTES[{} % 8]", "self._items[{} & 7]", "self._small[{} & 7]"),
    *3 * ["self._note({})"],
]
SIMPLE = [
    *("a = {}", "b, c = {}, {}", "a = b = {}", "c ^= {}", "b //= {} or 2", "self.trace ^= {} & 99"),
    "self._items[{} & 7], a = {}, {}",
    "self._small[{} & 7] = {} % 256 - 128",
]
PAUSING = ["yield", "c = -(yield from self._pause({}))", "yield from self._pause({})"]
LOOPS = [
    "for a in range({} % 4):",
    "for b in range({} % 9, -({} % 3), -3):",
    "for c in range(-({} % 4), {} % 5, 2):",
    "for a in self._small:",
]


def expression(dice, depth):
    if depth == 0:
        return dice.choice(["a", "b", "c", "self.trace", f"({dice.randint(-99, 99)})"])
    return filled(dice, dice.choice(FORMS), depth - 1)


def filled(dice, form, depth=2):
    return form.format(*(expression(dice, dice.randint(0, depth)) for _ in range(3)))


def statements(dice, simple, depth, in_loop=False):
    for _ in range(dice.randint(1, 3)):
        sort = dice.choice(["simple", "if", "loop"]) if depth else "simple"
        if sort == "simple":
            yield filled(dice, dice.choice(simple), 3)
            continue
        heads = ["if {}:", "elif {}:", "else:"] if sort == "if" else [dice.choice(LOOPS)]
        for head in heads[: dice.randint(1, 3)]:
            yield filled(dice, head)
            inner = in_loop or sort == "loop"
            yield from (f"    {line}" for line in statements(dice, simple, depth - 1, inner))
            if in_loop and dice.random() < 0.5:
                yield f"    {dice.choice(['break', 'continue'])}"


def random_kernel(dice):
    """Each even method is a function, and each odd one a job."""
    source = RANDOM_KERNEL
    for number in range(METHODS):
        body = [*statements(dice, SIMPLE + PAUSING * (number % 2), 2), *["yield"] * (number % 2)]
        body += [filled(dice, "self._note((a ^ b ^ c ^ {}) % 65521 % 251)", 3)]
        result = "Pausable[None]" if number % 2 else "int"
        body += [] if number % 2 else [filled(dice, "return {}", 4)]
        source += f"    def run_{number}(self, a: int, b: int, c: int) -> {result}:\n"
        source += "".join(f"        {line}\n" for line in body)
    return source


def outcome(kernel, name, arguments):
    """What a function returns or how often a job pauses, and the trace that either leaves."""
    result = getattr(kernel, name)(*arguments)
    return int(result) if isinstance(result, int) else len(list(result)), int(kernel.trace)


@pytest.fixture
def webassembly(monkeypatch, tmp_path):
    """Compiles a kernel's class, and loads it as a block does."""

    monkeypatch.setattr(block, "BLOCK_BYTES", 2 * block.BLOCK_BYTES)  # random code is long

    def load(kernel):
        (tmp_path / "compiled").write_bytes(build.compiled(Program(kernel), "wasm"))
        monkeypatch.setattr(block, "kernel_file", lambda *_: str(tmp_path / "compiled"))
        return block.Block().kernel("any", "search")

    return load


def random_calls(dice, each):
    for number, _ in itertools.product(range(METHODS), range(each)):
        size = dice.choice([3, 100, 1_000_000])
        yield f"run_{number}", [dice.randint(-size, size) for _ in range(3)]


@pytest.mark.parametrize("seed", range(3))
def test_random_programs_do_as_webassembly_what_they_do_as_python(webassembly, tmp_path, seed):
    dice = random.Random(seed)
    kernel = kernel_class(tmp_path, random_kernel(dice))
    python, compiled = kernel(), webassembly(kernel)
    for call in random_calls(dice, 30):
        assert outcome(compiled, *call) == outcome(python, *call), call


def test_random_programs_do_as_thumb_code_what_they_do_as_python(new_pico, built, tmp_path):
    dice = random.Random(3)
    kernel = kernel_class(tmp_path, random_kernel(dice))
    calls, python = list(random_calls(dice, 2)), kernel()
    code = build.compiled(Program(kernel), "thumb")
    files = {path: content for path, content in built.items() if path != "main.py"}
    pico = new_pico(files | {"ninefold/games/classic/kernels/random-thumb.bin": code})
    script = f"""
from ninefold.engine.block import Block
kernel = Block().kernel("classic", "random")
for name, arguments in {calls}:
    result = getattr(kernel, name)(*arguments)
    print((result if isinstance(result, int) else len(list(result)), kernel.trace))
"""
    seen = [ast.literal_eval(line) for line in pico.exec(script).splitlines()]
    assert seen == [outcome(python, *call) for call in calls]


CORNERS = """
class Pair(Struct):
    low: i8
    high: u16
    def total(self) -> int: return self.low + self._weighed()
    def _weighed(self) -> int: return self.high
class Heavy(Pair):
    def _weighed(self) -> int: return 3 * self.high
class Kernel(Struct):
    trace: int
    _chosen: Pair
    _heavy = Heavy()
    _pairs = Structs(Pair, 2)
    def quotient(self, a: int, b: int) -> int: return a // b
    def remainder(self, a: int, b: int) -> int: return a % b
    def left(self, a: int, b: int) -> int: return a << b
    def right(self, a: int, b: int) -> int: return a >> b
    def structs(self, a: int, b: int) -> int:
        self._chosen = self._pairs[0] if a < b else self._pairs[1]
        self._chosen.low, self._heavy.high = a % 256 - 128, b & 0xFFFF
        total = self._heavy.total()
        for pair in self._pairs:
            total += pair.total()
        return total
    def descend(self, depth: int) -> Pausable[int]:
        kept = depth * depth
        if depth:
            below = yield from self.descend(depth - 1)
            kept += below
        yield
        self.trace = kept
        return kept
"""


def test_the_corners_of_arithmetic_and_of_structs_are_pythons(webassembly, tmp_path):
    kernel = kernel_class(tmp_path, CORNERS)
    python, compiled = kernel(), webassembly(kernel)
    calls = [
        *itertools.product(("quotient", "remainder", "structs"), EDGES, EDGES[1:]),
        *itertools.product(("left", "right"), EDGES, range(32)),
    ]
    for name, *arguments in calls:
        expected = getattr(python, name)(*arguments)
        if LEAST <= expected <= MOST:
            assert getattr(compiled, name)(*arguments) == expected, (name, arguments)


def test_a_job_can_call_itself_until_its_stack_is_full(webassembly, tmp_path):
    kernel = kernel_class(tmp_path, CORNERS)
    compiled = webassembly(kernel)
    with pytest.raises(RuntimeError, match="stack is full"):
        list(compiled.descend(10_000))
    assert outcome(compiled, "descend", [60]) == outcome(kernel(), "descend", [60])
