"""Puts SDL's events into the presenter's terms."""

from pathlib import Path
from string import ascii_lowercase

import pygame

from ..presenter import Presenter
from ..presenter.notices import OK, Notice
from .layout import Layout

_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI
_DIGITS = "123456789"
_TYPED = ascii_lowercase + _DIGITS
_US_LAYOUT = {getattr(pygame, f"KSCAN_{name.upper()}"): name for name in _TYPED}
_NAMES = {
    **{getattr(pygame, f"K_KP{digit}"): f"Numpad{digit}" for digit in _DIGITS},
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
}


def closes(event: pygame.Event) -> bool:
    return event.type == pygame.QUIT or _with_control(event) in ("q", "w")


def feed_mouse(
    event: pygame.Event, pixel: tuple[int, int], layout: Layout, presenter: Presenter
) -> None:
    listing = bool(layout.view and layout.view.past_games)
    row = layout.past_games.row_at(pixel) if listing else None
    if event.type == pygame.MOUSEMOTION:
        presenter.point(layout.scene.key_at(pixel))
        if row is not None:
            presenter.point_game(row)
    elif event.button != pygame.BUTTON_LEFT:
        return
    elif event.type == pygame.MOUSEBUTTONUP:
        presenter.mouse_up()
    elif layout.card and (button := layout.card.button_at(pixel)) is not None:
        presenter.click_button(button)
    elif action := layout.buttons.action_at(pixel):
        presenter.do(action)
    elif row is not None:
        presenter.click_game(row)
    elif not listing and (step := layout.move_list.step_at(pixel)) is not None:
        presenter.click_line(step)
    elif not listing and (move := layout.move_list.move_at(pixel)) is not None:
        presenter.click_move(move)
    else:
        presenter.mouse_down(layout.scene.key_at(pixel))


def feed(event: pygame.Event, presenter: Presenter) -> None:
    """Any event but those that have a place."""
    if (shortcut := _with_control(event)) in ("c", "v"):
        try:
            if shortcut == "c":
                presenter.copy(pygame.scrap.put_text)
            else:
                presenter.paste(pygame.scrap.get_text())
        except (pygame.error, UnicodeDecodeError) as error:
            presenter.tell(Notice(f"The clipboard could not be used: {error}.", OK))
    elif event.type == pygame.KEYDOWN and not event.mod & (_CONTROL | pygame.KMOD_LALT):
        presenter.key_down(_name(event))
    elif event.type == pygame.KEYUP:
        presenter.key_up(_name(event))
    elif event.type == pygame.MOUSEWHEEL:
        presenter.scroll(-event.y)
    elif event.type == pygame.DROPFILE:
        presenter.drop(Path(event.file))
    elif event.type == pygame.WINDOWLEAVE:
        presenter.point(None)
    elif event.type == pygame.WINDOWFOCUSLOST:
        presenter.lose_focus()


def _name(event: pygame.Event) -> str:
    """A key that types a Latin letter or a digit is that. Any other is as on a US keyboard.

    So M follows its label on AZERTY and Dvorak, and its place under Russian or Greek.
    """
    if event.key in map(ord, _TYPED):
        return chr(event.key)
    return _NAMES.get(event.key) or _US_LAYOUT.get(event.scancode, f"Key{event.key}")


def _with_control(event: pygame.Event) -> str | None:
    """The key that was struck with Ctrl or Cmd held, if that is what `event` is."""
    return _name(event) if event.type == pygame.KEYDOWN and event.mod & _CONTROL else None
