"""Both ends of the link, joined by a wire in memory, with the simulated board as the Pico."""

import random
import struct

import pytest

from ninefold.config import MENU, Config
from ninefold.games import GAMES, Classic, Ultimate
from ninefold.link.link import Link
from ninefold.link.messages import KEYS, TONE, TONE_LAYOUT, seal, unseal
from ninefold.ui.screens.review import Reviewing
from ninefold_sim import linked
from ninefold_sim.presenter import Presenter
from ninefold_sim.presenter.captions import caption_for
from ninefold_sim.text import Record
from ninefold_tools.benchmarks.on_board import SCREENS, enter


class Cable:
    """A serial port to the window, and `wire` to the Pico."""

    def __init__(self):
        self.down, self.up = bytearray(), bytearray()
        self.pulled = self.blocked = False
        self.wire = Wire(self)

    def read(self, size):
        if self.pulled:
            raise OSError("device disconnected")
        data, self.up = bytes(self.up), bytearray()
        return data

    def write(self, data):
        self.down += data


class Wire:
    unsent = b""

    def __init__(self, cable):
        self._cable = cable

    def read(self):
        line, newline, rest = self._cable.down.lstrip(b"\n").partition(b"\n")
        if newline:
            self._cable.down = rest
            return bytes(line)

    def write(self, lines):
        self._cable.up += lines

    def flush(self):
        return not self._cable.blocked


class Bench:
    """Adds the link to a running board's devices."""

    def __init__(self, board):
        self.board, self.cable = board, Cable()
        self.window = linked.LinkedBoard(self.cable, board.config)
        link = Link(self.cable.wire, lambda: board.chip.timeline.us // 1000)
        devices = board._app._devices
        devices.keypad._sources.append(link)
        devices.lights._sinks.append(link)
        devices.watchers.append(link.watch)
        self.wait(300)

    def wait(self, ms):
        for _ in range(ms // 20):
            self.board.advance(20, think_for=0)
            self.window.advance(20)

    def click(self, *keys):
        """All in no time, as they may arrive after a stall."""
        for key in keys:
            self.window.hold(key)
            self.window.release(key)


@pytest.fixture
def bench(board):
    board.status.table.set_opponent(0)
    return Bench(board)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: screen.name)
def test_every_screen_has_the_same_lights_and_captions_over_the_link(bench, screen, rules):
    enter(bench.board, screen, rules)
    bench.wait(300)
    for _ in range(40):  # a screen at work may be a report ahead
        if bench.window.status.facts == bench.board.status.facts:
            break
        bench.wait(20)
    assert bench.window.lights == bench.board.lights
    assert bench.window.status.name == bench.board.status.name
    for pointer in (None, 0, 40, MENU):
        assert caption_for(bench.window.status, pointer) == caption_for(bench.board.status, pointer)


def test_clicks_that_arrive_in_a_bunch_are_each_played_even_if_the_window_then_closes(bench):
    bench.click(40, 30, 10, 31)
    bench.window.close()
    bench.board.advance(1000)
    bench.board.power_cycle()
    assert bench.board.status.game.moves == [40, 30, 10, 31]


def test_a_killed_window_holds_no_key_and_hears_no_more_until_it_is_back(bench):
    bench.window.hold(40)
    bench.board.advance(2200)
    bench.cable.up.clear()
    assert bench.board._app._devices.keypad.held() == []
    bench.board.tap(30)
    bench.board.settle()
    assert bench.cable.up == b""
    bench.window.release(40)
    bench.wait(300)
    assert bench.window.status.game.moves == [40, 30]
    assert bench.window.lights == bench.board.lights


def test_a_window_that_falls_behind_gets_only_the_latest_frame(bench):
    bench.cable.blocked = True
    bench.click(40)
    bench.wait(1000)
    assert bench.window.status.game.moves == []
    bench.cable.blocked = False
    bench.board.advance(10)  # a turn of the loop, which may be thinking
    assert [unseal(line)[0] for line in bench.cable.up.split()].count(b"F") == 1
    bench.wait(20)
    assert bench.window.status.game.moves == [40]


def test_no_garbage_and_no_damaged_message_is_a_message():
    dice, good = random.Random(1), seal(KEYS, b"\x28").strip()
    lines = [dice.randbytes(dice.randrange(40)) for _ in range(3000)]
    lines += [good[:at] for at in range(len(good))]
    lines += [good[:at] + b"/" + good[at + 1 :] for at in range(len(good)) if good[at] != ord("/")]
    assert unseal(good) == (KEYS, b"\x28")
    assert {unseal(line) for line in lines} == {(b"", b"")}


def test_a_game_can_be_put_on_the_board(bench):
    game = Ultimate(most_boards=True)
    for move in (40, 30, 10, 31, 3):
        if move in game.legal_moves():
            game.play(move)
    bench.window.load(game)
    bench.wait(300)
    assert (bench.window.status.game.moves, bench.window.status.game.most_boards) == (
        game.moves,
        True,
    )


def test_the_review_can_be_sent_to_a_move(bench):
    bench.window.go_to(3)  # there is no review yet
    bench.wait(40)
    enter(bench.board, Reviewing, Classic)
    bench.board.settle()
    bench.window.go_to(2)
    bench.wait(300)
    assert bench.window.status.facts["at"] == 2
    assert bench.window.status.facts == bench.board.status.facts


def test_any_key_of_a_big_square_is_the_tiles_one_key():
    cable = Cable()
    linked.LinkedBoard(cable, Config({"board": "tile"})).hold(75)
    assert unseal(bytes(cable.down)) == (KEYS, bytes([67]))


def test_a_tune_that_arrives_in_a_bunch_keeps_its_rhythm():
    cable = Cable()
    window = linked.LinkedBoard(cable, Config())
    for note in (9000, 440), (9010, 440), (9060, 880), (9160, 0):
        cable.up += seal(TONE, struct.pack(TONE_LAYOUT, *note))
    window.advance(100)
    assert not window.tones
    window.advance(200)
    assert list(window.tones) == [(130, 440), (190, 880), (290, 0)]


def test_the_window_is_told_what_has_gone_wrong(bench):
    window = bench.window
    assert window.trouble == ""
    window.advance(linked.SILENCE_MS + 1)
    assert window.trouble == linked.SILENT
    bench.wait(40)
    assert window.trouble == ""
    bench.board.chip.flash.writable = False
    bench.click(40)
    bench.wait(600)
    assert window.status.save_failed
    bench.cable.pulled = True
    window.advance(20)
    assert (window.trouble, window.status, any(map(any, window.lights))) == (
        linked.UNPLUGGED,
        None,
        False,
    )


def test_a_game_is_opened_once_the_pico_is_up_and_the_caption_says_when_it_has_gone(bench):
    game = Classic()
    game.play(4)
    bench.window.status = None
    presenter = Presenter(bench.window)
    presenter.offer(Record(game))
    bench.click(MENU)  # so that there is news
    bench.wait(300)
    presenter.advance(20)
    bench.wait(300)
    assert (bench.window.status.game.name, bench.window.status.game.moves) == ("classic", [4])
    bench.cable.pulled = True
    presenter.advance(20)
    caption = presenter.view().caption
    assert (caption.headline, caption.advice) == ("Not connected", linked.UNPLUGGED)
