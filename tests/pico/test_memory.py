"""The Pico's heap on every screen, with the USB link on. `pytest -s` shows the figures."""

import ast
import random
import re

import pytest

from ninefold.config import SAVE_FILE
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold_tools.benchmarks.on_board import SCREENS
from ninefold_tools.pico.runtime import LEAST_HEAP, PLAIN_HEAP
from support.on_pico import boot

FLOOR = 30_000

# MicroPython keeps every name that it has met, in pools that double. Six hold 1,260 names, which
# is enough to boot. The seventh is one piece of 7.7 KB, and holds as many again.
POOLS = 7

# The ballast leaves the least heap that `ninefold flash` accepts, and is counted as free.
LINKED_MAIN = f"""
ballast = bytearray({PLAIN_HEAP - LEAST_HEAP})
from ninefold.link.start import linked
supervisor = linked()
supervisor.run()
""".encode()

# Ctrl-C leaves the app's objects alive, so a script can go on turning it.
TOOLS = """
import gc, micropython
app = supervisor.app
stage, link = app.stage, supervisor._devices.keypad._sources[1]
finished = [(type(table.game), bytes(table.game.moves)) for table in stage.session.tables]

def catch_up():
    link._obey(b"k", b"")  # a window is listening
    app.turn()
    while app.behind:
        app.turn()

def visit(index, name, after_game):
    "The free heap, some steps into the screen's job. In a game, that job is the coach."
    rules, moves = finished[index]
    moves = moves if after_game else moves[: len(moves) // 2]
    if (type(stage.session.table.game), bytes(stage.session.table.game.moves)) != (rules, moves):
        game = rules()
        for move in moves:
            game.play(move)
        stage.load(game)
    stage.go(name)
    stage.enter()
    if name in ("play", "practice"):
        stage.screen.press(83)
        stage.screen.press(83)
    catch_up()
    for _ in range(12):
        if stage.thinker.job:
            stage.thinker.think(0)
    gc.collect()
    return gc.mem_free() + len(ballast)
"""


def ask(pico, expression):
    """Its value, from among the link's own lines."""
    printed = pico.exec(f"print('\\nanswer', repr({expression}))", fresh=False)
    return ast.literal_eval(re.search("answer (.*)", printed)[1])


def pools(pico):
    return int(re.search(r"n_pool=(\d+)", pico.exec("micropython.qstr_info()", fresh=False))[1])


def grow_the_names(pico):
    """On the fullest screens, and after their imports and searches have left the heap in pieces."""
    for stop in (2, "review", True), (0, "practice", True):
        ask(pico, f"visit{stop}")
    print(pico.exec("micropython.qstr_info(); micropython.mem_info()", fresh=False))
    for start in range(0, 400, 50):
        if pools(pico) < POOLS:
            pico.exec(f"for n in range(50): hasattr(gc, str({start} + n))", fresh=False)
    assert pools(pico) == POOLS


@pytest.fixture(scope="module")
def toured(new_pico, built):
    """Every screen of Ultimate, and those of Gomoku that search, with a finished game on every
    table. Gives the Pico, the free heap at each stop, and the stop with the least.
    """
    session, dice = Session(lambda: 1), random.Random(1)
    for table in session.tables:
        while not table.result:
            table.play(dice.choice(table.game.legal_moves()))
    pico = boot(new_pico(built | {SAVE_FILE: encode(session), "main.py": LINKED_MAIN}))
    pico.exec(TOOLS, fresh=False)
    grow_the_names(pico)
    stops = [(0, screen.name, screen.after_game) for screen in SCREENS]
    stops += [(2, "puzzles", True), (2, "review", True), (2, "practice", True)]
    stops.sort(key=lambda stop: (stop[0], stop[2]))
    free = {stop: ask(pico, f"visit{stop}") for stop in stops}
    return pico, free, min(free, key=free.get)


def test_30000_bytes_are_free_on_every_screen(toured):
    _, free, _ = toured
    print(f"\n{free}")
    assert min(free.values()) >= FLOOR


def test_leaving_a_screen_gives_its_memory_back(toured):
    """Names stay once loaded, so these figures are the lowest. The soak finds smaller leaks."""
    pico, _, fullest = toured
    bare = fullest[0], "line", True
    _, first, between, second = (ask(pico, f"visit{stop}") for stop in (bare, fullest) * 2)
    print(f"\n{fullest}: {first}, and then {second}")
    assert FLOOR <= second < between - 5000
    assert abs(first - second) < 1000  # what the link is about to send comes and goes


def test_the_next_step_of_the_table_of_names_finds_room_and_is_the_last(toured):
    """The tour took that step at a bad moment. The one after would need twice the room."""
    assert pools(toured[0]) == POOLS
