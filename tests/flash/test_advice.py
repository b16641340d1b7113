"""Advice from the code that several commands share can be followed from any of them."""

import argparse
import ast
import importlib
import re
from pathlib import Path

import pytest

from ninefold_tools import pico

# Only `ninefold flash` can meet these.
FLASH_ONLY = ["Leave out --image: ", " with --erase"]


def texts():
    for path in Path(pico.__file__).parent.glob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value


def test_every_command_that_is_advised_exists_with_its_options():
    advised = {found for text in texts() for found in re.findall(r"`ninefold (\w[^`]*)`", text)}
    assert "flash --image FILE" in advised
    for name, *arguments in map(str.split, advised):
        parser = argparse.ArgumentParser()
        importlib.import_module(f"ninefold_tools.commands.{name}").add_arguments(parser)
        parser.parse_args(arguments)


def test_an_option_that_only_flash_has_is_named_with_that_command():
    for text in texts():
        if not any(words in text for words in FLASH_ONLY):
            assert not re.search("--(image|erase|yes)", re.sub("`[^`]*`", "", text)), text


@pytest.mark.parametrize("command", ["flash", "log", "bench", "games"])
def test_a_wrong_port_leads_to_the_search(refusal, tmp_path, command):
    assert "Give --port auto" in refusal(command, "--port", tmp_path / "ttyACM0")
    assert "no Pico was found" in refusal(command, "--port", "auto")
