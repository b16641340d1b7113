"""Sorts a text's tokens into games, each with its tags and its main line. It knows no rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..files import harmless
from .columns import Columns
from .tokens import LONGEST_GAME, MOST_PROSE, PROSE, Token, tokenize

DATE = (
    r"\b(?:(?:19|20)\d\d(?:[-/.]\d\d?){2}|(?:\d\d?[-/.]){2}(?:19|20)\d\d|20\d\d"
    r"|(?:0\d/[0-3]\d|[0-3]\d/0\d)/\d\d(?!/))\b"
)

_GAME_TAG = re.compile(r"^(?=\[game\b)", re.IGNORECASE | re.MULTILINE)
_WORD = re.compile(r"[^\W_]")
_PROSE = re.compile(rf"{PROSE}|{DATE}|\bvs?\b", re.IGNORECASE)
_MOVE = re.compile(r"\d|\b(?:[a-i]|(?:[a-i]{2})++|[ns][ew]?|w)\b", re.IGNORECASE)
_TWO_MOVES = r"\b(?:[a-i]?[1-9]{1,2}\b[ \t,;]*+){2}(?![-/.:]\d)"
_MOVES_FIRST = re.compile(rf"\W*+{_TWO_MOVES}", re.IGNORECASE)
_HEADING = re.compile(
    rf"^\W*+(?:game|round|match)\b|\b(?:game|round|match)[\W\d]*+$|\b(?:vs?|versus)\b|{DATE}",
    re.IGNORECASE,
)
TABLE_HEADER = re.compile(
    r"""\W*+ (?: (?:turn|move|ply|number|no|nr|n)\b [ ]?(?:no\b|number)? [ #."]*+
                 (?:[,;|\t][ \t"]*+[^\W\d]|(?:x|black|player|side|board|cell)\b)
               | [^\W\d]++ \W++ x \W++ o \W*+ $ )""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(slots=True)
class Entry:
    """One game, as it is written."""

    tags: dict[str, str] = field(default_factory=dict)  # by name in lower case
    titles: list[Token] = field(default_factory=list)  # the lines of prose above the moves
    tokens: list[Token] = field(default_factory=list)  # words, number, side, result and prose
    fault: str = ""  # why it cannot be read
    loose_start: Token | None = None  # it begins here, unless this is a remark in the game before
    lone_side_lines: int = 0  # those of one move


def entries(text: str, line: int = 1) -> Iterator[Entry]:
    """A game begins at its tags, at a title, or where the moves are numbered from 1 again."""
    sorter = _Sorter()
    # A Game tag ends whatever was left open above it, so a fault stays within its game.
    for section in _GAME_TAG.split(text):
        for token in tokenize(section, line):
            sorter.take(token)
            if sorter.finished:
                yield from sorter.finished
                sorter.finished.clear()
            if sorter.overflowed():
                break
        line += section.count("\n")
    sorter.end_text()
    yield from sorter.finished


class _Sorter:
    def __init__(self) -> None:
        self.finished: list[Entry] = []
        self._entry = Entry()
        self._earlier: Entry | None = None
        self._line: list[Token] = []  # so far, without its side lines
        self._prose: list[Token] = []  # the lines since the last move
        self._side_line: list[Token] = []  # from its bracket, while it is open
        self._columns: Columns | None = None  # of the table that the lines are in
        self._depth = 0  # of side lines
        self._brackets = 0  # open ones that enclose moves of the main line, as in (55 51) (15 59)
        self._after_move = False  # only then does a bracket open a side line
        self._size = self._size_of_moves = 0

    def take(self, token: Token) -> None:
        kind = token.kind
        if kind == "tag":
            self._take_tag(token)
            return
        if kind != "newline":
            self._size += len(token.text)
        if kind == "newline":
            self._end_line()
            if not self._entry.tokens:
                self._depth = 0  # a title may leave a bracket open
        elif self._depth:
            self._pass_over(token)
        elif kind == "heading":
            self._prose.append(token._replace(kind="prose"))
        elif kind == "open" and self._after_move:
            self._depth, self._side_line = 1, [token]
        elif kind == "open":
            self._brackets += 1
        elif kind == "close":
            self._close(token)
        else:
            self._line.append(token)
            if kind == "number":
                self._after_move = False
            elif not self._brackets and _WORD.search(token.text):
                self._after_move = True

    def overflowed(self) -> bool:
        if self._size <= MOST_PROSE and self._size_of_moves <= LONGEST_GAME:
            return False
        what = "moves" if self._size_of_moves > LONGEST_GAME else "lines"
        limit = LONGEST_GAME if what == "moves" else MOST_PROSE
        self._entry.fault = (
            f"These {what} take over {limit:,} characters, which is more than one game. "
            'Begin each game with a tag such as [Game "ultimate"].'
        )
        self._line, self._prose = [], []
        self._end_game()
        return True

    def end_text(self) -> None:
        entry = self._entry
        if self._earlier and not (entry.tokens or entry.fault or "game" in entry.tags):
            self._earlier.tags = entry.tags | self._earlier.tags  # they stand under the last game
            self._earlier.tokens += entry.titles + self._prose
            return
        mixed = (line for line in self._prose if re.search(_TWO_MOVES, line.text, re.IGNORECASE))
        if not (entry.tokens or entry.fault) and (line := next(mixed, None)):
            entry.fault = (
                f'Line {line.line:,}, "{harmless(line.text)}", has words among its moves. '
                "Put what is not a move in {braces}."
            )
        self._end_game()

    def _pass_over(self, token: Token) -> None:
        self._depth += {"open": 1, "close": -1}.get(token.kind, 0)
        if len(self._side_line) < 3:
            self._side_line.append(token)
        if not self._depth:
            inside = "".join(each.text for each in self._side_line)
            self._entry.lone_side_lines += bool(re.fullmatch(r"\(\w?-?\d\)", inside))

    def _close(self, token: Token) -> None:
        last = self._line[-1] if self._line else token
        if self._brackets:
            self._brackets -= 1
            self._line.append(Token("words", " ; ", token.line))
        elif last.kind == "words" and (number := re.search(r"\b\d{1,3} ?$", last.text)):
            self._line[-1] = last._replace(text=last.text[: number.start()])
            self.take(Token("number", f"{number[0]})", token.line))
        elif last.kind != "number":
            self._line.append(token._replace(kind="stray"))

    def _take_tag(self, tag: Token) -> None:
        if self._after_move and self._line and tag.name not in ("game", "event", "x", "o"):
            self._entry.tags[tag.name] = tag.text  # in the middle of a line, it begins no game
            return
        self._end_line()
        entry, self._columns = self._entry, None
        is_footer = tag.name == "result" and tag.name not in entry.tags
        if (entry.tokens and not is_footer) or (tag.name == "game" and "game" in entry.tags):
            self._end_game()
            self._entry.loose_start = tag._replace(text=f"[{tag.name} ...]")
        if tag.name == "game":
            self._prose, self._entry.loose_start = [], None
        self._entry.tags[tag.name] = tag.text
        self._after_move = False

    def _holds_moves(self) -> bool:
        """Whether the line is one of moves. Any other is prose, in which replay.py looks again."""
        line = self._line
        words = " ".join(token.text for token in line if token.kind == "words")
        if not _PROSE.search(words):
            has_move = _MOVE.search(words) or any(token.kind == "number" for token in line)
            return bool(has_move) and not TABLE_HEADER.match("".join(t.text for t in line))
        first = next(token for token in line if _WORD.search(token.text))
        if first.kind == "number":
            return bool(re.match(r"\W*+[a-i]?\d++\b", words, re.IGNORECASE))
        return bool(_MOVES_FIRST.match(words)) and not re.search(DATE, words)

    def _end_line(self) -> None:
        if not self._line:
            return
        text = "".join(token.text for token in self._line)
        columns = Columns.named_by(text)
        turn = self._columns.turn(text) if self._columns and not columns else None
        if turn is not None:
            self._line = list(tokenize(turn, self._line[0].line))[:-1]
        self._columns = columns or self._columns
        line = self._line
        is_numbered_row = bool(turn) and line[0].kind == "number"
        has_stray_brace = any(token.text in ("{", "}") for token in line)
        holds_moves = is_numbered_row or has_stray_brace or self._holds_moves()
        self._line = []
        tokens = [token for token in line if token.kind == "stray" or _WORD.search(token.text)]
        if holds_moves:
            self._take_moves(tokens)
        elif tokens and all(token.kind == "result" for token in tokens) and self._entry.tokens:
            self._entry.tokens += tokens
        elif tokens:
            kind = "header" if columns else "prose"
            self._prose.append(Token(kind, text.strip(), tokens[0].line))
            self._after_move = bool(self._entry.tokens) and not _is_heading(self._prose[-1])
            self._brackets = 0
        for token in tokens:
            if token.kind == "stray" and holds_moves:
                self._refuse(token)

    def _take_moves(self, tokens: list[Token]) -> None:
        if [token.kind for token in tokens[-2:]] == ["number", "number"]:
            tokens[-1] = tokens[-1]._replace(kind="words")  # a move and a full stop: 3. 95.
        first, earlier = tokens[0], self._entry.tokens
        if earlier and first.kind == "number":
            if re.fullmatch(r"\D*1 ?[.:)]?", first.text) and len(tokens) > 1:
                self._end_game()
        elif earlier and self._prose:
            start, is_title = self._prose[0], any(map(_is_heading, self._prose))
            self._end_game()
            self._entry.loose_start = None if is_title else start
        elif earlier and earlier[-1].kind == "result" and not re.search(r"\d-\d", first.text):
            self._end_game()
            self._entry.loose_start = earlier[-1]
        entry = self._entry
        (entry.tokens if entry.tokens else entry.titles).extend(self._prose)
        self._prose = []
        entry.tokens += (token for token in tokens if token.kind != "stray")
        self._size_of_moves += sum(len(token.text.strip()) for token in tokens)

    def _refuse(self, token: Token) -> None:
        why = {
            "{": "is never closed",
            "(": "is never closed",
            "#": "may or may not begin a remark. Put a remark in {braces}",
        }.get(token.text, "closes nothing")
        fault = f'Line {token.line:,}: "{harmless(token.text)}" {why}.'
        self._entry.fault = self._entry.fault or fault

    def _end_game(self) -> None:
        """The prose under a game may be about it, or be the next one's title, so both get it."""
        if self._depth:
            self._refuse(self._side_line[0])
        entry = self._entry
        (entry.tokens if entry.tokens else entry.titles).extend(self._prose)
        if entry.tokens or entry.fault or "game" in entry.tags:
            self.finished.append(entry)
            self._earlier = entry
        self._entry = Entry()
        self._depth = self._brackets = self._size = self._size_of_moves = 0


def _is_heading(line: Token) -> bool:
    is_header = line.kind == "header" or TABLE_HEADER.match(line.text)
    return bool(is_header or _HEADING.search(line.text[:200]))
