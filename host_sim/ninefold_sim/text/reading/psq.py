"""Gomoku as Piskvork and Gomocup save it: a header, a line for each move, and the players."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from ..files import harmless
from ..notation import COLUMNS
from .entries import Entry, entries
from .tokens import Token

# The header's last number says which of the two players opened.
START = re.compile(
    r'^[ \t"]*+piskvorky ++(\d++ ?x ?\d++)(?:\W{1,4}\d++:\d++\W{1,4}(\d))?.*',
    re.IGNORECASE | re.MULTILINE,
)
_LINE = re.compile(r"\S.*")
_MOVE = re.compile(r'"?(\d{1,3})[\s,;"]++(\d{1,3})(?:[\s,;"]++-?\d++)?[\s,;"]*+')  # column, row, ms
_MOST_LINES = 1000


def psq_entries(text: str) -> Iterator[Entry]:
    line = 1
    for header, following in pairwise(chain([None], START.finditer(text), [None])):
        part = text[header.end() if header else 0 : following.start() if following else None]
        yield from [_entry(header, part, line)] if header else entries(part)
        line += part.count("\n")


def _entry(header: re.Match[str], body: str, line: int) -> Entry:
    entry, done = Entry({"game": "gomoku", "size": header[1]}), 0
    footer: list[str] = []
    for count, found in enumerate(_LINE.finditer(body)):
        line, done = line + body.count("\n", done, found.start()), found.start()
        move = _MOVE.fullmatch(found[0])
        if move and not footer and 1 <= int(move[1]) <= len(COLUMNS):
            entry.tokens.append(Token("words", f"{COLUMNS[int(move[1]) - 1]}{move[2]}", line))
        elif move or re.match(r"\w?\d++\s*+[,;]\W*+(?:\w?\d|\w,)", found[0]):
            entry.fault = f'Line {line:,}, "{harmless(found[0])}", is not a move of this game.'
        elif re.search(r"\w", found[0]):
            footer.append(found[0].strip(' \t,;"'))
        if count == _MOST_LINES:
            entry.fault = f"This game has over {_MOST_LINES:,} lines."
        if entry.fault:
            break
    if len(footer) >= 2 and not re.fullmatch(r"-?\d+", footer[0]):
        entry.tags["x"], entry.tags["o"] = footer[1::-1] if header[2] == "1" else footer[:2]
    return entry
