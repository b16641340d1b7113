"""For the simulated board: a way onto each screen, and what its lights should show."""

import importlib
import pkgutil
import random
from collections.abc import Sequence

from ninefold.config import LOG_FILE
from ninefold.games.game import Game
from ninefold.games.ultimate.rules import CELLS_OF, Ultimate
from ninefold.ui import screens
from ninefold.ui.screens.screen import Screen
from ninefold_sim.board import Board
from ninefold_sim.status import Status

GRID = range(81)
MODULES = [
    importlib.import_module(f"{screens.__name__}.{found.name}")
    for found in pkgutil.iter_modules(screens.__path__)
]
SCREENS = [module.SCREEN for module in MODULES if hasattr(module, "SCREEN")]


def enter(board: Board, screen: type[Screen], rules: type[Game], seed: int = 0) -> None:
    """Put the screen up, over a random game that is finished if the screen needs that."""
    dice, game = random.Random(seed), rules()
    while not game.adjudicate() and (screen.after_game or len(game.moves) < 4):
        game.play(dice.choice(game.legal_moves()))
    board.load(game)
    app = board._app
    assert app
    app.stage.go(screen.name)
    board.advance(20, think_for=0)
    while app.behind:
        board.advance(20, think_for=0)


def status_of(board: Board) -> Status:
    status = board.status
    assert status, f"the firmware has stopped:\n{logged(board)}"
    return status


def keys_of(game: Game, move: int) -> list[int]:
    return list(CELLS_OF[move]) if game.name == "classic" else [move]


def hue(colour: Sequence[int]) -> str:
    """A letter for a default colour: X is orange, O blue, W white, R red, G green, "." dark."""
    red, green, blue = colour
    if red == green == blue:
        return "W" if red else "."
    if not red:
        return "O" if blue > green else "G"
    return "X" if green or red < 4 else "R"


def grid(board: Board) -> list[str]:
    """The grid as nine words of `hue` letters."""
    letters = "".join(hue(board.lights[key]) for key in GRID)
    return [letters[start : start + 9] for start in range(0, 81, 9)]


def logged(board: Board) -> str:
    log = board.folder / LOG_FILE
    return log.read_text(encoding="utf-8") if log.exists() else ""


def assert_lights_show_the_position(board: Board) -> None:
    """Every key of an unfinished game at rest, worked out from the rules alone."""
    status = status_of(board)
    game, lights = status.game, board.lights
    classic = game.name == "classic"
    marks = {} if classic else {k: ".XO"[c] for k, c in enumerate(game.cells) if c}
    squares = game.boards if isinstance(game, Ultimate) else game.cells if classic else ()
    for square, owner in enumerate(squares):
        if owner:
            pattern = ("X.X.X.X.X", "OOOO.OOOO")[owner - 1] if classic else "XOW"[owner - 1] * 9
            marks.update(zip(CELLS_OF[square], pattern, strict=True))
    guides = {key: game.turn for move in game.legal_moves() for key in keys_of(game, move)}
    if game.name == "ultimate" and game.moves:
        marks[game.moves[-1]] = ".XO"[game.cells[game.moves[-1]]]
    expected = "".join({**marks, **guides}.get(key, ".") for key in GRID)
    if status.table.person == "O":  # who has the orange all the same
        expected = expected.translate(str.maketrans("XO", "OX"))
    assert "".join(grid(board)) == expected
    brightest_guide = max(sum(lights[key]) for key in guides)
    contrast = 2 if status.session.guides else 4
    for key, letter in marks.items():
        assert letter not in "XO" or sum(lights[key]) >= contrast * brightest_guide
