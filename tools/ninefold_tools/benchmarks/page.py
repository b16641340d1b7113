"""The page in headless Chromium, from a local server: its download, start, thinking and rest."""

import gzip
import statistics
import time
from typing import TYPE_CHECKING

import psutil

from ..errors import UserError
from ..web import browser, site
from ..web.server import serving
from .speed import positions

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

CENTRE = '[data-key="40"]'
PATIENCE_MS = 120_000  # on a machine that is busy
SETTLING_S, RESTING_S = 10, 10

SEARCH = """
import time
from ninefold import games
from ninefold.bots import best_move

for moves in {positions}:
    game = games.{rules}()
    for move in moves:
        game.play(move)
    began = time.perf_counter()
    best_move(game, level=8)
    print(time.perf_counter() - began)
"""


def main(visits: int) -> None:
    if advice := browser.missing():
        raise UserError(advice)
    files = site.build()
    compressed = sum(len(gzip.compress(content)) for content in files.values())
    plain = sum(map(len, files.values()))
    print(f"download: {compressed / 1e6:.2f} MB with gzip, {plain / 1e6:.2f} without", flush=True)
    with serving(files) as server, browser.chromium() as chromium:
        waits, work = zip(*(_first_visit(chromium, server.url) for _ in range(visits)), strict=True)
        print(
            f"playable on a first visit: median {statistics.median(waits):.2f} s, most "
            f"{max(waits):.2f}, for {statistics.median(work):.2f} s of CPU",
            flush=True,
        )
        tab = chromium.new_page()
        tab.goto(server.url)
        tab.click(CENTRE, timeout=PATIENCE_MS)
        print(f"at rest in a game: {_resting_share(tab):.1%} of a core", flush=True)
        for name in ("ultimate", "gomoku"):
            script = SEARCH.format(rules=name.title(), positions=list(positions(name).values()))
            longest = max(map(float, browser.run_python(tab, script)))
            print(f"level 8 in {name.title()}: at most {1000 * longest:.0f} ms", flush=True)
        tab.goto("about:blank")
        print(f"a blank tab, to compare: {_resting_share(tab):.1%} of a core")


def _first_visit(chromium: "Browser", url: str) -> tuple[float, float]:
    """Seconds on the clock and of CPU, with nothing in the browser's cache."""
    with chromium.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        tab = context.new_page()
        tab.wait_for_timeout(1000)  # a new tab has work of its own
        began, used = time.perf_counter(), _cpu_seconds()
        tab.goto(url)
        tab.wait_for_function("selector => document.querySelector(selector)", arg=browser.READY)
        return time.perf_counter() - began, _cpu_seconds() - used


def _resting_share(tab: "Page") -> float:
    tab.wait_for_timeout(1000 * SETTLING_S)
    used = _cpu_seconds()
    tab.wait_for_timeout(1000 * RESTING_S)
    return (_cpu_seconds() - used) / RESTING_S


def _cpu_seconds() -> float:
    """Of all of Chromium's processes, with those that have ended."""
    ours = psutil.Process().children(recursive=True)
    return float(sum(sum(it.cpu_times()[:4]) for it in ours if "chrom" in it.name()))
