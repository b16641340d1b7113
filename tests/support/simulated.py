"""Playing the simulated board as a person does: by its keys, its lights and its sound."""

from ninefold.config import MENU, UNDO
from ninefold_tools.benchmarks.on_board import GRID, hue, keys_of
from ninefold_tools.benchmarks.on_board import (
    assert_lights_show_the_position as assert_lights_show_the_position,
)
from ninefold_tools.benchmarks.on_board import grid as grid
from ninefold_tools.benchmarks.on_board import logged as logged

OFF = (0, 0, 0)

# The menu's squares by their centre keys, written out as the card gives them.
CENTRES = (10, 13, 16, 37, 40, 43, 64, 67, 70)  # on the Computer page: levels 1 to 8, then Auto
GAME_KEYS = {"ultimate": 10, "classic": 13, "gomoku": 16}
TWO_PLAYERS_KEY = 37
NEW_GAME_KEY = 40
COMPUTER_KEY = 43
SETTINGS_KEY = 70
SETTING_KEYS = {"opener": 10, "option": 13, "sound": 40, "brightness": 43, "guides": 64}
CLEAR_SCORE_KEY = 37
OPENERS = ("person", "computer", "behind")
PAST_A_DOUBLE_TAP_MS = 300

# Whole games, as moves.
CLASSIC_X_WINS = (0, 3, 1, 4, 2)
CLASSIC_O_WINS = (0, 3, 1, 4, 8, 5)
CLASSIC_DRAW = (0, 4, 2, 1, 7, 5, 3, 6, 8)
_XS = [cell for cell in GRID if (cell % 9 // 2 + cell // 9) % 2 == 0]
_OS = [cell for cell in GRID if cell not in _XS]
GOMOKU_DRAW = (*(move for pair in zip(_XS, _OS, strict=False) for move in pair), _XS[-1])
GOMOKU_CROWDED = GOMOKU_DRAW[:77]  # one more, and nobody can make five
# X takes the top left board along its bottom row, and sends O to the bottom right one.
ULTIMATE_X_TAKES_A_BOARD = (18, 54, 19, 57, 20)


def tap_all(board, *keys):
    """Each as a press of its own: the same key twice running is no double tap."""
    for before, key in zip((None, *keys), keys, strict=False):
        if key == before:
            board.advance(PAST_A_DOUBLE_TAP_MS)
        board.tap(key)


def in_menu(board, *keys):
    tap_all(board, MENU, *keys, MENU)


def opponent_keys(opponent):
    """From the menu's first page, and back to it."""
    return (COMPUTER_KEY, CENTRES[opponent - 1], UNDO) if opponent else (TWO_PLAYERS_KEY,)


def step_to(board, setting, value):
    """On the Settings page."""
    for _ in range(3):
        if getattr(board.status.session, setting) != value:
            board.tap(SETTING_KEYS[setting])
    assert getattr(board.status.session, setting) == value


def set_to(board, **settings):
    tap_all(board, MENU, SETTINGS_KEY)
    for setting, value in settings.items():
        step_to(board, setting, value)
    board.tap(MENU)


def choose(board, game, opponent=0, opener=None):
    """Two players, unless a level is given."""
    tap_all(board, MENU, GAME_KEYS[game], *opponent_keys(opponent))
    if opener:
        board.tap(SETTINGS_KEY)
        step_to(board, "opener", OPENERS.index(opener))
    board.tap(MENU)


def start_afresh(board):
    tap_all(board, MENU, NEW_GAME_KEY, NEW_GAME_KEY)
    board.advance(PAST_A_DOUBLE_TAP_MS)


def play(board, *moves):
    for move in moves:
        board.tap(keys_of(board.status.game, move)[0])
        board.settle()


def play_on(board, pick=min):
    """Play to the end of the game."""
    board.settle()
    while not board.status.table.result:
        play(board, pick(board.status.game.legal_moves()))


def wait_for(board, screen):
    for _ in range(200):
        if board.status.name == screen:
            return board.advance(50)
        board.advance(50)
    raise AssertionError(f"the {screen} screen never came")


def lit(board, letter):
    return {key for key in GRID if hue(board.lights[key]) == letter}


def watch(board, ms):
    """The frames sent in the next `ms`."""
    frames, board.on_frame = [], lambda frame: frames.append(frame)
    board.advance(ms)
    board.on_frame = None
    return frames


def heard(board):
    """The pitches played since the last call."""
    pitches = [hz for _, hz in board.tones if hz]
    board.tones.clear()
    return pitches
