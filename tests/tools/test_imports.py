"""Which way the imports point."""

import ast
import graphlib
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def imports_in(node):
    """All but those for the type checker."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ImportFrom):
            yield child
        elif not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from imports_in(child)


@pytest.fixture(scope="module")
def arrows():
    """For each of our modules, those that it imports."""
    paths = {
        ".".join(path.relative_to(ROOT / top).with_suffix("").parts): path
        for top in ("firmware", "host_sim", "tools")
        for path in (ROOT / top).glob("ninefold*/**/*.py")
    }
    found = {name.removesuffix(".__init__"): set() for name in paths}
    for name, path in paths.items():
        for node in imports_in(ast.parse(path.read_bytes())):
            base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
            named = {f"{base}.{alias.name}" for alias in node.names}
            ours = {each if each in found else base for each in named} & found.keys()
            found[name.removesuffix(".__init__")] |= ours
    return found


def test_no_modules_import_each_other(arrows):
    assert "ninefold.app.loop" in arrows["ninefold.app.supervisor"]
    graphlib.TopologicalSorter(arrows).prepare()


@pytest.mark.parametrize(
    ("package", "above_it"),
    [
        ("ninefold.", ("ninefold_sim", "ninefold_tools")),
        ("ninefold.session", ("ninefold.ui", "ninefold.drivers", "ninefold.app")),
        ("ninefold.ui.show", ("ninefold.ui.screens", "ninefold.ui.stage")),
        ("ninefold.ui", ("ninefold.drivers", "ninefold.app", "ninefold.link")),
        ("ninefold.app", ("ninefold.link",)),
        ("ninefold_sim.text", ("ninefold_sim.console", "ninefold_sim.presenter")),
        ("ninefold_sim.presenter", ("ninefold_sim.window",)),
    ],
)
def test_no_layer_imports_one_above_it(arrows, package, above_it):
    imported = set().union(*(arrows[name] for name in arrows if name.startswith(package)))
    assert imported
    assert [name for name in imported if name.startswith(above_it)] == []
