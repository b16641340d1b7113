"""What the translator knows of a value: that it is a number, a struct, or an array of either."""

from typing import Any, NamedTuple, get_args, get_origin

from ninefold.engine.kernels.subset import Numbers, Struct, Structs, number_code


class Kind(NamedTuple):
    item: str | type  # a number's code in `struct`, or a Struct
    is_array: bool = False
    constant: bool = False  # a table that is part of the code
    length: int = 0  # where it is known

    def is_like(self, other: "Kind") -> bool:
        return self._replace(length=0) == other._replace(length=0)

    def __str__(self) -> str:
        item = self.item.__name__ if isinstance(self.item, type) else "number"
        sort = "a table" if self.constant else "an array"
        return f"{sort} of {item}s" if self.is_array else f"a {item}"


INT = Kind("i")


def kind_of_hint(hint: Any) -> Kind | None:
    if get_origin(hint) is Structs:
        return Kind(get_args(hint)[0], is_array=True)
    if isinstance(hint, type) and issubclass(hint, Numbers):
        return Kind(hint.code, is_array=True)
    if isinstance(hint, type) and issubclass(hint, Struct):
        return Kind(hint)
    return INT if number_code(hint) else None


def kind_of_part(part: Struct | Structs[Any] | Numbers) -> Kind:
    if isinstance(part, Struct):
        return Kind(type(part))
    item = part.item if isinstance(part, Structs) else part.code
    return Kind(item, is_array=True, length=len(part))
