"""Random keys at random moments. NINEFOLD_SOAK=full makes it 100,000 presses."""

import random
from collections import Counter

import pytest

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES
from ninefold.session.save import encode
from support.simulated import (
    FULL_SOAK,
    GAME_KEYS,
    assert_lights_show_the_position,
    keys_of,
    logged,
)

SEEDS = range(10 if FULL_SOAK else 2)
PRESSES = 10_000 if FULL_SOAK else 900


def random_key(dice, status, favourite):
    """Leans towards legal moves and the `favourite` game, or few games would ever end."""
    legal, roll = status.game.legal_moves(), dice.random()
    if status.name == "menu":
        return dice.choice((MENU, GAME_KEYS[favourite], dice.randrange(84), dice.randrange(84)))
    if status.name not in ("play", "line", "count", "verdict", "score") and roll < 0.2:
        return MENU
    if roll < 0.05:
        return dice.choice((MENU, UNDO, HINT))
    if roll < 0.8 and legal:
        return dice.choice(keys_of(status.game, dice.choice(legal)))
    return dice.randrange(81)


def assert_within_the_limit(frame):
    assert sum(map(sum, frame)) <= 6700


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_raises_the_lights_agree_and_no_frame_exceeds_the_limit(make_board, seed):
    dice, board = random.Random(seed), make_board(seed=seed)
    board.on_frame = assert_within_the_limit
    board.tap(40)  # until the first press there is no save, and a boot draws new seeds
    finished, compared = set(), Counter()
    for count in range(PRESSES):
        # Deep searches are slow on CPython, so they get a little time and are mostly cut short.
        status = board.status
        deep = status.thinking == "hint" or status.table.level > 4
        starved = 0 if deep and status.game.name != "classic" and dice.random() < 0.97 else None
        board.hold(random_key(dice, status, list(GAME_KEYS)[count // 250 % 3]))
        board.advance(dice.choice((5, 30, 30, 60, 60, 60, 60, 200)), starved)
        if dice.random() < 0.97:  # or else it is still down for the next press
            for key in board.held:
                board.release(key)
        board.advance(dice.choice((5, 80, 80, 100, 300, 700, 1300)), starved)

        status = board.status
        if status.table.result:
            finished.add(status.game)
        if count % 250 == 0:
            for key in board.held:
                board.release(key)
            board.load(GAMES[count // 250 % 3]())
        elif dice.random() < 0.3 and status.name == "play" and not status.thinking:
            for key in board.held:
                board.release(key)
            board.advance(2200, 0)  # past the slowest sending
            status = board.status
            if status.name == "play" and not any(status.facts.values()) and status.hint is None:
                assert_lights_show_the_position(board)
                compared[status.game.name] += 1
                if dice.random() < 0.1:
                    board.settle()
                    session = encode(status.session)
                    board.power_cycle()
                    assert encode(board.status.session) == session

    print(f"{PRESSES} presses, {len(finished)} games finished, {board.frame_count} frames")
    assert (logged(board), board.printed, board.chip.watchdog_resets) == ("", "", 0)
    assert len(compared) == 3
    assert len(finished) >= 3
