"""The one-page card that goes with the board: the games, the lights, the menu and how to learn."""

from collections.abc import Mapping
from pathlib import Path

from ninefold.session import menu
from ninefold.ui.show import ink
from ninefold_hardware.dimensions import Rect

from ..interface import Lights
from . import diagrams
from .pdf_page import MARGIN, WIDTH, PdfPage
from .photos import names_on
from .scenes import OPENING

Scenes = Mapping[str, Lights]

INSIDE = WIDTH - 2 * MARGIN
SMALL = 8.3  # points

# All that the card says, in ReportLab's markup.
WELCOME = (
    "Plug it in and press a dim key. <b>UNDO</b> takes back your move, <b>HINT</b> suggests "
    "one, and <b>MENU</b> opens and closes the menu. Unplug it at any time: it remembers."
)
GAMES = (
    "<b>Ultimate. The cell that you play sends your opponent to the board in the same place.</b> "
    "A top right cell sends to the top right board, and a bottom middle cell to the bottom middle. "
    "If that board is won or full, they play in any other.",
    "Three in a row wins a small board, which fills with your colour. <b>Three boards in a row "
    "win the game.</b>",
    "<b>Classic.</b> Each big square is one cell: press any of its keys. Three in a row wins.",
    "<b>Gomoku.</b> Play on any free key, and ignore the big squares. Five or more in a row wins.",
)
LIGHTS = (
    (ink.X_HUE | ink.MARK, "", "<b>Orange</b> is you, whoever opens."),
    (ink.O_HUE | ink.MARK, "", "<b>Blue</b> is your opponent."),
    (ink.X_HUE | ink.GUIDE, "", "<b>Dim</b> keys: play on one of these."),
    (ink.X_HUE | ink.BRIGHT, "breathes", "<b>Breathing:</b> the last move."),
    (ink.RED | ink.MARK, "blinks", "<b>Red blink:</b> not there, or not yet."),
    (ink.WHITE | ink.MARK, "blinks", "<b>White blink:</b> the hint."),
)
ENDINGS = (
    ("line", "The winning line"),
    ("win", "You won"),
    ("loss", "The computer won"),
    ("draw", "A draw"),
    ("score", "Score, yours first"),
)
AFTERWARDS = (
    "When a game ends, wait for the score, then <b>press any key of the grid to play again</b>. "
    "A running white spark means that the computer is thinking. Two won boards burn brighter when "
    "a third would win. Left alone, the board sleeps. Any key wakes it."
)
PAGES = {
    menu.FIRST: "<b>First page.</b> Each game keeps its position while you play another. New game "
    "blinks red: press it again if you mean it. Computer and Settings turn the page, and UNDO "
    "turns it back.",
    "computer": "<b>Computer.</b> Levels run from 1 (easy) to 8 (hard). <b>Auto</b> starts as a "
    "beginner, and grows stronger when you win and weaker when you lose. From level 1 on, green "
    "lights count its level.",
    "settings": "<b>Settings.</b> <b>Who opens:</b> you, the computer or whoever is behind. "
    "<b>Most boards</b> decides Ultimate if no line does. In Gomoku that square is <b>Sharp "
    "openings</b>: start from six stones. <b>Guides</b> are the dim keys.",
}
LEARNING = (
    "<b>Lesson.</b> It teaches the game that you have chosen in a few minutes. A wrong answer "
    "blinks red, and you try again.<br/><br/>"
    "<b>Coach.</b> Press HINT twice. Bright green is best, dim green good, white doubtful, and "
    "blinking red loses. The three keys below show who leads.",
    "<b>Puzzles.</b> Do what the card shows, or win in as many moves as its die has dots. A wrong "
    "move is answered and taken back. HINT shows the big square, then the key, and skips when "
    "green. Puzzles grow harder as you solve them.",
    "<b>Review.</b> Press HINT on the score for a graph of the game, and again for your worst "
    "move. It blinks red, and pale marks show what could follow. Then try a better key, or press "
    "HINT for the answer. UNDO steps back and HINT forward. At any other move, play a key to "
    "practise from there.<br/><br/>"
    "<b>Help for orange</b>, between two players, darkens the keys that would lose.",
)
GRAPH = "Left to right: orange was level, then ahead, then lost."


