"""Puts a kernel's structs, tables and functions together as one file of C, with one way in.

That is `entry(memory, number)`. Numbers 0 and 1 are in runtime.h. Each later one is a public name
of the kernel's class, in the order of `exports`: see `ninefold.engine.block.Kernel`.
"""

import inspect
from collections.abc import Hashable, Iterator
from pathlib import Path
from types import FunctionType

from ninefold.engine.block import ARRAY, FIELD, FIRST_EXPORT, FUNCTION, JOB, MOST_ARGUMENTS
from ninefold.engine.kernels.subset import Struct, UInt8, fields, number_code, parts

from ..errors import UserError
from .kinds import INT, Kind, kind_of_hint, kind_of_part
from .translator import Function

_RUNTIME = Path(__file__).with_name("runtime.h")
_C_NUMBERS = {"b": "signed char", "B": "unsigned char", "H": "unsigned short", "i": "int"}


class Program:
    """`c` is the translation of all that the public names of `kernel` lead to."""

    def __init__(self, kernel: type[Struct]) -> None:
        self._names: dict[Hashable, str] = {}
        self._structs: dict[type, str] = {}  # each after those that lie within it
        self._tables: dict[str, str] = {}
        self._functions: dict[Hashable, Function] = {}
        self._resume_points = 0
        self._starts: dict[str, int] = {}  # where each job begins
        self.exports: list[tuple[str, int]] = []  # a name and its sort

        name = self._struct(kernel)
        cases = [f"case {n}: {c}" for n, c in enumerate(self._export(kernel), FIRST_EXPORT)]
        bodies: dict[Function, str] = {}
        while len(bodies) < len(self._functions):  # translating one finds those that it calls
            function = list(self._functions.values())[len(bodies)]
            bodies[function] = function.translate()
        plain = {f: body for f, body in bodies.items() if not f.pauses}
        pausing = {f: body for f, body in bodies.items() if f.pauses}
        declarations = [self._signature(f) + ";" for f in plain] + list(map(self._frame, pausing))
        functions = [self._definition(f, body) for f, body in plain.items()]
        self.c = "\n".join(
            [
                f"#define MOST_ARGUMENTS {MOST_ARGUMENTS}",
                *(f"typedef struct {each} {each};" for each in map(self._struct, self._structs)),
                *self._structs.values(),
                f"typedef {name} Kernel;",
                _RUNTIME.read_text(encoding="ascii"),
                *self._tables.values(),
                *declarations,
                *functions,
                *self._resume(pausing),
                "static int call_export(Memory *memory, int number) {",
                "Kernel *kernel = &memory->kernel; int *arguments = memory->arguments;",
                "switch (number) {",
                *cases,
                "} return 0; }\n",
            ]
        )

    # For the translator.

    def c_name(self, thing: Hashable, name: str) -> str:
        return self._names.setdefault(thing, f"{name.lstrip('_')}_{len(self._names)}")

    def c_type(self, kind: Kind) -> str:
        return "int" if kind == INT else f"{'const ' * kind.constant}{self._item(kind)} *"

    def function(self, source: FunctionType, owner: type | None) -> Function:
        if (source, owner) not in self._functions:
            self._functions[source, owner] = Function(self, source, owner)
        return self._functions[source, owner]

    def table(self, name: str, numbers: tuple[int, ...], kind: Kind) -> str:
        name, items = self.c_name(numbers, name), ",".join(str(int(n)) for n in numbers)
        self._tables[name] = f"static const {self._item(kind)} {name}[] = {{{items}}};"
        return name

    def resume_point(self) -> int:
        self._resume_points += 1
        return self._resume_points

    # The parts of the file.

    def _item(self, kind: Kind) -> str:
        return self._struct(kind.item) if isinstance(kind.item, type) else _C_NUMBERS[kind.item]

    def _struct(self, struct: type) -> str:
        if struct not in self._names:
            name = self.c_name(struct, struct.__name__)
            for method, source in inspect.getmembers(struct, inspect.isfunction):
                if method.endswith("__") and source is not vars(Struct).get(method):
                    raise _refusal(source, f"a struct cannot have {method}")
            members = []
            for field, hint in fields(struct).items():
                code, kind = number_code(hint), kind_of_hint(hint)
                if kind is None:
                    raise _refusal(struct, f"{field} must be a number, a struct or an array")
                members.append(f"{_C_NUMBERS[code] if code else self.c_type(kind)} {field}_;")
            for field, part in parts(struct).items():
                kind = kind_of_part(part)
                members.append(f"{self._item(kind)} {field}_{f'[{kind.length}]' * kind.is_array};")
            self._structs[struct] = f"struct {name} {{ {' '.join(members)} }};"
        return self._names[struct]

    def _export(self, kernel: type) -> Iterator[str]:
        for name, hint in fields(kernel).items():
            if number_code(hint) and not name.startswith("_"):
                self.exports.append((name, FIELD))
                yield f"return kernel->{name}_;"
        for name, part in parts(kernel).items():
            if name == "tables" or (isinstance(part, UInt8) and not name.startswith("_")):
                self.exports.append((name, ARRAY))
                yield f"return PLACE(kernel->{name}_);"
        for name, source in inspect.getmembers(kernel, inspect.isfunction):
            if not name.startswith("_") and name not in vars(Struct):
                yield self._export_method(name, self.function(source, kernel), source)

    def _export_method(self, name: str, function: Function, source: FunctionType) -> str:
        kinds = [function.locals[parameter] for parameter in function.parameters[1:]]
        if len(kinds) > MOST_ARGUMENTS or {function.result, *kinds} != {INT}:
            reason = f"a public method takes up to {MOST_ARGUMENTS} numbers, and returns one"
            raise _refusal(source, reason)
        arguments = ", ".join(["kernel", *(f"arguments[{n}]" for n in range(len(kinds)))])
        self.exports.append((name, JOB if function.pauses else FUNCTION))
        if not function.pauses:
            return f"return {function.name}({arguments});"
        self._starts[function.name] = self.resume_point()
        return f"START({function.name}, {self._starts[function.name]}, {arguments}); break;"

    def _declarations(self, function: Function, names: list[str]) -> list[str]:
        return [f"{self.c_type(function.locals[name])} {name}_" for name in names]

    def _signature(self, function: Function) -> str:
        parameters = ", ".join(self._declarations(function, function.parameters)) or "void"
        return f"static {self.c_type(function.result)} {function.name}({parameters})"

    def _definition(self, function: Function, body: str) -> str:
        others = list(function.locals)[len(function.parameters) :]
        variables = "".join(f"{each}; " for each in self._declarations(function, others))
        return f"{self._signature(function)} {{ {variables}\n{body}\n}}"

    def _frame(self, function: Function) -> str:
        """The frame of a function that pauses, and the function that fills in its arguments."""
        name, parameters = function.name, function.parameters
        members = "".join(f"{each}; " for each in self._declarations(function, [*function.locals]))
        taken = ", ".join([f"{name}_frame *frame", *self._declarations(function, parameters)])
        stored = "".join(f"frame->{each}_ = {each}_; " for each in parameters)
        return (
            f"typedef struct __attribute__((may_alias)) {{ int back; {members}}} {name}_frame;\n"
            f"static inline void {name}_fill({taken}) {{ {stored}}}"
        )

    def _resume(self, bodies: dict[Function, str]) -> Iterator[str]:
        calls = {label for function in bodies for label in function.returns_to}
        pauses = [label for label in range(1, self._resume_points + 1) if label not in calls]
        yield "static int resume(Memory *memory) { char *top = memory->top; int result = 0;"
        yield _jump("memory->resume_at", pauses)
        for function, body in bodies.items():
            name = function.name
            yield f"at_{self._starts[name]}:" if name in self._starts else ""
            yield f"{name}_start:\n{body}\n{name}_return:"
            yield _jump(f"FRAME({name})->back", function.returns_to)
        yield "}"


def _jump(label: str, labels: list[int]) -> str:
    cases = "".join(f"case {each}: goto at_{each}; " for each in labels)
    return f"switch ({label}) {{ {cases}}} memory->resume_at = 0; return FINISHED;"


def _refusal(source: type | FunctionType, reason: str) -> UserError:
    line = inspect.getsourcelines(source)[1]
    return UserError(f"{inspect.getsourcefile(source)}, line {line}: {reason}")
