"""The bot's regions of the arena, and the tables that it keeps there from search to search."""

from ...compat import const, micropython, ptr8, ptr16, ptr32
from ..search import ARENA_BYTES
from . import board, kernel, kinds, shapes
from .kinds import KINDS
from .shapes import SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..search import Arena

# Where each part of the weights starts, after the neurons. weights.py says what they mean.
_FEATURES = const(231)
_FEATURE_OF = const(4 * 8 * 13)
_ADDENDS = const(_FEATURE_OF + 1024)
_URGES = const(_ADDENDS + 6 * _FEATURES)

_SHAPES_A_SLICE = const(256)
_SPOTS = const(162)


class Memory:
    """Views for viper to index. Bytecode must not: on a Pico they are all plain bytes."""

    def __init__(self, arena: "Arena", weights: bytes) -> None:
        (self._room,) = arena.carve(ARENA_BYTES)  # what is not taken yet
        # Tables.
        self.weights = ptr8(weights)
        self.neurons = ptr32(memoryview(weights)[:_FEATURE_OF])
        self.features = ptr8(memoryview(weights)[_FEATURE_OF:])
        self.urges = ptr8(memoryview(weights)[_URGES:])
        self.ranks = ptr8(self.take(SHAPES))
        self.prospects = ptr32(self.take(4 * SHAPES))
        self.addends = ptr32(self.take(3 * 4 * _FEATURES))
        self.kinds = ptr8(self.take(kinds.SIZE))
        self.kind_threats = ptr32(self.take(4 * KINDS))
        self.crossings = ptr32(self.take(4 * 4 * 81))
        self.keys = ptr32(self.take(4 * _SPOTS))
        # The position.
        self.board = ptr16(self.take(board.SIZE))
        self.rungs = self.take(81)  # as bytes, for the bytecode that picks among them
        self.habits = ptr16(self.take(2 * _SPOTS))
        # The search.
        frames, moves, changes, hashes = kernel.SIZE
        self.frames = ptr32(self.take(frames))
        self.moves = ptr32(self.take(moves))
        self.changes = ptr16(self.take(changes))
        self.hashes = ptr32(self.take(hashes))

    def fill(self) -> "Iterator[None]":
        """Work the tables out."""
        for stop in range(SHAPES, 0, -_SHAPES_A_SLICE):
            yield
            shapes.rank_shapes(self.ranks, self.prospects, stop - _SHAPES_A_SLICE, stop)
        yield
        kinds.sort_codes(self.kinds, self.kind_threats)
        yield
        _fold(self.addends, self.weights)
        board.map_crossings(self.crossings)
        _draw_keys(self.keys)

    def take(self, size: int) -> memoryview:
        region, self._room = self._room[:size], self._room[(size + 3) & ~3 :]
        assert len(region) == size, "the arena is full"
        return region


@micropython.viper
def _fold(addends: ptr32, weights: ptr8) -> object:
    """Pair a feature's six bytes into three words, so that one addition keeps two sums."""
    index = _ADDENDS
    for feature in range(_FEATURES):
        for word in range(3):
            addends[word * _FEATURES + feature] = weights[index] | (weights[index + 1] << 15)
            index += 2
    return None


@micropython.viper
def _draw_keys(keys: ptr32) -> object:
    """Thirty random bits for each stone of each side."""
    low = 1234
    high = 5678
    for spot in range(_SPOTS):
        low = low * 171 % 30269
        high = high * 172 % 30307
        keys[spot] = (high << 15) | low
    return None
