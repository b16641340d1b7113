import pytest

from ninefold.config import HINT, Config
from support.simulated import OFF, heard, watch

WALK_MS = 10_100


@pytest.fixture
def testing(board):
    board.power_cycle(held=[HINT])
    board.release(HINT)
    return board


def channels(colour):
    return "".join(name for name, value in zip("RGB", colour, strict=True) if value)


def test_it_beeps_and_walks_the_chain_in_red_green_and_blue_within_the_limit(testing):
    frames = watch(testing, WALK_MS - 45)
    heads = [max(enumerate(frame), key=lambda light: max(light[1])) for frame in frames]
    walk = list(dict.fromkeys((key, channels(colour)) for key, colour in heads))
    assert walk[-251:] == [(key, name) for name in "RGB" for key in Config().led_order][1:]
    assert max(sum(map(sum, frame)) for frame in frames) <= 6700
    assert heard(testing)


def test_each_key_lights_and_beeps_when_pressed_then_stays_green(testing):
    testing.advance(WALK_MS)
    for key in range(84):
        heard(testing)
        assert channels(testing.lights[key]) == "B"
        testing.hold(key)
        testing.advance(60)
        assert channels(testing.lights[key]) == "RGB"
        testing.release(key)
        testing.advance(70)
        assert channels(testing.lights[key]) == "G"
        assert heard(testing)
    testing.advance(2000)
    assert len(heard(testing)) > 3, "a tune says that every key has worked"


def test_keys_that_are_down_together_all_show_and_no_others(testing):
    testing.advance(WALK_MS)
    for key in (0, 1, 9):  # without diodes, key 10 would seem to be down too
        testing.hold(key)
    testing.advance(60)
    assert [key for key in range(84) if channels(testing.lights[key]) == "RGB"] == [0, 1, 9]


def test_a_stuck_key_blinks_red(board):
    board.power_cycle(held=[HINT, 23])
    board.release(HINT)
    board.advance(WALK_MS)
    assert {frame[23] for frame in watch(board, 1000)} == {(160, 0, 0), OFF}


def test_it_runs_until_the_power_is_cut_and_touches_no_save(testing):
    testing.tap(40)
    testing.advance(30_000)
    assert (testing.status, testing.running, testing.chip.flash.writes) == (None, True, 0)
