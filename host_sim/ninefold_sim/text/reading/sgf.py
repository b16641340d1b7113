"""Gomoku in the Smart Game Format. Black is X."""

import re
from collections.abc import Iterator

from ..files import BadInput, harmless
from .entries import Entry, entries
from .tokens import Token

START = re.compile(r"^[^\n\[{(]*+\(\s*+;[\s;]*+[A-Za-z]++\s*+\[", re.MULTILINE)

_MOST_BYTES = 5_000_000  # the library holds every token of a game in memory
_GAME_OR_END = re.compile(rb"\(\s*+;|\Z")
_Node = dict[str, list[bytes]]


def sgf_entries(text: str) -> Iterator[Entry]:
    from sgfmill import sgf_grammar

    data, done, line = text.encode(errors="replace"), 0, 1
    if len(data) > _MOST_BYTES:
        raise BadInput(f"This is larger than the limit for SGF, of {_MOST_BYTES // 1_000_000} MB.")
    while True:
        tokens, end = sgf_grammar.tokenise(data, done)
        start = next(_GAME_OR_END.finditer(data, done)).start()
        between = data[done:start].decode(errors="replace")
        if re.search(r"\b[BW]\[", between):
            raise BadInput(f"This SGF has moves outside its brackets, from line {line:,} on.")
        if between.strip():
            yield from entries(between, line)
        if not tokens:
            return
        line += between.count("\n")
        try:
            tree = sgf_grammar.parse_sgf_game(data[start:end])
        except ValueError as error:
            line += data.count(b"\n", start, end)
            raise BadInput(f"Line {line:,}: This SGF is damaged: {error}.") from None
        yield _entry(list(sgf_grammar.main_sequence_iter(tree)), line)
        done, line = end, line + data.count(b"\n", start, end)


def _entry(nodes: list[_Node], line: int) -> Entry:
    from sgfmill.sgf_grammar import simpletext_value

    def value(name: str) -> str:
        raw = next((node[name][0] for node in nodes if name in node), b"")
        return str(simpletext_value(raw).decode(errors="replace").strip())

    tags = {"game": "gomoku", "x": value("PB"), "o": value("PW"), "rule": value("RU")}
    entry = Entry(tags | {"size": value("SZ")})
    # With no GM, only what Go alone needs tells the two games apart.
    kind = value("GM") or ("1" if value("KM") or value("HA") else "4")
    if any("" in node for node in nodes):
        entry.fault = "This SGF has a property in small letters. They take capitals, as in B[ee]."
    elif kind != "4":
        other = "Go" if kind == "1" else f"GM[{harmless(kind, 10)}]"
        entry.fault = f"This SGF is a game of {other}. Only Gomoku, GM[4], can be read."
    elif not value("SZ"):
        entry.fault = "This SGF does not give the size of its board, as SZ[9] would."
    elif setup := [name for name in ("AB", "AW", "AE") if value(name)]:
        entry.fault = f"{setup[0]} sets up a position. A game must start from the empty board."
    points = ((c, p) for node in nodes for c in node if c in ("B", "W") for p in node[c])
    for colour, point in points:
        written = point.decode(errors="replace").strip().lower()
        if not re.fullmatch("[a-z]{2}", written):
            fault = f"{colour}[{harmless(written, 10)}] is not a square, and nobody may pass."
            entry.fault = entry.fault or fault
            break
        square = f"{written[0]}{ord(written[1]) - ord('a') + 1}"
        side = "Black" if colour == "B" else "White"
        entry.tokens += [Token("side", side, line), Token("words", square, line)]
    return entry
