"""All that a front end draws, as plain data, and how that follows from the board in sight."""

import re
from dataclasses import dataclass, replace

from ninefold.config import MENU
from ninefold.games.game import Game
from ninefold.ui.show.pictures import PICTURES

from ..interface import Lights, ReportingBoard
from ..status import Status
from ..text.games import profile_of
from . import labels
from .browser import Browser, Button
from .captions import Caption, caption_for, menu_names
from .colours import colour_names
from .controls import Controls
from .labels import Labels
from .move_list import Scoresheet, game_on_grid, person_of, scoresheet_for, shows_position
from .notices import Notice
from .past_games import GameList

Inputs = tuple[tuple[str, str], ...]  # the keyboard's keys, and what they do now


@dataclass(frozen=True)
class Sending:
    """Where the key under the pointer would send the opponent."""

    squares: tuple[int, ...]  # big ones
    side: str  # the opponent's colour, as `Caption.side`


@dataclass(frozen=True)
class View:
    """`dataclasses.asdict` makes it fit for JSON."""

    lights: Lights
    held: tuple[int, ...]
    pointer: int | None
    token: str  # the pointed key's move as the scoresheet would write it, if it can be played
    sending: Sending | None
    labels: Labels
    caption: Caption
    inputs: Inputs
    warning: str  # why the games are not being kept or shown
    scoresheet: Scoresheet
    buttons: tuple[Button, ...]
    past_games: GameList | None  # while it is open, in place of the caption and the scoresheet
    notice: Notice | None


def view_of(browser: Browser, controls: Controls, notice: Notice | None, warning: str) -> View:
    """Any trouble with the board itself takes the place of `warning`."""
    board, still, pointer = browser.shown, browser.still, controls.pointer
    status, lights = board.status, board.lights
    caption, sheet = _caption(browser, controls), scoresheet_for(status)
    written, token, sending = labels.of_picture(menu_names(status)), "", None
    if status and still:
        lights = still.lights(board.config, status.session)
        caption = still.caption(caption, pointer)
        written = labels.of_position(still.game, status.tile)
        if still.in_line is not None:
            sheet = replace(sheet, line_at=still.in_line)
        elif not browser.past:
            sheet = replace(sheet, at=len(still.game.moves) - 1 if still.game.moves else None)
    elif status and shows_position(status):
        game = game_on_grid(status)
        written = labels.of_position(game, status.tile, status.hint)
        token, sending = _pointed(status, game, None if browser.past else pointer)
    return View(
        lights,
        tuple(sorted(board.held)),
        pointer,
        token,
        sending,
        written,
        caption,
        _inputs(caption, browser.takes_arrows(controls.steering)),
        _trouble(browser.own) or warning,
        sheet,
        browser.buttons(),
        browser.past.view() if browser.past else None,
        notice,
    )


def _caption(browser: Browser, controls: Controls) -> Caption:
    own, status = browser.own, browser.shown.status
    if own.trouble and status is None:
        return Caption("Not connected", advice=own.trouble)
    caption = caption_for(status, controls.pointer, controls.square, colour_names(own.config))
    if browser.shown is own:
        return caption
    explained = "Menu: back to your own game." if controls.pointer == MENU else caption.pointer
    return replace(caption, score="A past game. Your own is waiting.", pointer=explained)


def _inputs(caption: Caption, arrows_step: bool) -> Inputs:
    arrows = ("Arrows, then Space", "press a key"), ("Esc", "put the pointer away")
    if arrows_step:
        arrows = ("Left and right", "step through the game"), ("Up or down", "point at a key")
    return *arrows, ("1 to 9", caption.digits), ("M, U, H", "Menu, Undo, Hint")


def _trouble(board: ReportingBoard) -> str:
    status = board.status
    if status and board.trouble:
        return board.trouble
    if status and status.save_failed:
        cause = re.sub(r"^\[Errno \d+\] |: '.*", "", status.save_failed)  # less the file's path
        return f"Your games are not being saved: {cause.lower()}."
    return ""


def _pointed(status: Status, game: Game, key: int | None) -> tuple[str, Sending | None]:
    """The token of the move at `key` and where it sends, if the person may make it now."""
    if key is None or key >= MENU or status.thinking == "move" or status.facts.get("variation"):
        return "", None
    profile, move = profile_of(game), PICTURES[game.name].move_at(key)
    if move not in game.legal_moves() or game.adjudicate():
        return "", None
    squares = profile.sends_to(move)
    opponent = "O" if game.turn == person_of(status) else "X"
    return profile.notation.token(move), Sending(squares, opponent) if squares else None
