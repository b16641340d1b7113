"""Finds each game's tags and moves in a text, whatever stands around them. It knows no rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .notation import WORD

_TAG = re.compile(
    r"""\[\s*+ (?: ([a-z]++) [\s:=]*+ ["“„] ((?:[^"”“\\]|\\.)*+) ["”“]
                 | (game|rule|result|x|o) [\s:=]++ ([^][]++)     ) \s*+\]""",
    re.IGNORECASE | re.VERBOSE,
)
_REMARK = re.compile(r"\{[^{}]*+\}|^\s*+(?:#|//).*|^\s*+(?:moves|game \d++)\s*+:", re.IGNORECASE)
_MOVE = re.compile(r"\d+[a-z]?|(?:[a-z]\d+)+|[a-i]|(?:[a-i]{2})+|board|cell|move", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]", re.IGNORECASE)
_DATE = re.compile(r"\b20\d\d\b")
_FIRST_TURN = re.compile(r"[\s\"]*+1\s*+[.):](?!\d\b|\.\.)")
_LATER_TURN = re.compile(r"\s*+\d++[.)]\s")
# Moves with stray words among them. To pass over them as a title would change the game.
_SPOILT = re.compile(r"\s*+(?:\d++[.)]\s++[\da-i]\d\b|\w++(?:[\s,;]++[1-9a-i][1-9]){2,}\W*$)")
_SCORE = re.compile(r"(?<!\S)(?:1-0|0-1|1/2-1/2|½-½)\s*$")
_LINE_SAMPLE = 200  # characters, which are enough to tell moves from a title


@dataclass
class Entry:
    tags: dict[str, str] = field(default_factory=dict)  # by name in lower case
    lines: list[str] = field(default_factory=list)  # those with moves
    titled: bool = False


def entries(text: str) -> Iterator[Entry]:
    """A game begins at its tags, at a title, or where the moves are numbered from 1 again."""
    entry, after_title, after_blank = Entry(), False, False
    for line in text.replace("\N{BYTE ORDER MARK}", "").splitlines():
        for tag in _TAG.finditer(line):
            name = (tag[1] or tag[3]).lower()
            is_footer = name == "result" and name not in entry.tags
            if (entry.lines and not is_footer) or (name == "game" and name in entry.tags):
                yield entry
                entry = Entry()
            value = tag[2] if tag[1] else tag[4].strip(" \t'\"")
            entry.tags[name] = re.sub(r'\\(["\\])', r"\1", value)
        line = _REMARK.sub(" ", _TAG.sub(" ", line))
        if not re.search(WORD, line):
            after_blank = True
            continue
        # Words that run straight on from untitled moves are more likely a slip than a title.
        runs_on = entry.lines and not (after_blank or after_title or entry.titled)
        if _is_title(line[:_LINE_SAMPLE]) and not runs_on:
            after_title = True
        else:
            afresh = _FIRST_TURN.match(line) or (after_title and not _LATER_TURN.match(line))
            if entry.lines and afresh:
                yield entry
                entry = Entry()
            entry.titled |= after_title
            entry.lines.append(line)
            after_title = False
        after_blank = False
    if entry.lines or "game" in entry.tags:
        yield entry


def _is_title(line: str) -> bool:
    words = re.findall(WORD, line)
    others = [word for word in words if not _MOVE.fullmatch(word)]
    if _DATE.search(line) or {"v", "vs"} & {word.lower() for word in others}:
        return True
    if _SPOILT.match(line):
        return False
    mostly_moves = 2 * len(others) < len(words) and words[0] not in others
    return not mostly_moves and any(map(_PROSE.search, others))


def bare_moves(lines: list[str]) -> str:
    """The moves, without the numbers of their turns and the score that chess players add."""
    rows = [re.match(r"\s*(\d+)[\s,;|]+(\w\w.*|\d-\d.*)", line) for line in lines]
    if all(row and row[1] == str(number) for number, row in enumerate(rows, 1)):
        lines = [row[2] for row in rows if row]  # a table, with the turn in its first column
    text = " ".join(lines)
    if not re.search(r"\d-\d", unscored := _SCORE.sub("", text)):
        text = unscored
    if not re.match(r"[\s\"]*1\s*[.):]", text) or re.fullmatch(r"(\W*\d[.:]\d\b)+\W*", text):
        return text  # 1.5 5.2 are two moves
    turn, spaced = 0, re.match(r"\W*1\W+\s", text)

    def unnumbered(number: re.Match[str]) -> str:
        nonlocal turn
        followed_by_move = re.match(r"\s+\w", text[number.end() :])
        is_half = spaced and re.match(r"\d\b", text[number.end() :])
        if is_half or (int(number[1]) != turn + 1 and not followed_by_move):
            return number[0]  # half of a move such as 5.3, or the last move and a full stop
        turn = int(number[1])
        return " ; "

    return re.sub(r"(?<![\w.-])(\d{1,3}) ?(?:\.+|[):])", unnumbered, text)
