"""A sample of each soak that `ninefold measure` runs. The soaks themselves raise at a fault."""

import pytest

from ninefold.games import GAMES
from ninefold_tools.benchmarks import soak_games, soak_gestures, soak_presses
from ninefold_tools.benchmarks.on_board import SCREENS


def test_no_gesture_is_misread_on_any_screen():
    assert set(soak_gestures.soak(seed=0, gestures=250)) == {screen.name for screen in SCREENS}


@pytest.mark.parametrize("seed", range(2))
def test_random_presses_raise_nothing_and_the_lights_agree(make_board, seed):
    finished, compared = soak_presses.soak(make_board(seed=seed), seed, presses=900)
    assert compared == {rules.name for rules in GAMES}
    assert finished >= 3


def test_many_games_raise_nothing_and_leak_nothing_in_the_picos_free_heap(micropython):
    if soak_games.architecture() is None:
        pytest.skip("mpy-cross cannot compile viper for this computer")
    report = soak_games.soak(games=150)
    assert min(report[rules.name] for rules in GAMES) >= 10
