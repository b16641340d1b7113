"""Plays an entry's moves by one game's rules, and holds them against the numbers and words."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from ninefold.games.game import Game

from ..files import BadInput, harmless
from ..games import profile_of
from ..notation import Notation, Splitter
from ..record import position
from .entries import DATE, Entry
from .numbering import numberings, value_of
from .tokens import Token

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[ruceiylto]\w{0,6}|\b)"
# Numbers in prose that are plainly not moves.
_COUNTS = re.compile(
    rf"""{DATE} | \b\d\d?:\d\d\b
    | \b(?: game|round|match|level|table|player|day|week|page|part|version|room|class|year|no
          | score|result|date|time|seed|best[ ]of|board(?!\W*+\d\W*+cell)|{_MONTH}
          | (?:at|on|in|after)[ ](?:move|turn) ) [ :#.,]*+ \d[\w:./-]*+
    | \b\d++ [ -]? (?:moves|turns|min|sec|games|player|points|in[ -]a[ -]row|{_MONTH})""",
    re.IGNORECASE | re.VERBOSE,
)
_OTHER_COLUMN = re.compile(
    r"\b(?:row|col|column|y|time|seconds|ms|eval|score|cell\W++board)\b", re.IGNORECASE
)


class Refusal(BadInput):
    def __init__(self, message: str, moves_played: int) -> None:
        super().__init__(message)
        self.moves_played = moves_played


class Reading(NamedTuple):
    """One way to read an entry in which every move is legal."""

    game: Game
    doubt: str  # why it may still not be the game that was played


class _Script(NamedTuple):
    """An entry's tokens in one notation. The numbers say how many moves come before each."""

    moves: list[Token]
    numbers: list[tuple[int, Token]]
    prose: list[tuple[int, Token]]


def readings(start: Game, entry: Entry) -> list[Reading]:
    """The different games that `entry` may be, or the Refusal of the one that got furthest."""
    found: dict[tuple[int, ...], Reading] = {}
    refusals = []
    for tokens in numberings(entry):
        for spelling in profile_of(start).spellings:
            notation = spelling(start.copy())
            try:
                script = _script(notation, tokens)
                _play(notation, script)
                _check_sides(tokens, len(script.moves))
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                reading = Reading(notation.game, next(_doubts(notation, entry, script), ""))
                found.setdefault(tuple(notation.game.moves), reading)
    if not found:
        raise max(refusals, key=lambda refusal: refusal.moves_played)
    return list(found.values())


def _script(notation: Notation, tokens: list[Token]) -> _Script:
    script = _Script([], [], [])
    split = notation.splitter(" ".join(token.text for token in tokens if token.kind == "words"))
    stretch: list[Token] = []  # the words since the last token of another kind
    turn = 0  # the last number

    def count() -> int:
        script.moves.extend(_moves(split, stretch))
        stretch.clear()
        return len(script.moves)

    for at, token in enumerate(tokens):
        following = tokens[at + 1].kind if at + 1 < len(tokens) else ""
        if token.kind == "words" or (token.kind == "result" and following == "words"):
            stretch.append(token)  # what looks like a result is none in the middle of a game
        elif token.kind == "prose":
            script.prose.append((count(), token))
        elif token.kind == "number" and following in ("words", "side"):
            script.numbers.append((count(), token))
            turn = value_of(token)
        elif token.kind == "number":  # a turn that nobody filled in, or a move and a full stop
            begins_line = at == 0 or tokens[at - 1].line < token.line
            if value_of(token) == turn + 1 and (begins_line or count() == 2 * turn):
                turn += 1
            else:
                stretch.append(token)
    count()
    return script


def _moves(split: Splitter, words: list[Token]) -> Iterator[Token]:
    """Each move in `words`, with its line. A move such as 5 3 may run over the end of one."""
    parts = [" ".join(token.text.split()) + " " for token in words]
    text, ends, done = "".join(parts), list(accumulate(map(len, parts))), 0
    for move in split(text):
        start = text.index(move, done)
        yield Token("move", move, words[bisect_right(ends, start)].line)
        done = start + len(move)


def _play(notation: Notation, script: _Script) -> None:
    game, (wrong_at, wrong_number) = notation.game, _first_wrong_number(script)
    for count, move in enumerate(script.moves):
        if notation.digits and re.fullmatch(r"[\W\d]*", move.text) and "0" in move.text:
            raise Refusal(
                f'Move {count + 1}, "{harmless(move.text, 20)}", has a 0, so '
                "the notation is ambiguous: its digits may count from 0, or be the library's move "
                f"numbers. Give {notation.digits}.",
                0,
            )
    for count, move in enumerate(script.moves):
        if wrong_number and count == wrong_at:
            raise Refusal(
                f'Line {wrong_number.line:,}: "{harmless(wrong_number.text)}" stands before move '
                f"{count + 1}, which is {game.turn}'s in turn {count // 2 + 1}. "
                "A move is missing or extra, or the number is wrong.",
                count,
            )
        try:
            if game.result:
                raise BadInput("The game is already over.")
            game.play(notation.read_recorded(move.text))
        except BadInput as error:
            raise Refusal(
                f'Move {count + 1}, "{harmless(move.text, 30)}" '
                f"({game.turn}'s in turn {count // 2 + 1}), cannot be played. {error} "
                f"See line {move.line:,}.",
                count,
            ) from None


def _first_wrong_number(script: _Script) -> tuple[int, Token | None]:
    """People number each turn of two moves, or else each move. 1... comes before a move by O."""
    by_turn = by_move = True
    for count, number in script.numbers:
        is_reply = bool(re.search(r"\.\.\.|…", number.text))
        by_turn &= value_of(number) == count // 2 + 1 and (count % 2 == 1 or not is_reply)
        by_move &= value_of(number) == count + 1 and not is_reply
        if not (by_turn or by_move):
            return count, number
    if by_turn:
        return 0, None
    # Unless the steps are even, a turn or a move was left out: 1. e5 d4 3. f5, or 1. e5 2. f5 g5.
    *steps, last = (
        b - a for a, b in pairwise([*(at for at, _ in script.numbers), len(script.moves)])
    )
    is_even = (set(steps) == {1} or (set(steps) == {2} and len(steps) > 1)) and last <= steps[0]
    return (0, None) if is_even else script.numbers[-1]


def _check_sides(tokens: list[Token], moves: int) -> None:
    sides = [token for token in tokens if token.kind == "side"]
    for count, side in enumerate(sides):
        if (side.text.lower() in ("o", "white")) != count % 2:
            raise Refusal(
                f'Line {side.line:,}: "{side.text}" is out of turn. X moves first, then O.', moves
            )
    if sides and len(sides) != moves:
        message = f'Line {sides[-1].line:,}: "{sides[-1].text}" must go with one move, as in X 5.'
        raise Refusal(f"{message} Name the side of every move, or of none.", moves)


def _doubts(notation: Notation, entry: Entry, script: _Script) -> Iterator[str]:
    """What was passed over, and may be moves."""
    game, written = notation.game, " ".join(move.text for move in script.moves)
    in_letters = bool(written) and not re.search(r"\d", written)

    def moves_in(line: Token) -> list[str]:
        text = " ".join(_COUNTS.sub(";", line.text).split())
        words = notation.splitter(text)(text)
        plain = (w for w in words if in_letters or re.search(r"\d", w))  # "he" is a word too
        return [word for word in plain if notation.spells(word)]

    def mixed(line: Token, move: str) -> str:
        return (
            f'Line {line.line:,}, "{harmless(line.text)}", has words, and "{harmless(move)}" may '
            "be a move. Put what is not a move in {braces}."
        )

    # A turn's number shows that no move is missing above it.
    whole_to = max((at for at, n in script.numbers if value_of(n) == at // 2 + 1), default=-1)
    for line in entry.titles if whole_to < 0 else ():
        moves = moves_in(line)
        if moves[1:] or (moves and _could_open(notation, moves[0])):
            yield mixed(line, moves[0])
    for count, line in script.prose:
        is_over = game.result and count == len(game.moves)
        if count > whole_to and not is_over and (moves := moves_in(line)):
            yield mixed(line, moves[0])

    header = entry.titles[-1] if entry.titles and not re.search("[a-z]", written) else None
    column = header and header.kind == "prose" and _OTHER_COLUMN.search(header.text)
    if (
        header
        and column
        and re.fullmatch(r'\W*+\w++(?:"?(?:[,;|\t] ?| \| )"?\w+)++\W*', header.text)
    ):
        yield (
            f'Line {header.line:,}: the column "{harmless(column[0])}" cannot be read. '
            f"Give {notation.digits or 'the moves'}, and no other numbers but the turns."
        )
    if entry.lone_side_lines >= max(2, len(game.moves) - 1):
        yield "The moves in brackets may be side lines, or O's moves. Take out one or the other."
    ends_in_zero = entry.tokens and entry.tokens[-1].text == "1-0" and written.endswith("-1")
    if ends_in_zero and not game.result and "9" not in written:
        yield '"1-0" may be the result, or a move whose digits count from 0, so it is ambiguous.'


def _could_open(notation: Notation, word: str) -> bool:
    """Whether `word` could have been played before the first move."""
    trial = type(notation)(position(notation.game, 0))
    try:
        trial.game.play(trial.read_recorded(word))
    except BadInput:
        return False
    return all(move in trial.game.legal_moves() for move in notation.game.moves[:1])
