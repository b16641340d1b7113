"""Translates one function of a kernel from Python to C, and refuses all that is outside the subset.

Names get a trailing underscore, which keeps them clear of C's own. Structs and arrays are passed
as pointers. A function that yields keeps its locals in a frame at `top`, and is called by `goto`:
`program.py` joins all such functions into one that can return in the middle and carry on later.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator
from types import FunctionType
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, get_type_hints

from ninefold.engine.kernels.subset import RANGES, fields, parts

from ..errors import UserError
from .kinds import INT, Kind, kind_of_hint, kind_of_part

if TYPE_CHECKING:
    from .program import Program

_OPERATORS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.LShift: "<<", ast.RShift: ">>",
    ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.USub: "-", ast.Invert: "~", ast.Not: "!",
}  # fmt: skip
_DIVISIONS: dict[type, str] = {ast.FloorDiv: "floor_divide", ast.Mod: "modulo"}
_BUILTINS = {"min": 2, "max": 2, "abs": 1}  # with the number of arguments that runtime.h takes


class Value(NamedTuple):
    c: str
    kind: Kind = INT


class Function:
    """A function, or a method as it is for the struct `owner`, whose overrides it calls."""

    def __init__(self, program: "Program", source: FunctionType, owner: type | None) -> None:
        self._program, self._source = program, source
        self.name = program.c_name((source, owner), source.__name__)
        self.pauses = inspect.isgeneratorfunction(source)
        self.returns_to: list[int] = []  # the labels after each call of a function that pauses
        lines, first_line = inspect.getsourcelines(source)
        tree = ast.increment_lineno(ast.parse(textwrap.dedent("".join(lines))), first_line - 1)
        self._tree = definition = tree.body[0]
        if not isinstance(definition, ast.FunctionDef) or source.__closure__:
            self._refuse(definition, "a function is a plain `def` in a module or a struct")
        plain = ast.arguments([], definition.args.args, None, [], [], None, [])
        if definition.decorator_list or ast.dump(definition.args) != ast.dump(plain):
            self._refuse(definition, "a function takes plain arguments, and has no decorator")
        if {*source.__globals__, *source.__code__.co_varnames} & {"range", *_BUILTINS}:
            self._refuse(definition, "nothing of a kernel's can be named range, min, max or abs")

        hints = get_type_hints(source) | ({"self": owner} if owner else {})
        self.parameters = [argument.arg for argument in definition.args.args]
        self.locals = {name: self._declared(hints, name) for name in self.parameters}
        nothing = self.pauses or hints.get("return") is type(None)
        self.result = INT if nothing else self._declared(hints, "return")
        self._body = definition.body
        self._result_of: ast.AST | None = None  # the `yield from` whose result is at hand

    def translate(self) -> str:
        """The body in C. Afterwards `locals` has every variable that it uses."""
        return "\n".join([*self._block(self._body), self._return("0")])

    # Statements.

    def _block(self, statements: list[ast.stmt]) -> Iterator[str]:
        for statement in statements:
            yield from self._statement(statement)

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        if isinstance(node, ast.Assign | ast.Expr | ast.Return):
            yield from self._call_first(node.value)
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str()) | ast.YieldFrom(ast.Call())):
                pass
            case ast.Break():
                yield "break;"
            case ast.Continue():
                yield "continue;"
            case ast.Return(value):
                yield self._return(self._of_kind(value, self.result) if value else "0")
            case ast.Expr(ast.Yield(None)):
                label = self._program.resume_point()
                yield f"PAUSE({label});"
            case ast.Expr(ast.Call() as call):
                yield self._expression(call).c + ";"
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                yield from self._assign(values, [[target] for target in targets])
            case ast.Assign(targets, value):
                yield from self._assign([value], [targets])
            case ast.AugAssign(target, operator, value):
                # Python finds the place once, and the C both before and after the value.
                if _has_call(target) or (_has_call(value) and self._could_move(target)):
                    self._refuse(node, "make the call first, and keep its result in a variable")
                total = ast.copy_location(ast.BinOp(target, operator, value), node)
                yield from self._assign([total], [[target]])
            case ast.If(test, body, orelse):
                yield f"if ({self._number(test)}) {{"
                yield from (*self._block(body), "} else {", *self._block(orelse), "}")
            case ast.While(test, body, []):
                yield from (f"while ({self._number(test)}) {{", *self._block(body), "}")
            case ast.For(ast.Name() as target, items, body, []):
                yield from (self._loop(target, items), *self._block(body), "}")
            case _:
                self._refuse(node, "a kernel cannot have this statement")

    def _assign(self, values: list[ast.expr], targets: list[list[ast.expr]]) -> Iterator[str]:
        """As in Python, every value is worked out before any is stored."""
        found = [self._expression(value) for value in values]
        yield "{"
        for number, value in enumerate(found):
            yield f"{self._program.c_type(value.kind)} value{number} = {value.c};"
        for number, value in enumerate(found):
            for target in targets[number]:
                yield f"{self._place(target, value.kind)} = value{number};"
        yield "}"

    def _place(self, target: ast.expr, kind: Kind) -> str:
        match target:
            case ast.Name(name):
                self.locals.setdefault(name, kind._replace(length=0))  # it may get a longer array
            case ast.Attribute(owner, name) if name in fields(self._struct(owner)):
                pass
            case ast.Subscript(array) if kind == INT and not self._expression(array).kind.constant:
                pass
            case _:
                self._refuse(target, "only a variable, a field or a number in an array can be set")
        return self._of_kind(target, kind)

    def _could_move(self, target: ast.expr) -> bool:
        """Whether finding this place reads any memory, which a call could change."""
        return any(
            isinstance(part, ast.Subscript)
            or (isinstance(part, ast.Attribute) and part.attr in fields(self._struct(part.value)))
            for part in ast.walk(target)
            if part is not target
        )

    def _loop(self, target: ast.Name, items: ast.expr) -> str:
        """The head of a `for`. It counts apart from `target`, which the body may change."""
        at, stop = self._hidden(INT), self._hidden(INT)
        match items:
            case ast.Call(ast.Name("range"), [_] | [_, _] | [_, _, _] as limits, []):
                first, last = (["0"] + [self._number(limit) for limit in limits[:2]])[-2:]
                step = self._step(limits[2]) if len(limits) == 3 else 1
                start, item = f"{at} = {first}, {stop} = {last}", Value(at)
            case _:
                array = self._expression(items)
                if not array.kind.length:
                    self._refuse(items, "`for` goes over a range, a table or a struct's own array")
                kept = self._hidden(array.kind)
                start, step = f"{kept} = {array.c}, {at} = 0, {stop} = {array.kind.length}", 1
                item = _item(Value(kept, array.kind), at)
        head = f"for ({start}; {at} {'<' if step > 0 else '>'} {stop}; {at} += {step}) {{"
        return f"{head} {self._place(target, item.kind)} = {item.c};"

    def _step(self, node: ast.expr) -> int:
        step = self._fixed(node)
        if not step:
            self._refuse(node, "the step of a range is a constant other than 0")
        return step

    def _call_first(self, node: ast.expr | None) -> Iterator[str]:
        """Make the call of a `yield from` that is a statement's whole value, but for its sign."""
        while isinstance(node, ast.UnaryOp):
            node = node.operand
        if isinstance(node, ast.YieldFrom) and isinstance(node.value, ast.Call):
            callee, arguments = self._callee(node.value, pausing=True)
            label = self._program.resume_point()
            callee.returns_to.append(label)
            self._result_of = node
            yield f"CALL({self.name}, {callee.name}, {label}, {', '.join(arguments)});"

    def _return(self, value: str) -> str:
        return f"RETURN({self.name}, {value});" if self.pauses else f"return {value};"

    # Expressions.

    def _expression(self, node: ast.expr) -> Value:
        number = self._number
        match node:
            case ast.Constant(int() as value):
                return self._constant(node, value)
            case ast.Name(name) if name in self.locals:
                return Value(self._variable(name), self.locals[name])
            case ast.Name(name) if name not in self._source.__code__.co_varnames:
                return self._constant(node, self._source.__globals__.get(name))
            case ast.Attribute(owner, name):
                return self._attribute(owner, name)
            case ast.Subscript(array, index) if self._expression(array).kind.is_array:
                if (self._fixed(index) or 0) < 0:
                    self._refuse(node, "an index cannot be negative")
                return _item(self._expression(array), number(index))
            case ast.BinOp(_, ast.LShift() | ast.RShift(), by) if (self._fixed(by) or 0) >> 5:
                self._refuse(node, "a shift is by 0 to 31 places")
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return Value(f"({number(left)} {_OPERATORS[type(op)]} {number(right)})")
            case ast.BinOp(left, op, right) if type(op) in _DIVISIONS:
                return Value(f"{_DIVISIONS[type(op)]}({number(left)}, {number(right)})")
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return Value(f"({_OPERATORS[type(op)]}{number(operand)})")
            case ast.BoolOp(op, [*others, last]):  # its value is an operand, and not just 0 or 1
                form = "({} ? {} : 0)" if isinstance(op, ast.And) else "({} ?: {})"
                c = number(last)
                for operand in reversed(others):
                    c = form.format(number(operand), c)
                return Value(c)
            case ast.Compare(left, ops, rights) if all(
                type(op) in _OPERATORS for op in ops
            ) and not _has_call(*rights[:-1]):
                pairs = zip([left, *rights], ops, rights, strict=False)
                tests = (f"{number(a)} {_OPERATORS[type(op)]} {number(b)}" for a, op, b in pairs)
                return Value(f"({' && '.join(tests)})")
            case ast.IfExp(test, body, orelse):
                c, kind = self._expression(body)
                c = f"({number(test)} ? {c} : {self._of_kind(orelse, kind)})"
                return Value(c, kind._replace(length=0))
            case ast.Call(ast.Name(name), arguments, []) if len(arguments) == _BUILTINS.get(name):
                return Value(f"{name}({', '.join(map(number, arguments))})")
            case ast.Call():
                callee, passed = self._callee(node, pausing=False)
                return Value(f"{callee.name}({', '.join(passed)})", callee.result)
            case ast.YieldFrom() if node is self._result_of:
                return Value("result")
        self._refuse(node, "a kernel cannot have this expression")

    def _constant(self, node: ast.expr, value: object) -> Value:
        if isinstance(value, int) and int(value) in RANGES["i"]:
            return Value(f"({int(value)})" if value > -1 << 31 else "(-2147483647 - 1)")
        if isinstance(value, tuple | bytes) and all(isinstance(item, int) for item in value):
            for code, span in RANGES.items():
                if value and min(value) in span and max(value) in span:
                    kind = Kind(code, is_array=True, constant=True, length=len(value))
                    return Value(self._program.table(ast.unparse(node), tuple(value), kind), kind)
        self._refuse(node, "a constant is a whole number of 32 bits, or a tuple of them")

    def _fixed(self, node: ast.expr) -> int | None:
        """The value of a number or a named constant, with its sign. None for any other."""
        c = re.sub("[()]", "", self._number(node))
        return int(c) if re.fullmatch("-?[0-9]+", c) else None

    def _attribute(self, owner: ast.expr, name: str) -> Value:
        struct, c = self._struct(owner), f"{self._expression(owner).c}->{name}_"
        if name in parts(struct):
            kind = kind_of_part(parts(struct)[name])
            return Value(c if kind.is_array else f"(&{c})", kind)
        if name not in fields(struct):
            self._refuse(owner, f"{struct.__name__} has no field {name}")
        return Value(c, self._declared(fields(struct), name, owner))

    def _callee(self, call: ast.Call, pausing: bool) -> tuple["Function", list[str]]:
        source, owner, arguments = None, None, call.args
        match call.func:
            case ast.Name(name) if name not in self._source.__code__.co_varnames:
                source = self._source.__globals__.get(name)
            case ast.Attribute(receiver, name):
                owner, arguments = self._struct(receiver), [receiver, *arguments]
                source = inspect.getattr_static(owner, name, None)
        if not isinstance(source, FunctionType):
            self._refuse(call, "a kernel calls only its own functions, min, max and abs")
        callee = self._program.function(source, owner)
        if callee.pauses != pausing:
            self._refuse(call, "a function that yields, and no other, is called with `yield from`")
        if call.keywords or len(arguments) != len(callee.parameters):
            self._refuse(call, "give every argument, by position")
        kinds = (callee.locals[name] for name in callee.parameters)
        return callee, list(map(self._of_kind, arguments, kinds))

    # Kinds.

    def _of_kind(self, node: ast.expr, kind: Kind) -> str:
        value = self._expression(node)
        if not value.kind.is_like(kind):
            self._refuse(node, f"{kind} is needed here, and not {value.kind}")
        return value.c

    def _number(self, node: ast.expr) -> str:
        return self._of_kind(node, INT)

    def _struct(self, node: ast.expr) -> type:
        kind = self._expression(node).kind
        if kind.is_array or not isinstance(kind.item, type):
            self._refuse(node, f"a struct is needed here, and not {kind}")
        return kind.item

    def _declared(self, hints: dict[str, Any], name: str, node: ast.AST | None = None) -> Kind:
        kind = kind_of_hint(hints.get(name))
        if kind is None:
            self._refuse(node or self._tree, f"annotate {name} as a number, a struct or an array")
        return kind

    def _variable(self, name: str) -> str:
        return f"FRAME({self.name})->{name}_" if self.pauses else f"{name}_"

    def _hidden(self, kind: Kind) -> str:
        name = f"hidden_{len(self.locals)}_"
        self.locals[name] = kind
        return self._variable(name)

    def _refuse(self, node: ast.AST, reason: str) -> NoReturn:
        place = f"{inspect.getsourcefile(self._source)}, line {vars(node)['lineno']}"
        raise UserError(f"{place}: {reason}: {ast.unparse(node).splitlines()[0]}")


def _item(array: Value, index: str) -> Value:
    if isinstance(array.kind.item, type):
        return Value(f"({array.c} + {index})", Kind(array.kind.item))
    return Value(f"{array.c}[{index}]")


def _has_call(*nodes: ast.expr) -> bool:
    """Whether working these out could change anything, so that it must be done just once."""
    calls = (part for node in nodes for part in ast.walk(node) if isinstance(part, ast.Call))
    return any(ast.unparse(call.func) not in _BUILTINS for call in calls)
