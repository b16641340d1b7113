"""Reads a builder's TOML file, and checks it here so that the Pico never has to."""

import difflib
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ninefold.config import Config
from ninefold_hardware.pcb.circuit import FUSE_HOLDS_MA
from ninefold_sim.text.files import read_text

from .config_settings import READERS, frame_limit
from .errors import UserError

PIN_SETTINGS = ("row_pins", "column_pins", "led_pin", "piezo_pin")
_CLOSE_HUES = 0.25  # of full strength, in every channel. Red and orange are 0.31 apart.


def read_config(path: Path) -> dict[str, Any]:
    """The changes that the file makes to `ninefold.config.Config`. Warnings go to stderr."""
    try:
        with path.open("rb") as file:
            changes = _changes(tomllib.loads(read_text(file)))
    except OSError as error:
        raise UserError(f"cannot read the config {path}: {error.strerror}") from None
    except RecursionError:
        raise UserError(f"{path} is nested too deeply. No setting is more than a list.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(
            f"{path} is not valid TOML: {error}. Give each setting once, as name = value, with "
            'text in straight quotes: x_colour = "#ff5000"'
        ) from None
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None
    for warning in _warnings(changes):
        print(f"ninefold: warning: {path}: {warning}", file=sys.stderr)
    if "current_limit_ma" in changes:
        changes["frame_limit"] = frame_limit(changes.pop("current_limit_ma"))
    return changes


def _changes(settings: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for written, value in settings.items():
        name = re.sub("[- ]", "_", written.strip().lower()).replace("color", "colour")
        if name not in READERS:
            raise ValueError(_unknown(written, name, value))
        if name in changes:
            raise ValueError(f"{name} is set twice. Keep one.")
        try:
            changes[name] = READERS[name](value)
        except ValueError as error:
            raise ValueError(f"{written}: {error}") from None
    if changes.get("board") == "tile" and "led_order" in changes:
        raise ValueError("led_order is for the full board. Remove it: the tile's order is fixed.")
    _check_pins_differ(changes)
    x, o = ([round(16 * channel) for channel in hue] for hue in _hues(changes))
    if x == o:
        raise ValueError("x_colour and o_colour are the same hue, so X and O would look alike.")
    return changes


def _unknown(written: str, name: str, value: object) -> str:
    if isinstance(value, dict):
        return f"unknown section [{written}]. Settings stand on their own: {', '.join(READERS)}."
    close = difflib.get_close_matches(name, READERS, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(READERS)}."
    return f"unknown key {written!r}. {advice}"


def _check_pins_differ(changes: dict[str, Any]) -> None:
    config = Config(changes)
    users: dict[int, str] = {}
    for name in PIN_SETTINGS:
        pins = getattr(config, name)
        user = name if name in changes else f"the default {name}"
        for pin in [pins] if isinstance(pins, int) else pins:
            if pin in users:
                where = f"in {user}" if users[pin] == user else f"by {users[pin]} and by {user}"
                raise ValueError(f"GP{pin} is used twice, {where}.")
            users[pin] = user


def _hues(changes: dict[str, Any]) -> list[list[float]]:
    """The board scales both colours to one strength, so dark red and bright red look alike."""
    config = Config(changes)
    return [
        [part / max(colour) for part in colour] for colour in (config.x_colour, config.o_colour)
    ]


def _warnings(changes: dict[str, Any]) -> Iterator[str]:
    if all(abs(x - o) < _CLOSE_HUES for x, o in zip(*_hues(changes), strict=True)):
        yield "x_colour and o_colour are so close that the players' marks will look alike."
    if changes.get("current_limit_ma", 0) > FUSE_HOLDS_MA:
        yield (
            f"current_limit_ma is above the {FUSE_HOLDS_MA} mA that the fuse F1 holds. A bright "
            "frame may trip it, and the LEDs then stay dark until it cools."
        )
