"""Writes the keys into index.html, so that the board shows before any script has run."""

from itertools import product
from string import Template

from ninefold.config import MENU
from ninefold.games.game import BOARD_OF

from ..presenter.labels import of_picture


def index_html(template: str, **values: str) -> str:
    """The grid has a track for each line of keys, and one for each bar between big squares."""
    spoken = of_picture().spoken
    squares = [
        f'<div class="square" style="grid-area: {row} / {column} / span 3 / span 3" '
        'aria-hidden="true"><i></i><span></span></div>'
        for row, column in product(map(_track, (0, 3, 6)), repeat=2)
    ]
    keys = [_key(key, spoken[key], _track(key // 9), _track(key % 9)) for key in range(MENU)]
    keys += [
        _key(key, spoken[key], _track(9), _track(3 + key - MENU), f"<span>{spoken[key]}</span>")
        for key in range(MENU, len(spoken))
    ]
    edges = [f'<b class="column" style="grid-area: 1 / {_track(n)}"></b>' for n in range(9)]
    edges += [f'<b class="row" style="grid-area: {_track(n)} / 1"></b>' for n in range(9)]
    board = "\n".join([*squares, *keys, '<div class="edges" aria-hidden="true">', *edges, "</div>"])
    return Template(template).substitute(values, board=board)


def _track(line: int) -> int:
    return 1 + line + line // 3


def _key(key: int, name: str, row: int, column: int, label: str = "") -> str:
    square = f' data-square="{BOARD_OF[key]}"' if key < MENU else ""
    return (
        f'<button data-key="{key}"{square} style="grid-area: {row} / {column}" aria-label="{name}" '
        f'tabindex="{0 if key == MENU // 2 else -1}" disabled><i></i>{label}</button>'
    )
