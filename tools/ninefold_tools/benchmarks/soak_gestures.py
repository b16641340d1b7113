"""Seeded gestures of a clumsy hand on every screen of the simulated board. None may be misread."""

import contextlib
import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES
from ninefold.games.ultimate.rules import BOARD_OF
from ninefold_sim.board import Board
from ninefold_sim.status import Status

from . import clumsy_hand
from .clumsy_hand import Gesture
from .on_board import SCREENS, enter, keys_of, logged, status_of

PER_BOARD = 1000  # gestures

Presses = list[tuple[int, object]]


@contextlib.contextmanager
def spied_presses() -> Iterator[Presses]:
    """Each press that reaches a screen: its key, and whether it changed what that key means."""
    found: Presses = []

    def spy_on(press: Callable[[Any, int], None]) -> Callable[[Any, int], None]:
        def spy(screen: Any, key: int) -> None:
            press(screen, key)
            turned = screen.stage._renewed  # to another view of the same screen
            successor, event = screen.stage.successor, screen.stage.events._queue[-1:]
            back = key == UNDO and successor and successor[0] in ("play", "score")
            left = back and event[0][0] != "undo"
            found.append((key, left if key == UNDO else key != MENU and (successor or turned)))

        return spy

    with contextlib.ExitStack() as patches:
        for screen, press in [(screen, screen.press) for screen in SCREENS]:
            patches.enter_context(mock.patch.object(screen, "press", spy_on(press)))
        yield found


def aim(dice: random.Random, status: Status) -> tuple[int, int]:
    """A key, mostly one that can be played, and another too far off for a double tap."""
    legal = [key for move in status.game.legal_moves() for key in keys_of(status.game, move)]
    keys = dice.choice((legal or range(81), range(81), range(81), (MENU, UNDO, HINT)))
    key = dice.choice(keys)
    apart = [it for it in range(81) if max(abs(it // 9 - key // 9), abs(it % 9 - key % 9)) > 2]
    return key, dice.choice(apart)


def invent(dice: random.Random, status: Status) -> Gesture:
    """Any gesture but a palm within one big square, which Classic takes for a move."""
    while True:
        gesture = clumsy_hand.gesture(dice, *aim(dice, status))
        squares = {BOARD_OF[key] if key < MENU else key for key, _, _ in gesture.contacts}
        if gesture.kind != "palm" or len(squares) > 1:
            return gesture


def meant(gesture: Gesture, presses: Presses) -> list[int]:
    """A double tap is one press if it changes the screen."""
    changed = presses and presses[0][1]
    return gesture.meant[:1] if gesture.kind == "double_tap" and changed else gesture.meant


def soak(seed: int, gestures: int) -> Counter[str]:
    """How many gestures each screen was given."""
    dice, tried = random.Random(seed), Counter[str]()
    with Board() as board, spied_presses() as presses:
        for count in range(gestures):
            if count % 3 == 0:
                enter(board, SCREENS[count // 3 % len(SCREENS)], dice.choice(GAMES), count)
            board.advance(dice.randint(350, 600), think_for=0)
            status = status_of(board)
            gesture = invent(dice, status)
            presses.clear()
            board.advance(clumsy_hand.arrange(board, gesture.contacts) + 300, think_for=0)
            read = [key for key, _ in presses]
            assert read == meant(gesture, presses), f"{status.name} read {gesture} as {read}"
            tried[status.name] += 1
        assert not logged(board) + board.printed, logged(board) + board.printed
    return tried


def main(gestures: int) -> None:
    for seed, done in enumerate(range(0, gestures, PER_BOARD)):
        tried = soak(seed, min(PER_BOARD, gestures - done))
        print(
            f"{done + tried.total():,} gestures on {len(tried)} screens, none misread", flush=True
        )
