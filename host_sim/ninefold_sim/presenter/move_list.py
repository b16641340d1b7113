"""The game as a whole: its moves, and the review's verdict on them."""

from dataclasses import dataclass

from ninefold.engine.costs import BLUNDER, MISTAKE
from ninefold.engine.search import SURE_WIN
from ninefold.games.game import Game
from ninefold.ui.screens.exercise import PRAISE, TITLE
from ninefold.ui.screens.retry import PRAISING

from ..status import Status
from ..text import Record
from ..text.record import position


@dataclass(frozen=True)
class Scoresheet:
    moves: tuple[str, ...] = ()  # as they are written
    sides: str = "XO"  # the colours of the opener and of the other player
    at: int | None = None  # the move that the board shows, counted from 0
    # Only in a review:
    chances: tuple[float, ...] = ()  # orange's expected points at the start and after each move
    marks: tuple[str, ...] = ()  # for each move, "?" if a mistake and "??" if a blunder
    percents: tuple[str, ...] = ()  # for each move, the chances that it left to its player
    line: tuple[str, ...] = ()  # if move `at` is a mistake: that move, and those that punish it
    line_at: int | None = None  # the one of them that the board shows


def record_of(status: Status) -> Record:
    """The game at the table, or the one that practice, a puzzle or the lesson has in its place."""
    facts = status.facts
    if "moves" not in facts:
        return Record.of(status.table)
    if "subject" in facts:
        games = (table.game for table in status.session.tables)
        game = next(type(game)() for game in games if game.name == facts["subject"])
    else:
        game = position(status.game, 0)
    for move in facts["moves"]:
        game.play(move)
    return Record(game)


def person_of(status: Status) -> str:
    """The side that has `x_colour`."""
    return str(status.facts.get("person", status.table.person))


def line_of(status: Status) -> Game | None:
    """If the review shows a mistake: the game up to that move, and then as it could be punished."""
    if status.name != "review" or not status.facts.get("line"):
        return None
    game = position(status.game, status.facts["at"] + 1)
    for move in status.facts["line"]:
        game.play(move)
    return game


def shows_position(status: Status) -> bool:
    """Whether the lights are those of `game_on_grid`, and not a face, digits or the like."""
    facts = status.facts
    if status.name == "review":
        return facts["at"] is not None and not (facts["retry"] and facts["retry"][0] == PRAISING)
    if status.name == "score":
        return not facts["digits"]
    if "phase" in facts:
        return facts["phase"] not in (TITLE, PRAISE)
    return status.name in ("play", "practice", "line")


def game_on_grid(status: Status) -> Game:
    """The position that the lights show."""
    at = status.facts.get("at")
    if at is None:
        return record_of(status).game
    game = position(status.game, at)
    for move in status.facts.get("variation", ()):
        game.play(move)
    return game


def scoresheet_for(status: Status | None) -> Scoresheet:
    if status is None:
        return Scoresheet()
    facts, moves = status.facts, tuple(record_of(status).tokens())
    orange_opened = person_of(status) == "X"
    shares = [chance / SURE_WIN for chance in facts.get("chances", ())]
    left = [1 - share if ply % 2 else share for ply, share in enumerate(shares[1:])]
    line, variation = line_of(status), facts.get("variation", [])
    along_line = line and variation[:1] == [line.moves[facts["at"]]]  # and not along a try's
    return Scoresheet(
        moves,
        "XO" if orange_opened else "OX",
        facts.get("at", len(moves) - 1 if moves else None),
        tuple(share if orange_opened else 1 - share for share in shares),
        tuple("?" * ((cost >= MISTAKE) + (cost >= BLUNDER)) for cost in facts.get("costs", ())),
        tuple(f"{share:.0%}" for share in left),
        tuple(Record(line).tokens()[facts["at"] :]) if line else (),
        len(variation) - 1 if along_line else None,
    )
