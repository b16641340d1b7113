"""Gomoku's evaluation: a small trained network.

Each kind of cell and each class of shape is a *feature*, which adds to six *sums* of its player.
Eight *neurons* each weigh the sums of both players. Their squares are the mover's chances for the
first four, and the opponent's for the rest.
"""

from ....engine.kernels.subset import Int32, Struct, Structs, UInt8
from .patterns import SHAPES

FEATURES = 231  # the kinds, and then 174 classes of shape
NEURONS = 8
SUM_BITS = 15  # which 36 shapes and 81 cells of a byte each cannot fill
SUM_MASK = (1 << SUM_BITS) - 1
CEILING = 1000  # of a neuron, which keeps any evaluation far from a forced result


class Sums(Struct):
    """Two to a word, so that one addition keeps both."""

    first: int
    second: int
    third: int

    def add(self, new: "Sums") -> None:
        self.first += new.first
        self.second += new.second
        self.third += new.third

    def exchange(self, old: "Sums", new: "Sums") -> None:
        self.first += new.first - old.first
        self.second += new.second - old.second
        self.third += new.third - old.third


class Neuron(Struct):
    bias: int
    weights = Int32(12)  # in 256ths: for each word of sums, the mover's two and the opponent's two

    def output(self, sums: Int32) -> int:
        total = self.bias
        for index in range(12):
            total += self.weights[index] * sums[index]
        return min(max(total >> 8, 0), CEILING)


class Weights(Struct):
    neurons = Structs(Neuron, NEURONS)
    addends = Structs(Sums, FEATURES)
    feature_of = UInt8(SHAPES)


class Network(Struct):
    _inputs = Int32(12)

    def evaluate(self, weights: Weights, own: Sums, other: Sums, hope: int, fear: int) -> int:
        """`hope` 16ths of the mover's chances less `fear` of the other's, in 256ths of a logit."""
        self._unpack(0, own.first, other.first)
        self._unpack(4, own.second, other.second)
        self._unpack(8, own.third, other.third)
        value = 0
        for index in range(NEURONS):
            output = weights.neurons[index].output(self._inputs)
            value += output * output * (hope if index < NEURONS >> 1 else -fear)
        return value >> 12

    def _unpack(self, at: int, own: int, other: int) -> None:
        inputs = self._inputs
        inputs[at], inputs[at + 1] = own & SUM_MASK, own >> SUM_BITS
        inputs[at + 2], inputs[at + 3] = other & SUM_MASK, other >> SUM_BITS
