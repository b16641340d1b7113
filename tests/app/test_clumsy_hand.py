"""Seeded gestures on every screen. NINEFOLD_SOAK=full makes it 10,000."""

import random
from collections import Counter

import pytest

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES
from ninefold.games.ultimate.rules import BOARD_OF
from support import hand
from support.screens import SCREENS, enter
from support.simulated import FULL_SOAK, keys_of

SEEDS = range(10 if FULL_SOAK else 1)
GESTURES = 1000 if FULL_SOAK else 250


@pytest.fixture
def presses(monkeypatch):
    """Each press that reaches a screen: its key, and whether it changed what that key means."""
    found = []

    def spy_on(press):
        def spy(screen, key):
            view = screen.name, getattr(screen, "at", 0) is None  # a review has two
            press(screen, key)
            turned = view != (screen.name, getattr(screen, "at", 0) is None)
            successor, event = screen.stage.successor, screen.stage.events._queue[-1:]
            back = key == UNDO and successor and successor[0] in ("play", "score")
            left = back and event[0][0] != "undo"
            found.append((key, left if key == UNDO else key != MENU and (successor or turned)))

        return spy

    for screen, press in [(screen, screen.press) for screen in SCREENS]:
        monkeypatch.setattr(screen, "press", spy_on(press))
    return found


def aim(dice, status):
    """A key, mostly one that can be played, and another too far off for a double tap."""
    legal = [key for move in status.game.legal_moves() for key in keys_of(status.game, move)]
    keys = dice.choice((legal or range(81), range(81), range(81), (MENU, UNDO, HINT)))
    key = dice.choice(keys)
    apart = [it for it in range(81) if max(abs(it // 9 - key // 9), abs(it % 9 - key % 9)) > 2]
    return key, dice.choice(apart)


def invent(dice, status):
    """Any gesture but a palm within one big square, which Classic takes for a move."""
    while True:
        gesture = hand.gesture(dice, *aim(dice, status))
        squares = {BOARD_OF[key] if key < MENU else key for key, _, _ in gesture.contacts}
        if gesture.kind != "palm" or len(squares) > 1:
            return gesture


def meant(gesture, presses):
    """A double tap is one press if it changes the screen."""
    changed = presses and presses[0][1]
    return gesture.meant[:1] if gesture.kind == "double_tap" and changed else gesture.meant


@pytest.mark.parametrize("seed", SEEDS)
def test_no_gesture_is_misread_on_any_screen(board, presses, seed):
    dice, tried, misread = random.Random(seed), Counter(), []

    def wait(ms):
        board.advance(ms, think_for=0)

    for count in range(GESTURES):
        if count % 3 == 0:
            enter(board, SCREENS[count // 3 % len(SCREENS)], dice.choice(GAMES), count)
        wait(dice.randint(350, 600))
        status = board.status
        gesture = invent(dice, status)
        presses.clear()
        wait(hand.arrange(board, gesture.contacts) + 300)
        if [key for key, _ in presses] != meant(gesture, presses):
            misread.append((status.name, gesture, presses[:]))
        tried[status.name] += 1
    print(f"{GESTURES} gestures, {len(misread)} misread, by screen: {dict(tried)}")
    assert misread == []
    assert set(tried) == {screen.name for screen in SCREENS}
