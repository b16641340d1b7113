"""The README's animation: a few moves of Ultimate between two players, in real time."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from ninefold.config import KEY_COUNT
from ninefold.games import Ultimate

from ..window.caps import TRAVEL_STEPS
from .photos import Camera
from .scenes import MIDDLE_GAME, set_up

HEIGHT = 440  # pixels
FRAME_MS = 80
FIRST, LAST = 22, 30  # of the middle game's moves
_HELD, _MOVE, _REST = 2, 20, 12  # frames: a key is down, a move takes, and the end stays


def film() -> Iterator[Image.Image]:
    camera = Camera(HEIGHT)
    with set_up(Ultimate, MIDDLE_GAME[:FIRST]) as board:

        def frames(count: int) -> Iterator[Image.Image]:
            for _ in range(count):
                board.advance(FRAME_MS)
                travel = [TRAVEL_STEPS * (key in board.held) for key in range(KEY_COUNT)]
                yield camera.shoot(board.lights, travel)

        yield from frames(_REST)
        for move in MIDDLE_GAME[FIRST:LAST]:
            board.hold(move)
            yield from frames(_HELD)
            board.release(move)
            yield from frames(_MOVE - _HELD)
        yield from frames(_REST)


def write_animation(path: Path) -> None:
    """With one palette and no dither, a frame need hold only the pixels that changed."""
    frames = list(film())
    samples = frames[::7]
    strip = Image.new("RGB", (frames[0].width, HEIGHT * len(samples)))
    for place, frame in enumerate(samples):
        strip.paste(frame, (0, place * HEIGHT))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)
