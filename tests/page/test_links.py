import random

import pytest

from ninefold.games import GAMES, Ultimate
from ninefold_sim.page.links import LONGEST, Link, read_link
from ninefold_sim.text import BadInput


def played(rules, seed, plies=81):
    game, dice = rules(), random.Random(seed)
    game.option_on = bool(rules.option) and seed % 2 == 1
    game.give_opening(seed)
    while game.legal_moves() and len(game.moves) < plies:
        game.play(dice.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("rules", GAMES)
def test_a_link_gives_back_its_game(rules):
    for seed, plies in enumerate((0, 1, 5, 81, 81, 81)):
        sent = Link(played(rules, seed, plies), two_players=seed < 3)
        came = read_link(f"https://example.org/ninefold/{sent.fragment}\n")
        assert (type(came.game), came.game.moves) == (rules, sent.game.moves)
        assert (came.game.option_on, came.two_players) == (sent.game.option_on, sent.two_players)


def test_a_link_that_is_cut_short_is_never_a_shorter_game():
    whole = Link(played(Ultimate, 1, 12), two_players=True).fragment
    for length in range(len(whole)):
        with pytest.raises(BadInput):
            read_link(whole[:length])


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#top", "no whole game"),
        ("#moves=55&game=chess", '"chess", which is no game here'),
        ("#moves=55+55&game=ultimate", 'damaged at move 2, "55"'),
        ("#moves=55+%00%ff&game=ultimate", "damaged at move 2"),
        ("#moves=55&rule=speed&game=ultimate", 'no rule called "speed"'),
        ("#moves=" + "5" * LONGEST, "too long"),
    ],
)
def test_a_bad_link_says_what_is_wrong(fragment, cause):
    with pytest.raises(BadInput, match=cause):
        read_link(fragment)
