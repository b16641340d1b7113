"""The page in Chromium. A start takes seconds, so each test is one visit with several steps."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ninefold.config import HINT, MENU
from ninefold.games import GAMES, Ultimate
from ninefold_sim.page.links import Link
from ninefold_sim.text import Record, read_file
from ninefold_sim.text.record import position
from ninefold_tools.benchmarks import signature
from ninefold_tools.benchmarks.on_pico import save_file
from ninefold_tools.web import site
from ninefold_tools.web.browser import run_python
from support.exercises import LESSON_KEY
from support.simulated import play
from support.tabs import button, expect_moves, expect_words, hurry, key, press, ready, visit

ROOT = Path(__file__).parents[2]
EXAMPLE = read_file(ROOT / "docs/example-game.txt").game
TWO_PLAYERS = "#moves=55+51&players=2&game=ultimate"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

STORE = """async ([store, files]) => {
  const { Store } = await import(store);
  const entries = files.map(([name, bytes]) => [name, Uint8Array.from(bytes)]);
  await new Store().write(Object.fromEntries(entries));
}"""
# The controls that are out of sight, too small for a finger, or under something else.
UNREACHABLE = """() =>
  [...document.querySelectorAll("[data-key], :is(header, nav, #answers) button")]
  .filter((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const at = (share) => document.elementFromPoint(x + share * width, y + share * height);
    const clear = button.contains(at(0.15)) && button.contains(at(0.85));
    return button.checkVisibility() && !(clear && Math.min(width, height) >= 24);
  })
  .map((button) => button.outerHTML)"""


def assert_it_fits(tab):
    for width, height in (640, 360), (1366, 768), (768, 1024), (360, 640):
        tab.set_viewport_size({"width": width, "height": height})
        assert tab.evaluate(UNREACHABLE) == [], (width, height)


def test_a_whole_game_has_the_moves_of_the_simulated_board(new_visitor, host, make_board, tmp_path):
    files = save_file(Ultimate, opponent=8)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    board, tab = make_board(tmp_path), new_visitor().new_page()
    store = next(f"{host.url}{it.split('/', 2)[2]}" for it in host.files if it.endswith("store.js"))
    tab.goto(store)
    tab.evaluate(STORE, [store, [[name, list(content)] for name, content in files.items()]])
    tab.goto("./")
    hurry(ready(tab))

    while not board.status.table.result:
        move = min(board.status.game.legal_moves())
        play(board, move)
        press(tab, move)
        expect_moves(tab, " ".join(Record(board.status.game).tokens()))
    expect_words(tab, "score", "you 0, computer 1")

    tab.reload()
    ready(tab)
    expect_words(tab, "score", "you 0, computer 1")
    button(tab, "Past games").click()
    expect(tab.locator("#games button")).to_have_text([re.compile("Against level 8")])


def test_every_level_searches_as_it_does_on_the_pico(new_visitor):
    tab = visit(new_visitor())
    for rules in GAMES:
        script = signature.SCRIPT.format(searches=signature.searches(rules.name))
        on_the_pico = (ROOT / f"tests/bots/signatures/{rules.name}.txt").read_text()
        assert run_python(tab, script) == on_the_pico.splitlines()[1:]


def test_the_lesson_by_touch_with_its_hints(new_visitor):
    tab = visit(new_visitor(**PHONE))
    hurry(tab)
    names = tab.locator(".square span")
    key(tab, MENU).tap()
    expect(names.nth(6)).to_have_text("Lesson")
    key(tab, LESSON_KEY).tap()
    expect_words(tab, "opponent", "Lesson, step 1")
    expect(names).to_have_text(list("123456789"))

    hinted, steps = tab.locator('[aria-label*="playable"][style*="#ffffff"]'), set()
    for _ in range(500):
        if not (step := tab.text_content("#opponent")).startswith("Lesson"):
            break
        steps.add(step)
        white = hinted.evaluate_all("keys => keys.map((key) => key.dataset.key)")
        key(tab, white[0] if white else HINT).tap()
        tab.wait_for_timeout(100)
    assert len(steps) == int(min(steps).split()[-1])
    assert "Auto" in step


def test_looking_back_and_reviewing_on_a_phone(new_visitor):
    nearly_over = Link(position(EXAMPLE, len(EXAMPLE.moves) - 1), two_players=True)
    tab = visit(new_visitor(**PHONE), nearly_over.fragment)
    hurry(tab)
    marks, whole = tab.locator("[data-mark]"), " ".join(Record(EXAMPLE).tokens())
    expect(marks).to_have_count(len(EXAMPLE.moves) - 1)
    tab.locator("#moves button").nth(2).tap()
    expect(marks).to_have_count(3)
    button(tab, "The move before").tap()
    expect(marks).to_have_count(2)
    button(tab, "The latest move").tap()
    key(tab, EXAMPLE.moves[-1]).tap()
    expect_moves(tab, whole)

    tab.evaluate("location.hash = 'moves=55&game=ultimate'")
    expect_moves(tab, "55")
    button(tab, "Past games").tap()
    tab.locator("#games button").tap()
    expect(tab.locator("#moves small")).to_have_text([re.compile(r"\d+%")] * len(EXAMPLE.moves))
    tab.locator('#moves [data-flaw="??"]').first.tap()
    expect_words(tab, "headline", "a blunder")
    tab.locator("#line button").nth(1).tap()
    expect_words(tab, "headline", "What could follow: 1 of")
    button(tab, "The move before").tap()
    expect_words(tab, "headline", "as played")
    assert_it_fits(tab)
    button(tab, "My game").tap()
    expect_moves(tab, "55")


def test_the_keyboard_sound_a_screen_reader_and_reduced_motion(new_visitor):
    visitor = new_visitor(reduced_motion="reduce")
    visitor.add_init_script("AudioParam.prototype.setValueAtTime = (hz) => (self.pitch = hz)")
    tab = visit(visitor, TWO_PLAYERS)
    expect(key(tab, 40)).to_have_attribute("data-mark", "X")
    expect(key(tab, 30)).to_have_accessible_name("Top left cell of the centre board: O")
    key(tab, 0).focus()
    tab.keyboard.press("ArrowRight")
    expect(key(tab, 1)).to_be_focused()
    expect(tab.locator(".square[data-side] span")).to_have_text(["2"])
    tab.keyboard.press("Space")
    tab.keyboard.press("9")
    expect_moves(tab, "55 51 12 29")
    assert tab.wait_for_function("() => self.pitch").json_value() > 200
    expect(tab.locator("#caption [aria-live]")).to_contain_text("Play in the bottom right board")
    tab.keyboard.press("Escape")
    tab.keyboard.press("ArrowLeft")
    expect_words(tab, "headline", "After X's move 2")
    tab.keyboard.press("End")
    tab.keyboard.press("h")
    expect(tab.locator('[aria-label$="the hint"] i')).to_have_css("outline-style", "dotted")


def test_two_people_pass_links(new_visitor):
    ann = visit(new_visitor(permissions=["clipboard-read", "clipboard-write"]), TWO_PLAYERS)
    expect_moves(ann, "55 51")
    press(ann, 0)
    expect_moves(ann, "55 51 11")
    button(ann, "Share").click()
    expect_words(ann, "copied", "on the clipboard")

    bob = new_visitor(**PHONE).new_page()
    bob.goto(ann.evaluate("navigator.clipboard.readText()"))
    expect_moves(bob, "55 51 11")
    press(bob, 1)
    expect_moves(bob, "55 51 11 12")
    button(bob, "Share").click()
    for answer, moves in ("Cancel", "55 51 11"), ("Replace", "55 51 11 12"):
        ann.goto(bob.input_value("#link"))
        expect_words(ann, "notice", "is under way")
        assert_it_fits(ann)
        ann.get_by_role("button", name=answer).click()
        expect(ann.locator("#answers")).to_be_hidden()
        expect_moves(ann, moves)
    assert "#" not in ann.url


def test_bad_links_and_pastes_stay_text_and_lose_nothing(new_visitor):
    tab = visit(new_visitor(), TWO_PLAYERS)
    expect_moves(tab, "55 51")
    tab.goto("./#moves=55+<u>no</u>&game=ultimate")
    expect_words(tab, "notice", 'damaged at move 2, "<u>no</u>"')
    tab.keyboard.press("Enter")

    def paste(text):
        expect(tab.locator("#answers")).to_be_hidden()
        button(tab, "Share").click()
        tab.fill("#pasted", text)
        button(tab, "Open").click()

    paste('[Game "<u>go</u>"]\n1. 55')
    expect_words(tab, "notice", "<u>go</u>")
    expect(tab.locator("u")).to_have_count(0)
    tab.keyboard.press("Enter")
    expect_moves(tab, "55 51")
    paste("(;GM[4]SZ[9]CA[windows-1252]PB[Zoë];B[ee];W[ed])")
    expect_words(tab, "title", "Gomoku")
    expect(tab.locator(".column")).to_have_text(list("abcdefghi"))


def test_two_tabs_and_a_killed_one_lose_no_move(new_visitor):
    visitor = new_visitor()
    first = visit(visitor, TWO_PLAYERS)
    expect_moves(first, "55 51")
    second = visit(visitor)
    press(first, 0)
    expect_moves(first, "55 51 11")
    key(second, 2).dispatch_event("click")  # at a position that has gone
    expect_moves(second, "55 51 11")
    press(second, 1)
    expect_moves(second, "55 51 11 12")
    second.close()
    first.close()
    expect_moves(visit(visitor), "55 51 11 12")


def test_it_plays_on_if_the_browser_stores_nothing(new_visitor, host):
    path = next(it for it in host.files if it.endswith("store.js"))
    host.files[path] += b"indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
    tab = visit(new_visitor())
    expect_words(tab, "warning", "storing nothing")
    press(tab, 40)
    expect(tab.locator("[data-mark]")).to_have_count(2)


def test_it_works_offline_and_takes_up_a_new_version(new_visitor, host, page_files):
    def wait_until_kept(tab, files):
        version = json.loads(re.search(rb"{.*}", files[site.SERVICE_WORKER])[0])["version"]
        for _ in range(300):
            if [name.split()[-1] for name in tab.evaluate("caches.keys()")] == [version]:
                return tab.evaluate("navigator.serviceWorker.ready.then(() => {})")
            tab.wait_for_timeout(100)
        raise AssertionError(f"version {version} was never kept alone")

    visitor = new_visitor()
    tab = visit(visitor, TWO_PLAYERS)
    expect_moves(tab, "55 51")
    wait_until_kept(tab, page_files)

    def renewed(content):
        return content.replace(b"app-", b"app-2").replace(b'"version": "', b'"version": "2')

    newer = {path.replace("app-", "app-2"): content for path, content in page_files.items()}
    newer |= {path: renewed(page_files[path]) for path in (site.INDEX, site.SERVICE_WORKER)}
    folder = host.url.split("/", 3)[3]
    host.files = {folder + path: content for path, content in newer.items()}
    tab.reload()
    ready(tab)
    assert "/app-2" in tab.workers[0].url
    wait_until_kept(tab, newer)

    host.shutdown()
    host.server_close()
    visitor.set_offline(True)
    tab.close()
    tab = visit(visitor)
    press(tab, 0)
    expect_moves(tab, "55 51 11")


@pytest.mark.parametrize("lost", [".wasm", "ninefold.zip"])
def test_the_board_shows_first_and_a_failed_download_is_named(new_visitor, host, lost):
    host.files = {path: content for path, content in host.files.items() if not path.endswith(lost)}
    tab = new_visitor().new_page()
    tab.goto("./")
    expect(tab.locator("button[data-key]:disabled")).to_have_count(84)
    expect_words(tab, "caption", f"{lost} could not be downloaded")
