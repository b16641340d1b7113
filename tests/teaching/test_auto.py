"""Auto's strength: how it mixes levels, how results move it, and how it is stored."""

from collections import Counter
from itertools import product

import pytest

from ninefold.session.auto import STEPS_PER_LEVEL, STRONGEST, Auto

OUTCOMES = ("win", "loss", "draw")


def after(*outcomes, auto=None):
    auto = auto or Auto()
    for outcome in outcomes:
        auto = auto.after(outcome)
    return auto


def levels(auto):
    return Counter(auto.level(seed, ply) for seed in range(50) for ply in range(0, 80, 2))


def test_a_new_board_plays_only_the_beginner_and_the_strongest_only_level_8():
    assert set(levels(Auto())) == {0}
    assert set(levels(Auto(STRONGEST))) == {8}


def test_a_quarter_above_level_2_takes_a_quarter_of_its_moves_from_level_3():
    seen = levels(Auto(9 * STEPS_PER_LEVEL // 4))
    assert set(seen) == {2, 3}
    assert seen[3] / seen.total() == pytest.approx(0.25, abs=0.03)


def test_a_player_who_always_wins_meets_level_8_in_the_ninth_game():
    assert after(*["win"] * 7).strength < STRONGEST == after(*["win"] * 8).strength


def test_wins_and_losses_in_turn_move_it_by_an_eighth_of_a_level():
    settled = after("win", "win", "win", "loss", "win", "loss")
    assert settled.after("win").strength - settled.strength == STEPS_PER_LEVEL // 8


def test_a_settled_auto_soon_catches_up_with_another_player():
    settled = after("win", "loss", "win", "loss")
    assert after(*["win"] * 8, auto=settled).strength >= 5 * STEPS_PER_LEVEL


def test_losses_to_the_beginner_make_the_first_rise_a_small_one():
    assert after(*["loss"] * 5, "win").strength == STEPS_PER_LEVEL // 8


def test_every_history_stays_in_range_moves_the_right_way_and_survives_packing():
    for outcomes in product(OUTCOMES, repeat=5):
        for auto in (Auto(), Auto(STRONGEST)):
            for outcome in outcomes:
                before, packed = auto, auto.pack()
                auto = auto.after(outcome)
                assert before.pack() == packed
                assert Auto.unpack(packed).after(outcome).pack() == auto.pack()
                assert 0 <= auto.strength <= STRONGEST
                rise = auto.strength - before.strength
                assert rise >= 0 if outcome == "win" else rise <= 0


@pytest.mark.parametrize("data", [b"", b"\0\4", b"\x81\4\0", b"\0\0\0", b"\0\x11\0", b"\0\4\x0c"])
def test_impossible_bytes_are_refused(data):
    with pytest.raises(ValueError, match="Auto"):
        Auto.unpack(data)
