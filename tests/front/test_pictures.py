"""The committed images and card are what `python -m ninefold_sim.pictures docs` makes today."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader
from reportlab.lib.pagesizes import A4, LETTER

from ninefold.session import menu
from ninefold_hardware.dimensions import Rect
from ninefold_sim.pictures.animation import FRAME_MS, film
from ninefold_sim.pictures.card import write_card
from ninefold_sim.pictures.pdf_page import PdfPage
from ninefold_sim.pictures.photos import PHOTOS, photograph
from ninefold_sim.pictures.scenes import light_scenes

DOCS = Path(__file__).parents[2] / "docs"
STALE = "stale: run python -m ninefold_sim.pictures docs"
UNPRINTABLE = 10 * 72 / 25.4  # points at each edge of the paper


@pytest.fixture(scope="module")
def scenes():
    return light_scenes()


def alike(one, other):
    """Compares patches smaller than a key, which forgives compression and other rounding."""
    if one.size != other.size:
        return False
    a, b = (np.asarray(each.convert("RGB").reduce(each.height // 30), int) for each in (one, other))
    return np.abs(a - b).max() <= 12


def marks(path):
    """The words of a one-page PDF, and the numbers behind its fill colours, boxes and lines."""
    (page,) = PdfReader(path).pages
    steps = page.get_contents().operations
    numbers = [float(n) for values, step in steps if step in (b"rg", b"re", b"l") for n in values]
    return page.extract_text().split(), numbers


@pytest.mark.parametrize("name", PHOTOS)
def test_an_image_is_up_to_date_and_small(scenes, name):
    path = DOCS / "images" / name
    with Image.open(path) as committed:
        assert alike(committed, photograph(name, scenes)), STALE
    assert path.stat().st_size < 160_000


def test_one_changed_guide_light_makes_an_image_stale(scenes):
    lights = list(scenes["score"])
    lights[4] = (8, 2, 0)
    name = "play-endings.jpg"
    assert not alike(photograph(name, scenes), photograph(name, scenes | {"score": lights}))


def test_the_animation_is_up_to_date_and_under_a_megabyte():
    """Its ends may be a few frames out, since any change to the firmware shifts its timing."""
    path, frames = DOCS / "images" / "play.gif", list(film())
    with Image.open(path) as committed:
        assert any(alike(committed, frame) for frame in frames[:4]), STALE
        ms = sum(frame.info["duration"] for frame in ImageSequence.Iterator(committed))
        committed.seek(committed.n_frames - 1)
        assert any(alike(committed, frame) for frame in frames[-4:]), STALE
    assert ms == len(frames) * FRAME_MS, STALE
    assert path.stat().st_size < 1_000_000


def test_the_card_names_every_square_of_the_menu():
    words = " ".join(marks(DOCS / "card.pdf")[0])
    for page in menu.PAGES.values():
        assert " ".join(item.name for item in page if item) in words


def test_the_card_is_up_to_date(scenes, tmp_path):
    write_card(scenes, tmp_path / "card.pdf")
    words, numbers = marks(tmp_path / "card.pdf")
    assert marks(DOCS / "card.pdf") == (words, pytest.approx(numbers, abs=0.01)), STALE


@pytest.mark.parametrize("paper", [A4, LETTER], ids=["A4", "Letter"])
def test_the_card_prints_on_one_page_at_full_size(paper):
    (page,) = PdfReader(DOCS / "card.pdf").pages
    width, height = page.mediabox.width, page.mediabox.height
    assert width <= paper[0] + 0.01
    assert height <= paper[1] + 0.01

    corners = []

    def note(text, outer, inner, *_):
        if text.strip():
            corners.append((outer[4] + inner[4], outer[5] + inner[5]))

    page.extract_text(visitor_text=note)
    for values, step in page.get_contents().operations:
        if step == b"re":
            x, y, across, up = values
            corners += [(x, y), (x + across, y + up)]
    assert len(corners) > 81
    for x, y in corners:
        assert UNPRINTABLE < x < width - UNPRINTABLE
        assert UNPRINTABLE < y < height - UNPRINTABLE


def test_words_that_overflow_their_place_on_the_card_are_refused(tmp_path):
    with pytest.raises(ValueError, match="does not fit"):
        PdfPage(tmp_path / "card.pdf", "", "").text("word " * 50, Rect(20, 20, 40, 10))
