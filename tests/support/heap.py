"""Takes the app on the emulated Pico through every screen, and reads its free heap."""

import ast
import random

from ninefold.games import Ultimate
from ninefold_tools.benchmarks.on_board import SCREENS

# Ctrl-C leaves the app's objects alive, so a script can go on turning it.
_TOUR = """
import gc
from ninefold.games import Ultimate
app = supervisor.app
stage = app.stage

def free():
    gc.collect()
    return gc.mem_free()

def load(moves):
    game = Ultimate()
    for move in moves:
        game.play(move)
    stage.load(game)

def enter(name):
    stage.go(name)
    stage.enter()
    if name == "play":
        stage.screen.press(83)
    while app.behind:
        app.turn()
    for _ in range(12):
        if stage.thinker.job:
            stage.thinker.think(0)
    return free()

def visit(name):
    moves = {moves}[: {cut} if name in {before} else None]
    if len(stage.session.table.game.moves) != len(moves):
        load(moves)
    return enter(name)

for bot in ("beginner", "classic", "gomoku", "ultimate"):
    stage.thinker.start(iter(()), bot)
    stage.thinker.think(0)
found = {{}}
for name in ("line",) + {screens}:
    found[name] = visit(name)
least = min(found, key=found.get)
again = []
for _ in range(2):
    stage.go("line")
    stage.enter()
    again.append(visit(least))
print((found, again))
"""


def free_heap(pico):
    """The bytes free on each screen, some steps into its job, and on the fullest twice more.

    The game is Ultimate, whose bot is the largest. Names stay in memory once they are loaded, so
    the last two figures are the ones that hold.
    """
    dice, game = random.Random(1), Ultimate()
    while not game.result:
        game.play(dice.choice(game.legal_moves()))
    before = tuple(screen.name for screen in SCREENS if not screen.after_game)
    script = _TOUR.format(
        moves=bytes(game.moves),
        cut=len(game.moves) // 2,
        before=before,
        screens=before + tuple(screen.name for screen in SCREENS if screen.after_game),
    )
    return ast.literal_eval(pico.exec(script, fresh=False))
