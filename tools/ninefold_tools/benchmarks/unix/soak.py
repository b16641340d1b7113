"""For the unix port: plays whole games by key contacts on the built firmware, and prints JSON.

Arguments: the folder of compiled files, and the number of games.
"""

import gc
import json
import os
import sys

from ram_flash import blank

FOLDER, GAMES = sys.argv[1], int(sys.argv[2])
sys.path[:] = [FOLDER]

from ninefold.config import HINT, LOG_FILE, MENU, UNDO, Config, matrix_position  # noqa: E402
from ninefold.random_numbers import Dice  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

mem_free: "Callable[[], int]" = gc.mem_free  # type: ignore[attr-defined]

CENTRES = (10, 13, 16, 37, 40, 43, 64, 67, 70)
TWO_PLAYERS, NEW_GAME, COMPUTER, SETTINGS = 37, 40, 43, 70


class Hardware:
    """Stands in for `machine`, `time` and `select`. Each feed of the watchdog wakes `player`."""

    POLLIN = 1

    def __init__(self) -> None:
        self.mem32 = {0x4005800C: 0}
        self.ms = self.fed_at = (1 << 30) - 1500
        self.closed: tuple[int, int] | None = None  # the row and column of the key that is down
        self.low = bytearray(30)
        self.heaviest_frame = 0
        self.player = play()
        self.Pin = Pin

    def bitstream(self, pin: object, encoding: int, timing: object, data: bytes) -> None:
        self.heaviest_frame = max(self.heaviest_frame, sum(data))

    def ticks_ms(self) -> int:
        self.ms += 1
        return self.ms & 0x3FFFFFFF

    def ticks_diff(self, later: int, earlier: int) -> int:
        return ((later - earlier + (1 << 29)) & 0x3FFFFFFF) - (1 << 29)

    def sleep_ms(self, ms: int) -> None:
        self.ms += 3 * ms  # idle turns prove nothing
        if self.ms - self.fed_at > 3000:
            raise KeyboardInterrupt

    def feed(self) -> None:
        self.fed_at = self.ms
        if self.mem32[0x4005800C] > 1:  # the app has failed, and its log says why
            raise KeyboardInterrupt
        next(self.player)

    def same(self, *arguments: object, **options: object) -> "Hardware":
        return self

    def nothing(self, *arguments: object) -> int:
        return 0

    ticks_us = ticks_ms
    PWM = WDT = Timer = init = same
    deinit = sleep_us = freq = duty_u16 = register = nothing

    def poll(self, timeout: int | None = None) -> object:
        return self if timeout is None else ()


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, gpio: int, mode: int = 0, pull: int = 0, value: int = 1) -> None:
        self.gpio = gpio
        self(value)

    def __call__(self, value: int | None = None) -> bool:
        if value is not None:
            hardware.low[self.gpio] = not value
        closed = hardware.closed
        return not (
            closed and Config.column_pins[closed[1]] == self.gpio and hardware.low[closed[0]]
        )


def free_heap() -> int:
    gc.collect()
    return mem_free()


def wait(ms: int) -> "Iterator[None]":
    end = hardware.ms + ms
    while hardware.ms < end:
        yield


def tap(*keys: int) -> "Iterator[None]":
    for key in keys:
        hardware.closed = matrix_position(key)
        yield from wait(60)
        hardware.closed = None
        yield from wait(360 if key in (NEW_GAME, COMPUTER) else 60)  # the next is no double tap


def play() -> "Iterator[None]":
    while not (main.get("supervisor") and main["supervisor"].app):
        yield
    dice, stage = Dice(1), main["supervisor"].app.stage
    while stage.thinker.job:  # so that all that thinking ahead needs is loaded
        yield from wait(1)
    report["free at first"] = free_heap()
    while report["games"] < GAMES:
        table, roll = stage.session.table, dice.below(100)
        game = table.game
        if table.result:
            report["games"] += 1
            report[game.name] = report.get(game.name, 0) + 1
            yield from tap(MENU, NEW_GAME, NEW_GAME, MENU, 3 * dice.below(3))
            if dice.below(9):
                yield from tap(COMPUTER, dice.choice(CENTRES), UNDO)
            else:
                yield from tap(TWO_PLAYERS)
            yield from tap(SETTINGS, dice.choice(CENTRES[:2]), MENU)
            if report["games"] % max(1, GAMES // 10) == 0:
                # Always in the same state: just after a hint on Ultimate's empty board.
                yield from tap(MENU, 0, TWO_PLAYERS, NEW_GAME, NEW_GAME, HINT)
                while stage.thinker.job:
                    yield from wait(1)
                report["free"].append(free_heap())
                yield from tap(MENU, 3 * dice.below(3), MENU)
        elif roll < 2:
            yield from tap(MENU, 3 * dice.below(3), MENU)
        elif roll < 6:
            yield from tap(dice.choice((UNDO, HINT, 41)))
        elif stage.screen.busy:
            yield from wait(700)
        else:
            move = dice.choice(game.legal_moves())
            yield from tap(move // 3 * 27 + move % 3 * 3 if game.size == 3 else move)
    raise KeyboardInterrupt


hardware = Hardware()
for name in ("machine", "time", "select"):
    sys.modules[name] = hardware  # type: ignore[assignment]
report: "dict[str, Any]" = {"games": 0, "free": []}
main: "dict[str, Any]" = {"__name__": "__main__"}
with open(FOLDER + "/main.py") as file:
    source = file.read()
blank(16)
try:
    exec(source, main)
except KeyboardInterrupt:
    report["heaviest frame"] = hardware.heaviest_frame
if LOG_FILE in os.listdir():
    with open(LOG_FILE) as file:
        report["log"] = file.read()
print(json.dumps(report))
