"""Puzzles and the lesson on the simulated board."""

from ninefold.config import MENU
from ninefold.games import GAMES
from ninefold_tools.puzzles import checker

from .games import played
from .simulated import GAME_KEYS, GRID, hue, tap_all, watch

LESSON_KEY = 64
PUZZLES_KEY = 67
BOOKS = {rules: checker.read(rules) for rules in GAMES if rules.has_puzzles}


def on_rung(rules, rung):
    return [puzzle for each, puzzle in BOOKS[rules] if each == rung]


def start(board, key, game="ultimate"):
    tap_all(board, MENU, GAME_KEYS[game], key)
    board.settle()


def position(board):
    facts = board.status.facts
    return played(next(it for it in GAMES if it.name == facts["subject"]), facts["moves"])


def ever(board, letter, ms=600):
    """The keys that take a hue at any time in the next `ms`."""
    return {key for frame in watch(board, ms) for key in GRID if hue(frame[key]) == letter}


def wait_for_phase(board, phase):
    for _ in range(1500):
        if board.status.facts.get("phase") == phase:
            return
        board.advance(20)
    raise AssertionError(f"the {phase} phase never came")
