"""Every screen in `ninefold.ui.screens`, and a way onto each."""

import importlib
import pkgutil
import random

from ninefold.ui import screens

MODULES = [
    importlib.import_module(f"{screens.__name__}.{found.name}")
    for found in pkgutil.iter_modules(screens.__path__)
]
SCREENS = [module.SCREEN for module in MODULES if hasattr(module, "SCREEN")]


def enter(board, screen, rules, seed=0):
    """Put the screen up, over a random game that is finished if the screen needs that."""
    dice, game = random.Random(seed), rules()
    while not game.adjudicate() and (screen.after_game or len(game.moves) < 4):
        game.play(dice.choice(game.legal_moves()))
    board.load(game)
    board._app.stage.go(screen.name)
    board.advance(20, think_for=0)
    while board._app.behind:
        board.advance(20, think_for=0)
