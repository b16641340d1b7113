"""Chooses among a text's games, and among the rules by which each might be read."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ninefold import games
from ninefold.games.game import Game

from ..files import BadInput, harmless, read_text, tidy
from ..games import game_called, profile_of
from ..record import Record, position
from . import psq, sgf
from .entries import Entry, entries
from .replay import Reading, Refusal, readings

_MOST_GAMES = 400_000  # more than fit in the largest file, as Ninefold writes them
_MOST_PARTS = 81  # into which remarks could cut one game


def read_file(path: Path, expected: Game | None = None, number: int | None = None) -> Record:
    """`read`, from a file."""
    try:
        with path.open("rb") as file:
            return read(read_text(file), expected, number)
    except OSError as error:
        raise BadInput(f"Cannot read {harmless(str(path), 200)}: {error.strerror}.") from None


def read(
    text: str, expected: Game | None = None, number: int | None = None, insist: bool = False
) -> Record:
    """The last game in `text`, or that with this `number`, counted from 1.

    Moves without a Game tag are read by the rules of `expected`, which is left as it is. Without
    either, they must be legal in one game only. With `insist`, games tagged as any other than
    `expected` are passed over.
    """
    found = _entries(text)
    if not found:
        raise BadInput("There is no game in this text. A game looks like: 1. 55 51 2. 15 59")
    if number is not None and not 1 <= number <= len(found):
        raise BadInput(f"There is no game {number:,}: the last is game {len(found):,}.")
    numbers = [number] if number else range(len(found), 0, -1)
    if expected is None or not insist:
        return _record(found, numbers[0], expected)
    names = [found[each - 1].tags.get("game", expected.name) for each in numbers]
    fitting = {name for name in set(names) if game_called(name) in (type(expected), None)}
    if not fitting:
        raise BadInput(f'The Game tag says "{harmless(names[0])}", and not {expected.name}.')
    number = next(each for each, name in zip(numbers, names, strict=True) if name in fitting)
    return _record(found, number, expected, insist)


def read_all(text: str, expected: Game | None = None) -> Iterator[Record]:
    found = _entries(text)
    return (_record(found, number, expected) for number in range(1, len(found) + 1))


def holds_a_game(text: str) -> bool:
    """Whether `text` has anything that `read` would take for a game, legal or not."""
    return bool(sgf.START.search(text) or any(entries(text)))


def _entries(text: str) -> list[Entry]:
    text = tidy(text)
    if sgf.START.search(text):
        found = sgf.sgf_entries(text)
    else:
        found = psq.psq_entries(text) if psq.START.search(text) else entries(text)
    first = list(islice(found, _MOST_GAMES))
    if next(found, None):
        raise BadInput(f"This has more than the limit of {_MOST_GAMES:,} games.")
    return first


def _record(found: list[Entry], number: int, expected: Game | None, insist: bool = False) -> Record:
    entry = found[number - 1]
    try:
        _check_ends(found, number - 1, expected)
        reading = _only_reading(entry, expected, insist)
        if reading.doubt:
            raise BadInput(reading.doubt)
        profile_of(reading.game).adopt_given(entry.tags.get("given", "0"))
    except BadInput as error:
        raise BadInput(f"Game {number:,}: {error}" if len(found) > 1 else str(error)) from None
    return Record(
        reading.game, entry.tags.get("x", ""), entry.tags.get("o", ""), number, len(found)
    )


def _check_ends(found: list[Entry], at: int, expected: Game | None) -> None:
    """Refuse a game that could as well be part of a longer one, with a remark in it."""
    for later in range(at, min(at + 2, len(found))):
        if not (start := found[later].loose_start):
            continue
        tokens = found[later].tokens
        for earlier in reversed(found[max(0, later - _MOST_PARTS) : later]):
            tokens = earlier.tokens + tokens
            whole = Entry(earlier.tags, earlier.titles, tokens)
            if any(_legal(game, whole) for game in _candidates(whole, expected)):
                raise BadInput(
                    f'Line {start.line:,}, "{harmless(start.text)}", may begin a new game or be a '
                    'remark. Put a remark in {braces}, or begin a new game with a line "Game 2".'
                )
            if not earlier.loose_start or len(tokens) > 4 * _MOST_PARTS:
                break


def _candidates(entry: Entry, expected: Game | None) -> list[Game]:
    """The empty board of each game that `entry` may be."""
    if "game" in entry.tags:
        rules = game_called(entry.tags["game"])
        return [rules()] if rules else []
    return [position(expected, 0)] if expected else [rules() for rules in games.GAMES]


def _legal(game: Game, entry: Entry) -> list[Reading]:
    try:
        return readings(_set_up(game, entry.tags), entry)
    except Refusal:
        return []


def _only_reading(entry: Entry, expected: Game | None, insist: bool) -> Reading:
    if entry.fault:
        raise BadInput(entry.fault)
    if not (candidates := _candidates(entry, expected)):
        names = ", ".join(rules.name for rules in games.GAMES)
        raise BadInput(
            f'There is no game called "{harmless(entry.tags["game"])}". There are {names}.'
        )
    if "game" not in entry.tags and not insist and (rules := _game_in_title(entry)):
        named = next((game for game in candidates if type(game) is rules), rules())
        candidates = [named] if _legal(named, entry) else candidates

    legal, refusals = [], {}
    for game in candidates:
        try:
            legal += readings(_set_up(game, entry.tags), entry)
        except Refusal as refusal:
            refusals[game.name] = refusal
    if len(legal) == 1:
        return legal[0]
    if legal:
        raise BadInput(_ambiguity([reading.game for reading in legal]))
    name = max(refusals, key=lambda name: refusals[name].moves_played)
    if "game" in entry.tags:
        raise refusals[name]
    why = ", as it has no Game tag" if expected else ": it is legal in no game"
    raise BadInput(f"{refusals[name]} (Read as {name}{why}.)")


def _game_in_title(entry: Entry) -> type[Game] | None:
    """The game whose name is a whole line above the moves, such as "Game: Gomoku"."""
    titles = (re.sub(r"(?i)\bgame\b", "", title.text[:80]) for title in entry.titles[:10])
    return next(filter(None, map(game_called, titles)), None)


def _ambiguity(legal: list[Game]) -> str:
    names = list(dict.fromkeys(game.name for game in legal))
    if len(names) > 1:
        return (
            f"These moves are legal in {' and in '.join(names)}, so the game is ambiguous. "
            f'Give --game, or put a tag such as [Game "{names[0]}"] above them.'
        )
    ways = (f'"{harmless(" ".join(Record(game).tokens()), 40)}"' for game in legal)
    return (
        f"The notation is ambiguous: these moves may be {' or '.join(ways)}. "
        "Write them as the one that you mean."
    )


def _set_up(game: Game, tags: dict[str, str]) -> Game:
    """`game` under the rules that the tags give."""
    profile = profile_of(game)
    for name in ("Position", "FEN", "SetUp"):
        if tags.get(name.lower(), "").lower() not in ("", "0", "-", "?", "start", "startpos"):
            message = f"The {name} tag sets up a position. A game must start from the empty board."
            raise Refusal(message, -1)
    sides = re.findall(r"\d+", tags.get("size", "")[:20])
    if set(sides) - {str(game.size)}:
        raise Refusal(
            f"This game is on a board of {sides[0]}x{sides[-1]}, and Ninefold plays "
            f"{profile.title} on {game.size}x{game.size}.",
            -1,
        )
    try:
        profile.adopt_rule(tags.get("rule", ""))
    except BadInput as error:
        raise Refusal(str(error), -1) from None
    return game
