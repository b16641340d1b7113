"""The tokenizer. Every character of a text is in one token, and only remarks are left out.

No pattern may scan past the place where it could start again: that keeps the time linear.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

LONGEST_GAME = 20_000  # characters of moves
MOST_PROSE = 1_000_000  # characters in and around one game, outside remarks

# A word that is part of no notation.
PROSE = r"(?:\b(?!(?:[a-i]{2})++\b|(?:board|cell|square)\b)[^\W\d_]{3,}+\b|[^\W\d\x00-\x7f])"
_SENTENCE = rf"[ \t]*+ (?:(?![a-i]{{2}})[a-z]{{1,2}}[ ])? {PROSE}"  # how one begins

_PATTERNS = {
    "newline": r"\n(?:[^\S\n]*+\n)*+",
    "heading": r"""
        ^[ \t]*+ (?: (?:game|round|match) [ \t\#]*+ \d++ [ \t]*+ : | \[game[ "]++\d++"?\] )""",
    "tag": r"""
        \[[ \t]*+ (?P<name>[a-z][\w-]*+) [ \t:=]*+
        (?: "(?P<quoted>(?:[^"\\\n]++|\\.)*+)" | ["“„](?P<curly>[^"”“„\n]*+)["”“] )
        [ \t]*+ (?:\]|$)""",
    "bare_tag": r"""
        (?: \[[ \t]*+ (?=(?:game|rule|result|x|o|position|fen|setup|size)[ \t:=])
          | ^[ \t]*+ (?=(?:rule|position|fen|setup|size)[ \t]*+[:=]) )
        (?P<bare_name>[a-z]++) [ \t:=]++ (?P<bare>[^][\n]++) \]?""",
    "remark": rf"""
        (?: \{{ (?:[^{{}}]++|\{{[^{{}}]*+\}})*+ \}} )++
        | ^[ \t]*+ (?:\#(?![,;\t]x\b)|//) .*+ (?:\s++\#.*+)*+
        | (?<!\S) (?:\#|//|;(?![^\n;]*+;)) (?={_SENTENCE}) .*
        | \$\d{{1,3}}\b
        | ^[ \t]*+ moves [ \t]*+ :""",
    "long_line": rf"^[^\n{{\[]{{{MOST_PROSE + 1}}}",  # so that the rest of it need not be scanned
    "result": r"""
        (?<![\w-]) (?:1[-\u2013]0|0[-\u2013]1|1/2[-\u2013]1/2|½[-\u2013]½) (?![\w-]|[ \t,;]*+\d)
        | \b (?:(?:and|x|o|black|white)[ ]){0,2} (?:wins|won|resigns|resigned|drawn?|unfinished)
          (?=[ \t.!,;|"]*+(?:$|\{))""",
    "number": r"""
        (?<![\w.:/-]) \d{1,3}
        (?: (?:\.[ ]|[ ])? (?:\.\.++|…)
          | [ ]? [.:] (?: (?!\d\b) | (?=\d[-/]\d|\d[.:]\d\b(?![.:]\d)) ) )  # 5.3 alone is a move
        | \b (?:move|turn) [ ]? \d{1,3} (?:[.:)]|(?=[ \t]++\w))
        | ^[ \t]*+ \(\d{1,3}\) (?=[ \t]++\w)""",
    "side": r"\b (?: (?:x|o|black|white)\b | [xo](?=[a-i]?\d) )",
    "pair": r"\([ ]?\d[ ]?,[ ]?\d[ ]?\) | (?<=\d)\(\d\)",  # (5,3) and 5(3) are no side lines
    "open": r"\(",
    "close": r"\)",
    "stray": r"[{}] | (?<!\S)\#(?=[ \t]++\w)",
}
# The look-ahead only saves time: it lists the characters with which a token can begin.
_TOKEN = re.compile(
    r"(?:^|(?=[\n\[{}()\#/;$\d½abdmortuwx]))(?:"
    + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items())
    + ")",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


class Token(NamedTuple):
    kind: str  # a key of _PATTERNS, or "words" for what lies between those
    text: str  # of a tag, the value
    line: int
    name: str = ""  # of a tag, in lower case


def tokenize(text: str, line: int = 1) -> Iterator[Token]:
    text, done = re.sub(r"[^\S\n]{100,}+", " ", text), 0
    for match in _TOKEN.finditer(text):
        if match.start() > done:
            yield Token("words", text[done : match.start()], line)
        done, kind = match.end(), str(match.lastgroup)
        if kind == "tag":
            value = re.sub(r'\\(["\\])', r"\1", match["quoted"] or match["curly"] or "")
            yield Token("tag", value, line, match["name"].lower())
        elif kind == "bare_tag":
            yield Token("tag", match["bare"].strip(" \t'\""), line, match["bare_name"].lower())
        elif kind == "remark":
            line += match[0].count("\n")
        else:
            yield Token("words" if kind in ("pair", "long_line") else kind, match[0], line)
            line += match[0].count("\n")
    if done < len(text):
        yield Token("words", text[done:], line)
    yield Token("newline", "", line)
