"""Tells the digits that number the turns from those that are moves."""

import re
from itertools import cycle, groupby, pairwise

from .entries import TABLE_HEADER, Entry
from .tokens import Token


def numberings(entry: Entry) -> list[list[Token]]:
    """The tokens, with the digits that number turns marked. Lone digits can leave two ways."""
    tokens = entry.tokens
    if _is_numbered(tokens):
        return [tokens]
    text = " ".join(token.text for token in tokens if token.kind == "words")
    tokens = _joined([t._replace(kind="words") if t.kind == "number" else t for t in tokens])
    if re.match(r"\W*1[.:]\d\b", text):  # 1.5 is a move of Ultimate, or turn 1 of Classic
        numbered = [part for token in tokens for part in _cut(token, r"\b(\d+[.:])(?=\d)")]
        return [tokens, numbered] if re.fullmatch(r"(\W*+\d[.:]\d\b)++\W*", text) else [numbered]

    words = tokens[0].text.split() if tokens else []
    if words[:6:3] == ["1", "2"] and len(words[1]) > 1:  # 1 e5 d4 2 f5 g5
        kinds, line = cycle(("number", "words", "words")), tokens[0].line
        return [[*(Token(next(kinds), word, line) for word in words), *tokens[1:]]]
    if entry.titles and entry.titles[-1].kind == "header":
        return [tokens]  # columns.py has read the table
    return _as_table(tokens, entry.titles[-1].text if entry.titles else "")


def _as_table(tokens: list[Token], header: str) -> list[list[Token]]:
    """With the first column as the turns, or as moves, or both where either could be meant."""
    rows = [list(row) for _, row in groupby(tokens, lambda token: token.line)]
    table = [part for first, *rest in rows for part in (*_cut(first, r"^\W*(\d+)\b"), *rest)]
    if TABLE_HEADER.match(header):
        return [table]
    rows = [row for row in rows if row[0].kind == "words"]
    turns = [value_of(token) for token in table if token.kind == "number"]
    if not turns or turns != list(range(1, len(rows) + 1)):
        return [tokens]
    if re.match(r"\W*1[-/]\d", rows[0][0].text) or re.fullmatch(r"(?i)x\s+o", header):
        return [tokens]
    if any(re.search(r"\w\w|\d-\d", token.text) for token in table if token.kind == "words"):
        return [table]
    return [tokens, table] if len(rows) > 1 and table[-1].kind != "number" else [tokens]


def _is_numbered(tokens: list[Token]) -> bool:
    """Whether a number with a full stop is a turn, as it is not in 5. 1. 9. or in 55 51."""
    for at, (number, after) in enumerate(pairwise(tokens)):
        if number.kind == "number" and after.kind in ("words", "side"):
            begins_line = at == 0 or tokens[at - 1].line < number.line
            if at == 0 or (number.line == after.line and (begins_line or value_of(number) == 2)):
                return True
    return False


def _joined(tokens: list[Token]) -> list[Token]:
    """With the neighbouring words of each line in one token."""
    joined: list[Token] = []
    for (kind, line), group in groupby(tokens, lambda token: (token.kind, token.line)):
        run = list(group)
        joined += [Token(kind, " ".join(t.text for t in run), line)] if kind == "words" else run
    return joined


def _cut(token: Token, number: str) -> list[Token]:
    """`token`, with what the group in the pattern `number` matches as tokens of their own."""
    if token.kind != "words":
        return [token]
    parts = enumerate(re.split(number, token.text))
    kinds = ("words", "number")
    return [Token(kinds[at % 2], part, token.line) for at, part in parts if re.search(r"\w", part)]


def value_of(number: Token) -> int:
    return int(re.sub(r"\D", "", number.text)[:9] or 0)
