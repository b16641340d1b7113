"""The console's `load`: from a file, from moves on the same line, or from a paste."""

import os
import re
from pathlib import Path

from ninefold.games.game import Game

from ..text import Record, holds_a_game, read, read_file
from ..text.files import MOST_BYTES
from .terminal import Terminal


def fetch(source: str, on_board: Game, terminal: Terminal) -> Record:
    """The game that `source` names or holds. Raises BadInput if there is none."""
    if not source:
        return read(_pasted(terminal), on_board)
    # A terminal quotes or escapes the name of a file that is dropped on it.
    path = os.path.expanduser(source.strip("'\"").replace("\\ ", " "))
    looks_like_file = re.search(r"\.[a-z]{3}\w?$|^[~.]*[/\\]", path, re.IGNORECASE)
    if os.path.exists(path) or looks_like_file or not holds_a_game(source):
        return read_file(Path(path), on_board)
    return read(source, on_board)


def _pasted(terminal: Terminal) -> str:
    """Lines up to two empty ones, since a record has single ones in it."""
    terminal.say("Paste the game, and end with two empty lines.")
    lines: list[str] = []
    size = 0
    while size <= MOST_BYTES:
        try:
            line = terminal.read_line("")
        except EOFError:
            break
        if not line and lines[-1:] == [""]:
            break
        lines.append(line)
        size += len(line) + 1
    return "\n".join(lines)
