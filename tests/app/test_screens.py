"""The rules that every screen keeps. A new module in `screens/` is found and held to them."""

import random

import pytest

from ninefold.config import HINT, KEY_COUNT, MENU, UNDO, Config
from ninefold.games import GAMES
from ninefold.ui import screens
from ninefold.ui.show.palette import Palette
from ninefold_sim.presenter.captions import caption_for
from ninefold_tools.benchmarks.on_board import SCREENS, enter
from support.simulated import CENTRES, hue

each_screen = pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: screen.name)
each_game = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)


def test_each_screen_has_the_name_of_its_module():
    assert {"play", "menu", "score"} <= {screen.name for screen in SCREENS}
    assert all(screen.__module__ == f"{screens.__name__}.{screen.name}" for screen in SCREENS)


@each_screen
@each_game
def test_any_key_at_any_time_is_safe_and_within_the_limit(board, screen, rules, monkeypatch):
    """The `board` fixture looks for faults. This reads frames before the driver's own limit."""
    loads, mix = [], Palette.mix
    monkeypatch.setattr(Palette, "mix", lambda *a: (f := mix(*a), loads.append(sum(f)))[0])
    dice = random.Random(screen.name)
    for key in (MENU, UNDO, HINT, dice.choice(CENTRES), dice.randrange(81)):
        enter(board, screen, rules, key)
        for press in (key, dice.choice((UNDO, HINT, dice.randrange(81)))):
            board.advance(dice.choice((0, 150, 800)), think_for=dice.choice((0, 0.02)))
            board.hold(press)
            board.advance(100, think_for=0)
            board.release(press)
            board.advance(40, think_for=0)
            assert caption_for(board.status, press).headline
    assert 0 < max(loads) <= Config.frame_limit
    assert board.chip.watchdog_resets == 0


@each_screen
@each_game
def test_menu_leads_out_and_the_game_is_as_it_was(board, screen, rules):
    enter(board, screen, rules)
    table = board.status.table
    before = table.game.moves[:], table.score
    assert any(board.lights[MENU])
    green = hue(board.lights[MENU]) == "G"
    seen = [board.status.name]
    for _ in range(2):
        board.tap(MENU)
        seen.append(board.status.name)
    assert seen[1] != seen[0]
    assert seen[1] in ("play", "score") or not green, "a green Menu leads straight back"
    assert {"play", "score"} & set(seen[1:])
    assert (table.game.moves, table.score) == before


@each_screen
@each_game
def test_it_has_a_caption_with_the_pointer_on_any_key(board, screen, rules):
    enter(board, screen, rules)
    assert any(map(any, board.lights[:81])) or screen.name == "count"  # which only Ultimate reaches
    for pointer in (None, *range(KEY_COUNT)):
        caption = caption_for(board.status, pointer)
        assert caption.headline not in ("", "Asleep")
        assert caption.advice or caption.news
