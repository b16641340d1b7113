"""The files of puzzles, and a player's way through them.

Progress is one number below 65,536: how many puzzles the player has solved, and the rung of a
ladder that has three rungs for each length of puzzle.
"""

from .. import games
from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

GAMES = tuple(rules.name for rules in games.GAMES if rules.has_puzzles)
LENGTHS = range(2, 7)  # in the solver's moves
RUNGS_PER_LENGTH = const(3)

_RUNG_BITS = const(4)
_TOP_RUNG = const(14)
_COUNTS = const(4096)
_TOO_HARD = const(3)  # slips


def path_of(name: str) -> str:
    folder = games.__file__[: games.__file__.rindex("__init__.")]
    return f"{folder}{name}/puzzles.txt"


def solved_at(progress: int) -> int:
    return progress >> _RUNG_BITS


def rung_at(progress: int) -> int:
    return min(progress % (1 << _RUNG_BITS), _TOP_RUNG)


def length_at(progress: int) -> int:
    return LENGTHS[rung_at(progress) // RUNGS_PER_LENGTH]


def advance(progress: int, slips: int) -> int:
    """The progress after a puzzle that took `slips` wrong moves and hints to solve."""
    rung = rung_at(progress)
    if not slips:
        rung = min(rung + 1, _TOP_RUNG)
    elif slips >= _TOO_HARD:
        rung = max(rung - 1, 0)
    return ((solved_at(progress) + 1) % _COUNTS << _RUNG_BITS) | rung


def look_up(name: str, progress: int) -> "Generator[None, None, list[int]]":
    """The moves that lead to the puzzle that is due. This is a job that reads a line a step.

    The count picks among the puzzles of one length, so none returns before the count has passed
    them all.
    """
    start = f"{length_at(progress)} ".encode()
    places = []
    with open(path_of(name), "rb") as file:
        while True:
            yield
            place = file.tell()
            line = file.readline()
            if line.startswith(start):
                places.append(place)
                if len(places) > solved_at(progress):
                    break
            elif not line:
                break
        file.seek(places[solved_at(progress) % len(places)])
        return [int(move) for move in file.readline().split()[1:]]
