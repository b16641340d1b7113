"""Random keys at random moments on the simulated board.

Nothing may raise, the lights must agree with the rules, and no frame may pass the current limit.
"""

import random

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES
from ninefold.session.save import encode
from ninefold_sim.board import Board
from ninefold_sim.interface import Lights
from ninefold_sim.status import Status

from .on_board import assert_lights_show_the_position, keys_of, logged, status_of

PER_BOARD = 10_000  # presses
GAME_KEYS = (10, 13, 16)  # in the menu


def random_key(dice: random.Random, status: Status, favourite: int) -> int:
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


def assert_within_the_limit(frame: Lights) -> None:
    assert sum(map(sum, frame)) <= 6700


def soak(board: Board, seed: int, presses: int) -> tuple[int, set[str]]:
    """How many games were finished, and the names of those whose lights were checked."""
    dice, finished, compared = random.Random(seed), set(), set()
    board.on_frame = assert_within_the_limit
    board.tap(40)  # until the first press there is no save, and a boot draws new seeds
    for count in range(presses):
        # Deep searches are slow on CPython, so they get a little time and are mostly cut short.
        status = status_of(board)
        deep = status.thinking == "hint" or status.table.level > 4
        starved = 0 if deep and status.game.name != "classic" and dice.random() < 0.97 else None
        board.hold(random_key(dice, status, count // 250 % 3))
        board.advance(dice.choice((5, 30, 30, 60, 60, 60, 60, 200)), starved)
        if dice.random() < 0.97:  # or else it is still down for the next press
            release_all(board)
        board.advance(dice.choice((5, 80, 80, 100, 300, 700, 1300)), starved)

        status = status_of(board)
        if status.table.result:
            finished.add(status.game)
        if count % 250 == 0:
            release_all(board)
            board.load(GAMES[count // 250 % 3]())
        elif dice.random() < 0.3 and status.name == "play" and not status.thinking:
            release_all(board)
            events = status.event_count
            board.advance(2200, 0)  # past the slowest sending, unless a ready reply starts another
            status = status_of(board)
            at_rest = status.name == "play" and status.event_count == events
            if at_rest and not any(status.facts.values()) and status.hint is None:
                assert_lights_show_the_position(board)
                compared.add(status.game.name)
                if dice.random() < 0.1:
                    board.settle()
                    session = encode(status.session)
                    board.power_cycle()
                    assert encode(status_of(board).session) == session
    assert not logged(board) + board.printed, logged(board) + board.printed
    assert not board.chip.watchdog_resets
    return len(finished), compared


def release_all(board: Board) -> None:
    for key in board.held:
        board.release(key)


def main(presses: int) -> None:
    for seed, done in enumerate(range(0, presses, PER_BOARD)):
        count = min(PER_BOARD, presses - done)
        with Board(seed=seed) as board:
            finished, _ = soak(board, seed, count)
        print(
            f"{done + count:,} presses with no fault. Games finished on this board: {finished}",
            flush=True,
        )
