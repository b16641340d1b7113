from collections import deque

import numpy as np
import pygame
import pytest

from ninefold.config import MENU
from ninefold.ui.show import tunes
from ninefold_sim.window import speaker


class Tape:
    """A mixer channel that keeps what it is given."""

    def __init__(self):
        self.samples = np.zeros(0)

    def get_busy(self):
        return False

    def get_queue(self):
        return None

    def queue(self, sound):
        self.samples = np.concatenate((self.samples, np.frombuffer(sound.get_raw(), np.int16)))

    def pitch(self, start_ms, end_ms):
        part = self.samples[start_ms * speaker.RATE // 1000 : end_ms * speaker.RATE // 1000]
        return np.abs(np.fft.rfft(part, speaker.RATE)).argmax()


@pytest.fixture
def tape(monkeypatch):
    tape = Tape()
    monkeypatch.setattr(pygame.mixer, "Channel", lambda _: tape)
    yield tape
    pygame.mixer.quit()


def test_a_refused_press_is_heard_at_the_firmwares_pitch(tape, desk):
    desk.type("u")
    desk.wait(500)
    assert tape.pitch(5, 80) == pytest.approx(tunes.REFUSAL[0], rel=0.03)
    assert not desk.window.speaker.busy


def test_a_muted_board_is_silent(tape, desk):
    desk.click(MENU, 70, 40, MENU)
    heard = len(tape.samples)
    desk.click(40)
    desk.settle()
    assert len(tape.samples) == heard > 0


@pytest.mark.parametrize("frame_ms", [7, 16, 100])
def test_notes_keep_their_pitch_and_length_at_any_frame_rate_and_do_not_click(tape, frame_ms):
    player = speaker.Speaker()
    due = [(203, 440), (303, 880), (353, 0)]
    for now in range(frame_ms, 1000, frame_ms):
        player.follow(deque(change for change in due if now - frame_ms < change[0] <= now), now)
    assert tape.pitch(0, 98) == pytest.approx(440, abs=5)
    assert tape.pitch(102, 148) == pytest.approx(880, abs=5)
    last_loud = np.flatnonzero(np.abs(tape.samples) > speaker.VOLUME / 2)[-1]
    assert 1000 * last_loud / speaker.RATE == pytest.approx(150, abs=3)
    assert np.abs(np.diff(tape.samples, prepend=0, append=0)).max() < speaker.VOLUME / 4


def test_with_no_sound_device_play_goes_on_and_nothing_is_printed(monkeypatch, capfd, request):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    desk = request.getfixturevalue("desk")
    desk.click(40)
    desk.settle()
    desk.wait()
    assert pygame.mixer.get_init() is None
    assert len(desk.game.moves) == 2
    assert not desk.window.speaker.busy
    assert capfd.readouterr().err == ""
