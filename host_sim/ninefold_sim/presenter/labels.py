"""What a screen writes on the board that the wood cannot: letters, coordinates and names."""

from dataclasses import dataclass
from functools import lru_cache

from ninefold.config import HINT, MENU, UNDO
from ninefold.games.game import BOARD_OF, Game
from ninefold.ui.show.pictures import PICTURES

from ..text.games import PLACES, profile_of

_CONTROLS = {MENU: "Menu", UNDO: "Undo", HINT: "Hint"}


@dataclass(frozen=True)
class Labels:
    """A tuple is empty where there is nothing of its kind to write."""

    spoken: tuple[str, ...]  # each of the 84 keys' name and state, for a screen reader
    marks: tuple[str, ...] = ()  # "X", "O" or "" for each key of the grid
    owners: tuple[str, ...] = ()  # the same for each big square, in place of its keys' marks
    names: tuple[str, ...] = ()  # under each big square: its item of the menu, or its number
    columns: tuple[str, ...] = ()  # above the grid, from the left
    rows: tuple[str, ...] = ()  # beside it, from the top
    last: tuple[int, ...] = ()  # the keys that show the last move


def of_picture(names: tuple[str, ...] = ()) -> Labels:
    """For lights that are no position: a face, a graph, or the menu with its `names`."""
    squares = names or [f"The {place} square" for place in PLACES]
    grid = [squares[BOARD_OF[key]] or "Nothing" for key in range(MENU)]
    return Labels((*grid, *_CONTROLS.values()), names=names)


def of_position(game: Game, tile: bool, hint: int | None = None) -> Labels:
    rules: type = type(game)  # mypy does not know that a `type[Game]` can be a cache's key
    return _of_position(rules, game.option_on, tuple(game.moves), tile, hint)


@lru_cache(maxsize=4)  # a view is made for every frame
def _of_position(
    rules: type[Game], option_on: bool, played: tuple[int, ...], tile: bool, hint: int | None
) -> Labels:
    game = rules()
    game.option_on = option_on
    for move in played:
        game.play(move)
    profile, legal = profile_of(game), game.legal_moves()
    moves = [PICTURES[game.name].move_at(key) for key in range(MENU)]
    marks, owners = tuple(map(profile.mark_at, moves)), profile.owners()

    def say(key: int) -> str:
        move, owner = moves[key], owners and owners[BOARD_OF[key]]
        if not marks[key] and move not in legal and move not in range(len(game.cells)):
            return "Nothing"
        state = marks[key] or ("playable" if move in legal else "empty")
        won = f", won by {owner}" if owner and game.size == 9 else ""
        place = profile.place(move).removeprefix("the ").capitalize()
        return f"{place}: {state}{won}{', the hint' if move == hint else ''}"

    spoken = (*map(say, range(MENU)), *_CONTROLS.values())
    if tile:
        return Labels(spoken, marks)
    last = tuple(PICTURES[game.name].last_keys(game)) if played else ()
    return Labels(spoken, marks, owners, *profile.coordinates(), last)
