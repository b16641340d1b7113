"""How the board is wired and coloured. Firmware, simulator and circuit board all read this.

A key is `row * 9 + column` from the top left. The three control keys follow the 81.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

MENU = 81
UNDO = 82
HINT = 83
KEY_COUNT = 84

CONTROL_ROW = 9
FIRST_CONTROL_COLUMN = 3

# The builder's changes to `Config`, as a JSON object beside main.py. Checked on the host.
CONFIG_FILE = "ninefold-config.json"
# What the firmware itself stores beside main.py.
SAVE_FILE = "ninefold-save.bin"
ASIDE_FILE = "ninefold-aside-{}.bin"  # saves that could not be used, numbered from 1
GAMES_FILE = "ninefold-games.bin"  # the latest finished games
ASIDE_GAMES_FILE = "ninefold-aside-games-{}.bin"  # copies of it that were damaged
LOG_FILE = "ninefold-log.txt"

# The tile has a key for each big square, which goes by the number of that square's centre key.
TILE_CHAIN = bytes((10, 13, 16, 43, 40, 37, 64, 67, 70, HINT, UNDO, MENU))


def matrix_position(key: int) -> "tuple[int, int]":
    """The row and column of the full board's key matrix that `key` joins."""
    if key < MENU:
        return key // 9, key % 9
    return CONTROL_ROW, FIRST_CONTROL_COLUMN + key - MENU


def serpentine() -> bytes:
    """The keys along a chain that starts at the top left and turns at the end of each row."""
    grid = [row * 9 + (8 - step if row % 2 else step) for row in range(9) for step in range(9)]
    return bytes(grid + [HINT, UNDO, MENU])


class Config:
    """The default build, with any of its values replaced by `changes`."""

    board: str = "full"  # or "tile"
    row_pins: "Sequence[int]" = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9)  # the scanned row is driven low
    column_pins: "Sequence[int]" = (10, 11, 12, 13, 14, 15, 16, 17, 18)  # pulled up
    led_pin: int = 19
    piezo_pin: int = 20
    led_order: "Sequence[int]" = serpentine()  # the key above each LED of the chain
    colour_order: str = "GRB"
    # Orange and blue stay distinct for colour-blind players.
    x_colour: "Sequence[int]" = (255, 80, 0)
    o_colour: "Sequence[int]" = (0, 80, 255)
    # The most that a frame's channel bytes may add up to. At 12 mA for a byte of 255 this is
    # 316 mA: a 500 mA port, less 84 for idle LEDs, 50 for the Pico and 50 of margin.
    frame_limit: int = 6700

    def __init__(self, changes: "dict[str, Any] | None" = None) -> None:
        changes = changes or {}
        self.tile = changes.get("board") == "tile"
        if self.tile:
            self.led_order = TILE_CHAIN
        for name, value in changes.items():
            setattr(self, name, value)

    @property
    def keys(self) -> "Sequence[int]":
        """The keys that this board has."""
        return sorted(TILE_CHAIN) if self.tile else range(KEY_COUNT)

    def position(self, key: int) -> "tuple[int, int]":
        """The row and column of this board's key matrix that `key` joins."""
        row, column = matrix_position(key)
        return (row // 3, column // 3) if self.tile and key < MENU else (row, column)