def write_card(scenes: Scenes, path: Path) -> None:
    pdf = PdfPage(path, "Ninefold: how to play", "python -m ninefold_sim.pictures docs")
    pdf.text("<b>Ninefold</b>", Rect(MARGIN, MARGIN - 2, 60, 12), 24)
    pdf.text(WELCOME, Rect(MARGIN + 44, MARGIN - 0.4, INSIDE - 44, 10), 9.5)
    _games(pdf, scenes, 24)
    _lights(pdf, scenes, 87)
    _menu(pdf, scenes, 144)
    _learning(pdf, scenes, 220)
    pdf.save()


def _columns(count: int, gap: float, top: float, height: float) -> list[Rect]:
    width = (INSIDE + gap) / count - gap
    return [Rect(MARGIN + n * (width + gap), top, width, height) for n in range(count)]


def _games(pdf: PdfPage, scenes: Scenes, top: float) -> None:
    pdf.heading("Three games", top)
    places = _columns(5, 3.5, top + 7.5, 0)
    for n, place in enumerate(places[:2]):
        lights = scenes[f"opening {n + 1}"]
        diagrams.sending(pdf, lights, OPENING[n], place.left, place.top, place.width)
    for scene, place in zip(("middle game", "classic", "gomoku"), places[2:], strict=True):
        diagrams.board(pdf, scenes[scene], place.left, place.top, place.width)
    places[:2] = [places[0]._replace(width=places[1].right - places[0].left)]
    for text, place in zip(GAMES, places, strict=True):
        pdf.text(text, Rect(place.left, top + 42.5, place.width, 20), SMALL)


def _lights(pdf: PdfPage, scenes: Scenes, top: float) -> None:
    pdf.heading("The lights", top)
    columns = _columns(3, 2, top + 8.5, 5)
    for n, (light, motion, text) in enumerate(LIGHTS):
        left, y = columns[n // 2].left, top + 8.5 + n % 2 * 7.4
        diagrams.swatch(pdf, Rect(left + 1.4, y, 4, 4), light, motion)
        pdf.text(text, Rect(left + 8.5, y + 0.2, columns[0].width - 8.5, 5), SMALL)
    for n, (scene, text) in enumerate(ENDINGS):
        left = MARGIN + n * 26.5
        diagrams.board(pdf, scenes[scene], left, top + 24, 24.5)
        pdf.text(text, Rect(left - 1, top + 49.3, 26.5, 5), 7.5, "center")
    pdf.text(AFTERWARDS, Rect(MARGIN + 134, top + 23.5, INSIDE - 134, 31), SMALL)


def _menu(pdf: PdfPage, scenes: Scenes, top: float) -> None:
    pdf.heading("The menu: press a whole square. What is bright is chosen.", top)
    for (page, text), area in zip(PAGES.items(), _columns(3, 5, top + 7.5, 46), strict=True):
        diagrams.menu_page(pdf, scenes[page], names_on(page), area)
        pdf.text(text, Rect(area.left, area.bottom + 1, area.width, 23), SMALL)


def _learning(pdf: PdfPage, scenes: Scenes, top: float) -> None:
    pdf.heading("Getting better. While MENU is green, it leads back to your game.", top)
    left = MARGIN
    for text, width in zip(LEARNING, (48, 42, 57), strict=True):
        pdf.text(text, Rect(left, top + 7.5, width, 41), SMALL)
        left += width + 4
    diagrams.board(pdf, scenes["graph"], WIDTH - MARGIN - 24.5, top + 8, 24.5)
    pdf.text(GRAPH, Rect(WIDTH - MARGIN - 25.5, top + 33.3, 26.5, 14), 7.5, "center")
