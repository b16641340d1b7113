"""The one-page card that goes with the board: the games, the lights, the menu and how to learn."""

from collections.abc import Mapping
from pathlib import Path

from ninefold_hardware.dimensions import Rect

from ..interface import Lights
from . import card_words as words
from . import diagrams
from .photos import names_on
from .scenes import OPENING
from .sheet import MARGIN, WIDTH, Sheet

Scenes = Mapping[str, Lights]

INSIDE = WIDTH - 2 * MARGIN
SMALL = 8.3  # points


def write_card(scenes: Scenes, path: Path) -> None:
    sheet = Sheet(path, "Ninefold: how to play", "python -m ninefold_sim.pictures docs")
    sheet.text("<b>Ninefold</b>", Rect(MARGIN, MARGIN - 2, 60, 12), 24)
    sheet.text(words.WELCOME, Rect(MARGIN + 44, MARGIN - 0.4, INSIDE - 44, 10), 9.5)
    _games(sheet, scenes, 24)
    _lights(sheet, scenes, 87)
    _menu(sheet, scenes, 144)
    _learning(sheet, scenes, 220)
    sheet.save()


def _columns(count: int, gap: float, top: float, height: float) -> list[Rect]:
    width = (INSIDE + gap) / count - gap
    return [Rect(MARGIN + n * (width + gap), top, width, height) for n in range(count)]


def _games(sheet: Sheet, scenes: Scenes, top: float) -> None:
    sheet.heading("Three games", top)
    places = _columns(5, 3.5, top + 7.5, 0)
    for n, place in enumerate(places[:2]):
        lights = scenes[f"opening {n + 1}"]
        diagrams.sending(sheet, lights, OPENING[n], place.left, place.top, place.width)
    for scene, place in zip(("middle game", "classic", "gomoku"), places[2:], strict=True):
        diagrams.board(sheet, scenes[scene], place.left, place.top, place.width)
    places[:2] = [places[0]._replace(width=places[1].right - places[0].left)]
    for text, place in zip(words.GAMES, places, strict=True):
        sheet.text(text, Rect(place.left, top + 42.5, place.width, 20), SMALL)


def _lights(sheet: Sheet, scenes: Scenes, top: float) -> None:
    sheet.heading("The lights", top)
    columns = _columns(3, 2, top + 8.5, 5)
    for n, (ink, motion, text) in enumerate(words.LIGHTS):
        left, y = columns[n // 2].left, top + 8.5 + n % 2 * 7.4
        diagrams.swatch(sheet, Rect(left + 1.4, y, 4, 4), ink, motion)
        sheet.text(text, Rect(left + 8.5, y + 0.2, columns[0].width - 8.5, 5), SMALL)
    for n, (scene, text) in enumerate(words.ENDINGS):
        left = MARGIN + n * 26.5
        diagrams.board(sheet, scenes[scene], left, top + 24, 24.5)
        sheet.text(text, Rect(left - 1, top + 49.3, 26.5, 5), 7.5, "center")
    sheet.text(words.AFTERWARDS, Rect(MARGIN + 134, top + 23.5, INSIDE - 134, 31), SMALL)


def _menu(sheet: Sheet, scenes: Scenes, top: float) -> None:
    sheet.heading("The menu: press a whole square. What is bright is chosen.", top)
    for (page, text), area in zip(words.PAGES.items(), _columns(3, 5, top + 7.5, 46), strict=True):
        diagrams.menu_page(sheet, scenes[page], names_on(page), area)
        sheet.text(text, Rect(area.left, area.bottom + 1, area.width, 23), SMALL)


def _learning(sheet: Sheet, scenes: Scenes, top: float) -> None:
    sheet.heading("Getting better. While MENU is green, it leads back to your game.", top)
    left = MARGIN
    for text, width in zip(words.LEARNING, (48, 42, 57), strict=True):
        sheet.text(text, Rect(left, top + 7.5, width, 41), SMALL)
        left += width + 4
    diagrams.board(sheet, scenes["graph"], WIDTH - MARGIN - 24.5, top + 8, 24.5)
    sheet.text(words.GRAPH, Rect(WIDTH - MARGIN - 25.5, top + 33.3, 26.5, 14), 7.5, "center")
