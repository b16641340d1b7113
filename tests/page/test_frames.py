"""The page's Python, driven as the worker drives it but with no browser."""

import json

import pytest

from ninefold.config import HINT, LOG_FILE, MENU
from ninefold_sim.page.page import RESTING_FRAME_MS, UNSTORED, Page

TWO_PLAYERS = "#moves=55+51&players=2&game=ultimate"


class Tab:
    def __init__(self, files):
        self.page, self.shown, self.frames = Page(files), {}, 0
        self.wait(100)

    def wait(self, ms):
        end = self.page.board.now + ms
        while self.page.board.now < end:
            self.page.step(self.page.frame_ms, "[]")
            if frame := self.page.frame():
                self.shown |= json.loads(frame)
                self.frames += 1

    def send(self, *message):
        self.page.step(1, json.dumps([message]))
        self.wait(400)

    @property
    def moves(self):
        return self.shown["scoresheet"]["moves"]

    @property
    def blinking(self):
        return [key for key, (_, _, blinks) in enumerate(self.shown["lights"]) if blinks]


@pytest.fixture
def open_tab():
    tabs = []
    yield lambda files=(): tabs.append(Tab(dict(files))) or tabs[-1]
    for tab in tabs:
        assert not (tab.page.board.folder / LOG_FILE).exists()
        tab.page.close()
        tab.page.board.close()


@pytest.fixture
def tab(open_tab):
    tab = open_tab()
    tab.send("open_link", TWO_PLAYERS)
    return tab


def test_a_move_is_in_the_files_by_the_frame_that_shows_it(tab, open_tab):
    tab.page.take_files()
    tab.page.step(1, '[["tap", 0]]')
    while len(tab.page.record.game.moves) < 3:
        assert tab.page.take_files() is None
        tab.page.step(5, "[]")
    assert open_tab(tab.page.take_files()).moves == ["55", "51", "11"]


def test_nobody_answers_in_a_link_between_two_players(tab):
    tab.send("tap", 0)
    tab.wait(3000)
    assert tab.shown["share"]["fragment"] == "#moves=55+51+11&players=2&game=ultimate"


def test_a_link_that_is_declined_changes_nothing(open_tab):
    tab = open_tab()
    tab.send("open_link", "#moves=11+12&game=ultimate")
    tab.page.take_files()
    tab.send("paste", f"https://example.org/{TWO_PLAYERS}")
    assert "Replace it" in tab.shown["notice"]["text"]
    tab.send("click_button", 1)
    assert (tab.moves, tab.page.take_files()) == (["11", "12"], None)


@pytest.mark.parametrize("text", ["", "\ud800", "(;GM[4]C[\ud800]", "55 " * 100_000])
def test_what_is_pasted_and_is_no_game_is_refused(tab, text):
    tab.send("paste", text)
    assert tab.shown["notice"]["text"].startswith("Nothing was loaded.")
    assert tab.moves == ["55", "51"]


def test_a_page_left_alone_rests_at_full_light_and_wakes_at_a_press(tab):
    marks = [tab.shown["lights"][key] for key in (40, 30)]
    tab.wait(6000)
    frames = tab.frames
    tab.wait(11 * 60_000)
    assert (tab.frames, tab.page.frame_ms) == (frames, RESTING_FRAME_MS)
    assert tab.shown["lights"][40] == marks[0]
    assert tab.shown["lights"][30][1] >= marks[1][1]
    assert not {40, 30} & set(tab.blinking)
    tab.send("tap", 0)
    assert tab.moves == ["55", "51", "11"]


def test_a_blink_is_not_lost_when_the_lights_rest(tab):
    tab.send("tap", HINT)
    tab.wait(8000)
    assert [key for key in tab.blinking if key < MENU] == [tab.page.board.status.hint]


def test_a_score_of_two_pages_goes_on_turning_them(tab):
    tab.page.board.status.table.tallies[0] = 12
    tab.send("tap", MENU)
    tab.send("tap", HINT)
    tab.wait(10_000)
    pages = set()
    for _ in range(10):
        tab.wait(500)
        pages.add(str(tab.shown["lights"]))
    assert (len(pages), tab.blinking) == (2, [])


def test_it_rests_after_a_game_too(tab):
    tab.send("open_link", "#moves=1+4+2+5&players=2&game=classic")
    tab.send("tap", 16)
    tab.wait(20_000)
    assert (tab.page.board.status.name, tab.page.frame_ms) == ("score", RESTING_FRAME_MS)


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_the_lights_soon_stand_still(tab, reduced):
    tab.send("reduce_motion", reduced)
    tab.send("tap", 0)
    while tab.page.board.moving:
        tab.wait(20)
    strengths = []
    for _ in range(40):
        tab.wait(50)
        strengths.append(tab.shown["lights"][0][1])
    assert (strengths == sorted(strengths)) == reduced


def test_it_says_while_nothing_is_being_stored(tab):
    for storing, warning in (False, UNSTORED), (True, ""):
        tab.page.storing = storing
        tab.wait(100)
        assert tab.shown["warning"] == warning
