"""Plays what the firmware does to the piezo's pin, a few hundredths of a second behind it."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 44_100  # samples a second
VOLUME = 1_100  # of 32,767: the tunes lie where a piezo is loudest, and so is the ear keenest
FADE = 0.004  # seconds for a note to come or go; a hard edge would click
HEAD_START = RATE * 60 // 1000  # samples in hand before a tune starts, against a late frame


class Speaker:
    """With no sound device it does the same work and stays silent."""

    def __init__(self) -> None:
        self._channel = _open_channel()
        self._ms = 0  # how far the board's time has been turned into sound
        self._hz = 0
        self._pitch = 0  # the last note, which rings on while it fades
        self._phase = 0.0
        self._level = 0.0
        self._waiting: NDArray[np.int16] = np.zeros(0, np.int16)

    @property
    def busy(self) -> bool:
        """Whether `follow` should be called again soon."""
        return self._sounding or len(self._waiting) > 0

    @property
    def _sounding(self) -> bool:
        return self._hz > 0 or self._level > 0.001

    def follow(self, tones: deque[tuple[int, int]], now: int) -> None:
        """Take the changes of pitch, each (ms, Hz), out of `tones`, and play up to `now`."""
        while tones:
            ms, hz = tones.popleft()
            self._sing_until(ms)
            self._hz, self._pitch = hz, hz or self._pitch
        self._sing_until(now)

        channel = self._channel
        playing = channel is not None and channel.get_busy()
        enough = 1 if not self._sounding else HEAD_START // 2 if playing else HEAD_START
        if len(self._waiting) >= enough and not (channel and channel.get_queue()):
            if channel:
                channel.queue(pygame.mixer.Sound(buffer=self._waiting.tobytes()))
            self._waiting = self._waiting[:0]

    def _sing_until(self, ms: int) -> None:
        count, self._ms = int((ms - self._ms) * RATE // 1000), ms
        if count <= 0 or not self._sounding:
            return
        seconds = np.arange(1, count + 1) / RATE
        target = 1.0 if self._hz else 0.0
        level = target + (self._level - target) * np.exp(-seconds / FADE)
        phase = self._phase + 2 * np.pi * self._pitch * seconds
        self._level, self._phase = float(level[-1]), float(phase[-1])
        samples = (VOLUME * level * np.sin(phase)).astype(np.int16)  # a square would be shrill
        # At most a second, in case the device has stopped taking sound.
        self._waiting = np.concatenate((self._waiting, samples))[-RATE:]


def _open_channel() -> "pygame.mixer.Channel | None":
    try:
        with _quietly():
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        return pygame.mixer.Channel(0)
    except (pygame.error, NotImplementedError):  # no device, or a pygame built without sound
        return None


@contextmanager
def _quietly() -> Iterator[None]:
    """Keep ALSA from listing, on standard error, each sound card that is not there."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
