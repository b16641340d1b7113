"""The built firmware on real MicroPython, from key contacts to the LED wire. Times are emulated.

`pytest -s` shows the figures.
"""

import ast
import random
from functools import partial
from itertools import pairwise

from ninefold.config import MENU, SAVE_FILE, UNDO
from ninefold.games import GAMES, Gomoku
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold_tools.pico.build import build
from support.on_pico import (
    assert_quiet_and_well,
    boot,
    key_for,
    mark,
    place,
    save_file,
    saved,
    shows,
    wait_for_moves,
    wait_for_save,
)
from support.scans import gaps
from support.simulated import CENTRES, COMPUTER_KEY

# A boot.py that watches the app from inside, and is read once it has been stopped. It times the
# reply to the third move alone: the thinking ahead around it gives way to presses and saves.
TIME_PROBE = b"""
from time import ticks_us
from ninefold.engine.search import Search
spent, step = [0, 0, 0], Search.step  # searching, first start, last end
def probed(search):
    start = ticks_us()
    done = step(search)
    if len(search.moves) == 3:
        spent[2] = ticks_us()
        spent[0] += spent[2] - start
        spent[1] = spent[1] or start
    return done
Search.step = probed
"""


def read_probe(pico, name):
    return ast.literal_eval(pico.exec(f"print({name})", fresh=False))


def longest_game(rules, rng):
    """The longest of some random games, short of its last move."""
    games = [rules() for _ in range(60)]
    for game in games:
        while not game.result:
            game.play(rng.choice(game.legal_moves()))
    return max((game.moves[:-1] for game in games), key=len)


def test_a_new_board_lights_up_and_plays_ultimate_by_its_keys(pico):
    boot(pico)
    print(f"\nfirst light {pico.frames[0].ms:.0f} ms, ready to play {pico.now:.0f} ms")
    assert pico.now <= 1500
    assert (place(pico, 80) or 0) <= 35
    game = wait_for_moves(pico, 2)
    assert game.moves[0] == 80
    pico.run_until(lambda: shows(pico, game) and pico.tones[-1].hz == 0, within_ms=1000)
    assert sum(tone.hz == 0 for tone in pico.tones) == 2  # a note for each move, and then silence
    assert_quiet_and_well(pico)


def test_with_three_long_games_saved_it_starts_in_time_and_lights_within_35_ms(new_pico, built):
    rng, session = random.Random(1), Session(lambda: 1)
    for table, rules in zip(session.tables, GAMES, strict=True):
        table.set_opponent(0)
        for move in longest_game(rules, rng)[: 50 if rules is Gomoku else None]:
            table.play(move)
    session.current = GAMES.index(Gomoku)
    pico = boot(new_pico(built | {SAVE_FILE: encode(session)}))
    ready, game, latencies = pico.now, session.table.game, []
    # Each move recolours every guide, and the next lands in the middle of that or of a save.
    while len(latencies) < 3:
        game.play(rng.choice(game.legal_moves()))
        if game.adjudicate():
            game.undo()
            continue
        latencies += filter(None, [place(pico, game.moves[-1])])
        pico.advance(rng.uniform(0, 400))
    print(f"\nready to play {ready:.0f} ms, contact to mark {max(latencies):.0f} ms at worst")
    assert ready <= 1500
    assert max(latencies) <= 35
    assert wait_for_moves(pico, len(game.moves)).moves == game.moves
    assert_quiet_and_well(pico)


def test_keys_and_lights_stay_live_while_level_8_gets_most_of_the_processor(new_pico, built):
    pico = boot(new_pico(built | save_file(opponent=8, moves=[40, 30]) | {"boot.py": TIME_PROBE}))
    pico.advance(250)
    place(pico, 10)
    start = len(pico.frames)
    pico.advance(900)
    longest_gap = max(after.ms - before.ms for before, after in pairwise(pico.frames[start:]))
    assert not any(mark(pico.lights[key]) == "O" for key in range(81) if key != 30)  # no reply yet

    pico.hold(UNDO)
    undone = pico.run_until(lambda: not mark(pico.lights[10]), within_ms=500)
    pico.release(UNDO)
    assert wait_for_moves(pico, 2).moves == [40, 30]
    assert_quiet_and_well(pico)

    searching, first, last = read_probe(pico, "spent")
    share = searching / (last - first)
    print(f"\nsearch {share:.0%}, frames {longest_gap:.0f} ms apart, Undo in {undone:.0f} ms")
    assert share >= 0.75
    assert longest_gap <= 200
    assert undone <= 150


def test_the_other_games_are_reached_through_the_menu_and_no_change_of_bot_starves_the_keys(pico):
    ready = boot(pico).now
    for index in (2, 1):
        for key in (MENU, 3 * index, COMPUTER_KEY, CENTRES[1], MENU):
            pico.tap(key, 90)
        table = wait_for_save(
            pico, lambda it, index=index: it.current == index and not it.table.computer_to_move
        ).table
        pico.advance(150)
        place(pico, key_for(table.game, table.game.legal_moves()[0]))
        game = wait_for_moves(pico, len(table.game.moves) + 2)
        pico.run_until(partial(shows, pico, game, table.person), within_ms=1000)
    assert all(len(table.game.moves) >= 2 for table in saved(pico).tables[1:])
    print(f"\nlongest gap {max(end - start for start, end in gaps(pico.scans, ready)):.0f} ms")
    assert gaps(pico.scans, ready, longer_than=60) == []
    assert_quiet_and_well(pico)


def test_a_board_wired_differently_plays_by_its_config(new_pico):
    changes = {
        "row_pins": [28, 27, 26, 22, 21, 20, 19, 18, 17, 16],
        "column_pins": [8, 6, 4, 2, 0, 1, 3, 5, 7],
        "led_pin": 10,
        "piezo_pin": 13,
        "led_order": list(range(83, -1, -1)),
        "colour_order": "BRGW",
        "x_colour": [0, 255, 0],
        "frame_limit": 1400,
    }
    pico = boot(new_pico(build(changes)))
    guide = pico.lights[14]
    pico.tap(14)
    red, green, blue = pico.lights[14]
    assert green >= 4 * guide[1] > 0 and red == blue == 0
    assert pico.tones
    assert max(sum(map(sum, frame.colours)) for frame in pico.frames) <= 1400
