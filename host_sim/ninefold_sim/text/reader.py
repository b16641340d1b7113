"""The one reader of games, for files, pastes and the console. All its refusals are BadInput."""

import re
from collections.abc import Iterator
from pathlib import Path

from ninefold import games
from ninefold.games import Ultimate
from ninefold.games.game import Game

from .files import BadInput, harmless, read_text, tidy
from .games import game_called, profile_of
from .games.ultimate import MOST_BOARDS
from .layout import Entry, bare_moves, entries
from .record import Record, position

_LONGEST_GAME = 20_000  # characters of moves


class _Refusal(BadInput):
    def __init__(self, message: str, moves_played: int) -> None:
        super().__init__(message)
        self.moves_played = moves_played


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
    found = list(entries(tidy(text)))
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
    return _record(found, number, expected)


def read_all(text: str, expected: Game | None = None) -> Iterator[Record]:
    found = list(entries(tidy(text)))
    return (_record(found, number, expected) for number in range(1, len(found) + 1))


def _record(found: list[Entry], number: int, expected: Game | None) -> Record:
    entry = found[number - 1]
    try:
        game = _game(entry, expected)
    except BadInput as error:
        raise BadInput(f"Game {number:,}: {error}" if len(found) > 1 else str(error)) from None
    return Record(game, entry.tags.get("x", ""), entry.tags.get("o", ""), number, len(found))


def _game(entry: Entry, expected: Game | None) -> Game:
    if sum(map(len, entry.lines)) > _LONGEST_GAME:
        raise BadInput(
            f"These moves take over {_LONGEST_GAME:,} characters, which is more than one game. "
            'Begin each game with a tag such as [Game "ultimate"].'
        )
    moves = bare_moves(entry.lines)
    if (name := entry.tags.get("game")) is not None:
        if not (rules := game_called(name)):
            names = ", ".join(rules.name for rules in games.GAMES)
            raise BadInput(f'There is no game called "{harmless(name)}". There are {names}.')
        return _played(_under_rule(rules(), entry), moves)
    if expected is not None:
        try:
            return _played(_under_rule(position(expected, 0), entry), moves)
        except _Refusal as refusal:
            raise BadInput(f"{refusal} (Read as {expected.name}, as it has no Game tag.)") from None

    legal, refusals = [], {}
    for rules in games.GAMES:
        try:
            legal.append(_played(_under_rule(rules(), entry), moves))
        except _Refusal as refusal:
            refusals[rules.name] = refusal
    if len(legal) == 1:
        return legal[0]
    if legal:
        raise BadInput(
            f"These moves are legal in {' and in '.join(game.name for game in legal)}, so the game "
            f'is ambiguous. Give --game, or put a tag such as [Game "{legal[0].name}"] above them.'
        )
    name = max(refusals, key=lambda name: refusals[name].moves_played)
    raise BadInput(f"{refusals[name]} (Read as {name}: it is legal in no game.)")


def _under_rule(game: Game, entry: Entry) -> Game:
    written = entry.tags.get("rule", "")
    rule = " ".join(re.findall("[a-z0-9]+", written.lower()))
    if rule == MOST_BOARDS and isinstance(game, Ultimate):
        game.option_on = True
    elif rule not in ("", "standard"):
        raise _Refusal(
            f'{profile_of(game).title} has no rule called "{harmless(written)}". '
            f'The one house rule is "{MOST_BOARDS}", for Ultimate.',
            -1,
        )
    return game


def _played(game: Game, moves: str) -> Game:
    notation = profile_of(game).notation
    try:
        written = notation.split(moves)
    except BadInput as error:
        raise _Refusal(str(error), 0) from None
    for count, word in enumerate(written):
        try:
            if game.result:
                raise BadInput("The game is already over.")
            game.play(notation.read_recorded(word))
        except BadInput as error:
            whose = f"{game.turn}'s in turn {count // 2 + 1}"
            message = f'Move {count + 1}, "{harmless(word, 30)}" ({whose}), cannot be played.'
            raise _Refusal(f"{message} {error}", count) from None
    return game
