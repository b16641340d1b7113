"""Fixtures live in tests/fixtures, one module for each kind of machine."""

from pathlib import Path

pytest_plugins = [
    f"fixtures.{path.stem}" for path in sorted(Path(__file__).with_name("fixtures").glob("*.py"))
]
SLOW_FOLDERS = ("page", "pico", "kernels", "tools", "flash")


def pytest_collection_modifyitems(items):
    """Slow tests come first, so that no core is left waiting for one at the end."""
    rank = {folder: n for n, folder in enumerate(SLOW_FOLDERS)}
    items.sort(key=lambda item: rank.get(item.path.parent.name, len(rank)))
