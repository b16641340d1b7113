"""Using the page in a browser as a person does."""

from playwright.sync_api import expect

from ninefold_tools.web.browser import READY, run_python

PATIENCE_MS = 60_000  # for a machine that is busy with other tests
expect.set_options(timeout=PATIENCE_MS)

_HURRY = """
from ninefold_sim.page.page import Page

def step(page, ms, inputs, step=Page.step):
    for batch in (inputs, *["[]"] * 5):
        step(page, ms, batch)

Page.step = step
"""


def visit(visitor, address=""):
    tab = visitor.new_page()
    tab.goto(f"./{address}")
    return ready(tab)


def ready(tab):
    tab.wait_for_selector(READY, timeout=PATIENCE_MS)
    return tab


def hurry(tab):
    """From now on the board's clock runs six times as fast."""
    run_python(tab, _HURRY)


def key(tab, number):
    return tab.locator(f'[data-key="{number}"]')


def press(tab, *numbers):
    for number in numbers:
        key(tab, number).click()


def button(tab, name):
    return tab.get_by_role("button", name=name, exact=True)


def expect_moves(tab, tokens):
    expect(tab.locator("#moves span")).to_have_text(tokens.split())


def expect_words(tab, part, words):
    expect(tab.locator(f"#{part}")).to_contain_text(words)
