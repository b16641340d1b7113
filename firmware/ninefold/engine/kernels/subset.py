"""The types that a kernel is written with. docs/kernels.md lists the statements that it may use.

Run as Python, they check what the compiled code does not: every index and every stored value.
"""

from collections.abc import Generator, Iterator
from functools import cache
from struct import calcsize, unpack
from typing import (
    Annotated,
    Any,
    BinaryIO,
    ClassVar,
    Generic,
    Self,
    TypeVar,
    get_type_hints,
    overload,
)

T = TypeVar("T")
S = TypeVar("S", bound="Struct")

# A function that can `yield`. It is called with `yield from`, and may call itself that way.
Pausable = Generator[None, None, T]

# Narrow fields, with their codes in `struct`. An `int` has 32 bits and a sign.
i8 = Annotated[int, "b"]
u8 = Annotated[int, "B"]
u16 = Annotated[int, "H"]
_CODES: dict[Any, str] = {int: "i", bool: "i", i8: "b", u8: "B", u16: "H"}


class Struct:
    """A block of memory, which starts as zeros.

    An annotation declares a number, or a reference to a struct or an array that lies elsewhere.
    A class attribute declares a struct or an array that lies within this one.
    """

    def __init__(self) -> None:
        for name in fields(_class(self)):
            vars(self)[name] = 0
        for name, part in parts(_class(self)).items():
            vars(self)[name] = part.blank()

    def __setattr__(self, name: str, value: object) -> None:
        code = number_code(fields(_class(self))[name])
        if code:
            _check(value, code)
        vars(self)[name] = value

    def blank(self) -> Self:
        return type(self)()

    def read(self, file: BinaryIO) -> None:
        """Fill a struct of numbers from its bytes, which have no padding."""
        for name, hint in fields(_class(self)).items():
            setattr(self, name, _read_number(file, number_code(hint)))
        for name in parts(_class(self)):
            vars(self)[name].read(file)


class Array(Generic[T]):
    """So many items. Unlike a list's, its index cannot be negative."""

    items: list[T]

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def __getitem__(self, index: int) -> T:
        if index < 0:
            raise IndexError(index)
        return self.items[index]


class Structs(Array[S]):
    def __init__(self, item: type[S], length: int) -> None:
        self.item = item
        self.items = [item() for _ in range(length)]

    def blank(self) -> Self:
        return type(self)(self.item, len(self))

    def read(self, file: BinaryIO) -> None:
        for item in self.items:
            item.read(file)


class Numbers(Array[int]):
    code: ClassVar[str]

    def __init__(self, length: int) -> None:
        self.items = [0] * length

    def __setitem__(self, index: int, value: int) -> None:
        if index < 0:
            raise IndexError(index)
        _check(value, self.code)
        self.items[index] = value

    def blank(self) -> Self:
        return type(self)(len(self))

    def read(self, file: BinaryIO) -> None:
        self.items = [_read_number(file, self.code) for _ in self.items]


class Int8(Numbers):
    code = "b"


class UInt8(Numbers):
    """A kernel's public arrays are of this kind, and its caller may also slice them."""

    code = "B"

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> list[int]: ...
    def __getitem__(self, index: int | slice) -> int | list[int]:
        return self.items[index] if isinstance(index, slice) else super().__getitem__(index)

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, slice):
            self.items[index] = value
        else:
            super().__setitem__(index, value)


class UInt16(Numbers):
    code = "H"


class Int32(Numbers):
    code = "i"


RANGES = {
    "B": range(1 << 8),
    "b": range(-1 << 7, 1 << 7),
    "H": range(1 << 16),
    "i": range(-1 << 31, 1 << 31),
}


@cache
def fields(struct: type) -> dict[str, Any]:
    """The annotations of a struct, its bases' first."""
    return get_type_hints(struct, include_extras=True)


@cache
def parts(struct: type) -> dict[str, Any]:
    """The structs and arrays within a struct. They follow its fields in memory."""
    return {
        name: part
        for base in reversed(struct.__mro__)
        for name, part in vars(base).items()
        if isinstance(part, Struct | Array)
    }


def number_code(hint: Any) -> str:
    """The code in `struct` of an annotation, or "" if that is no number's."""
    return _CODES.get(hint, "")


def _class(struct: Struct) -> type:
    """mypy knows that a `type` can be a cache's key, but not that a `type[Struct]` can."""
    return type(struct)


def _check(value: object, code: str) -> None:
    if not isinstance(value, int) or int(value) not in RANGES[code]:
        raise OverflowError(f"{value!r} is outside {RANGES[code]}")


def _read_number(file: BinaryIO, code: str) -> int:
    return int(unpack("<" + code, file.read(calcsize(code)))[0])
