"""Reads each game's puzzles.txt. docs/puzzles.md has its format."""

from ..compat import const
from ..session.ladder import TOP_RUNG
from .question import RIGHT, SLOWER, WRONG, Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import IO

    from .game import Game

FIRST_LETTER = const(42)  # "*", which stands for move 0
CUE = "cue"
SIGNS = {CUE: b"'", RIGHT: b"!", SLOWER: b"~", WRONG: b"$"}
_SHARED = const(2)  # the rungs below the top one whose puzzles it has too


def path_of(name: str) -> str:
    return f"{__file__[: __file__.rindex('puzzle_book.')]}{name}/puzzles.txt"


def look_up(rules: "type[Game]", rung: int, number: int) -> "Generator[None, None, Question]":
    """A job that finds a rung's puzzle. After the last, `number` comes round to the first."""
    lowest = rung - _SHARED * (rung == TOP_RUNG)
    with open(path_of(rules.name), "rb") as file:
        yield from _seek(file, lowest)
        places = [file.tell()]
        while (line := file.readline()) and int(line[:2]) <= rung:
            places.append(file.tell())
            yield
        file.seek(places[number % (len(places) - 1)])
        line = file.readline()
    return (yield from parse(rules, line))


def parse(rules: "type[Game]", line: bytes) -> "Generator[None, None, Question]":
    _, name, turns, moves, *words = line.split()
    found: "dict[bytes, list[bytes]]" = {sign: [] for sign in SIGNS.values()}
    for word in words:
        found[word[:1]].append(_moves(word[1:]))
        yield
    theme = next(it for it in rules.part("themes").THEMES if it.name == name.decode())
    cue, right, wrong, slower = (found[SIGNS[kind]] for kind in (CUE, RIGHT, WRONG, SLOWER))
    return Question(theme, _moves(moves), b"".join(cue), right, wrong, slower, int(turns))


def _moves(word: bytes) -> bytes:
    return bytes([letter - FIRST_LETTER for letter in word])


def _seek(file: "IO[bytes]", rung: int) -> "Generator[None, None, None]":
    """Go to the rung's first line, by bisection. The comments at the top sort before any rung."""
    start = f"{rung:02}".encode()
    low, high = 0, file.seek(0, 2)
    while low < high:
        middle = file.seek((low + high) // 2)
        file.readline()  # the rest of whichever line that was
        if b"" < file.read(2) < start:
            low = middle + 1
        else:
            high = middle
        yield
    file.seek(low)
    file.readline()
