"""The presenter with no window, as a browser page has it."""

import json
import subprocess
import sys

from ninefold.config import ASIDE_FILE, ASIDE_GAMES_FILE, GAMES_FILE, SAVE_FILE
from ninefold_sim.presenter import Presenter
from support.simulated import CLASSIC_X_WINS, choose, play

SCRIPT = """
import dataclasses, json, sys, threading
from ninefold_sim.board import Board
from ninefold_sim.presenter import Presenter

threading.Thread.start = None
with Board() as board:
    presenter = Presenter(board)
    for name in "m44m53":  # two players, and a move
        presenter.key_down(name)
        presenter.key_up(name)
    presenter.mouse_down(6)
    presenter.mouse_up()
    while presenter.busy:
        presenter.advance(presenter.frame_ms)
    presenter.paste("55 51 15")
    print(json.dumps([dataclasses.asdict(presenter.view()), list(sys.modules)]))
"""


def test_it_plays_without_pygame_numpy_or_a_thread_and_its_view_is_plain_data():
    view, modules = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT]))
    assert not {"pygame", "numpy", "ninefold_sim.window", "ninefold_hardware"} & set(modules)
    assert view["scoresheet"]["moves"] == ["53", "31"]
    assert (view["caption"]["headline"], view["pointer"]) == ("X to move", 6)
    assert view["notice"]["buttons"] == ["Replace (Enter)", "Cancel (Esc)"]


def test_it_says_once_where_each_file_has_been_set_aside(make_board, tmp_path):
    for name in (SAVE_FILE, GAMES_FILE):
        (tmp_path / name).write_bytes(b"damaged")
    presenter = Presenter(make_board(tmp_path))

    def read_notice():
        presenter.advance(5000)
        notice = presenter.view().notice
        presenter.click_button(0)
        return notice and notice.text

    text = read_notice()
    assert "started afresh" in text and text.endswith(str(tmp_path / ASIDE_FILE.format(1)))
    assert read_notice() is None
    choose(presenter.board, "classic")
    play(presenter.board, *CLASSIC_X_WINS)
    text = read_notice()
    assert "finished games" in text and text.endswith(str(tmp_path / ASIDE_GAMES_FILE.format(1)))
    assert read_notice() is None
