"""Chromium under Playwright, for the page's tests and its benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

READY = "[data-key]:enabled"  # a selector that matches once the firmware runs

# Runs a script in the page's own Python, and gives what it printed.
_RUN = """async (script) => {
  const { python } = await import(location.href);
  const lines = [];
  python.setStdout({ batched: (line) => lines.push(line) });
  python.runPython(script, { globals: python.toPy({}) });
  return lines;
}"""


def missing() -> str:
    """What to install first, or nothing."""
    if not find_spec("playwright"):
        return "Playwright is not installed. Run `pip install playwright`."
    if not shutil.which("chromium"):
        return "There is no `chromium` on PATH. On Debian, run `apt-get install chromium`."
    return ""


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        yield browser


def run_python(tab: "Page", script: str) -> list[str]:
    """In the worker of a page that is `READY`. Returns the lines that it printed."""
    return list(tab.workers[0].evaluate(_RUN, script))
