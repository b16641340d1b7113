"""The built firmware under a clumsy hand, with flash that takes its time. Times are emulated."""

import io
import random

from ninefold.config import GAMES_FILE, MENU
from ninefold.games import Classic, Gomoku
from ninefold.games.ultimate.rules import BOARD_OF
from ninefold.session import kept
from ninefold_tools.benchmarks import clumsy_hand
from ninefold_tools.pico.build import build
from support.on_pico import (
    assert_quiet_and_well,
    boot,
    kept_games,
    latency,
    mark,
    place,
    save_file,
    wait_for_moves,
)
from support.scans import gaps
from support.simulated import CENTRES, CLASSIC_X_WINS

KINDS = ("roll", "brush", "palm", "retry")


def test_two_clumsy_players_get_the_moves_that_they_meant_and_prompt_lights(new_pico, built):
    pico = boot(new_pico(built | save_file(Gomoku, opponent=0)))
    ready, dice, meant, contacts = pico.now, random.Random(1), [], []

    def close(key):
        contacts.append((pico.now, key))
        pico.hold(key)

    for kind in KINDS:
        key = dice.choice([it for it in range(81) if it not in meant])
        other = dice.choice(
            [it for it in range(81) if it not in meant and BOARD_OF[it] != BOARD_OF[key]]
        )
        gesture = clumsy_hand.gesture(dice, key, other, [kind])
        first = len(contacts)
        clumsy_hand.perform(gesture.contacts, close, pico.release, pico.advance)
        del contacts[first + 1 :]
        meant += gesture.meant
        pico.advance(dice.randint(60, 250))
    assert wait_for_moves(pico, len(meant)).moves == meant
    assert pico.erases
    assert gaps(pico.scans, ready, longer_than=60) == []
    waits = [latency(pico, key, at) for at, key in contacts]
    print(f"\ncontact to light {waits}")
    assert max(wait for wait in waits if wait is not None) <= 35
    assert_quiet_and_well(pico)


def test_a_game_on_the_tile_is_kept_beside_49_others_although_erases_take_their_longest(new_pico):
    files = build({"board": "tile"}) | save_file(Classic, opponent=0) | kept_games(49)
    pico = boot(new_pico(files))
    for square in CLASSIC_X_WINS[:-1]:
        place(pico, CENTRES[square])
    wait_for_moves(pico, 4)
    since, pico.erase_ms = pico.now, 400
    place(pico, CENTRES[CLASSIC_X_WINS[-1]])
    pico.run_until(lambda: len(list(kept.entries_in(io.BytesIO(pico.files()[GAMES_FILE])))) == 50)
    assert [mark(pico.lights[key]) for key in CENTRES[:3]] == ["X"] * 3
    assert [key for key in range(MENU) if any(pico.lights[key])] == list(CENTRES[:5])
    assert len(gaps(pico.scans, since, longer_than=400)) >= 2
    assert gaps(pico.scans, since, longer_than=415) == []  # never two erases in one gap
    assert_quiet_and_well(pico)
