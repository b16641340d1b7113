"""Judges a position with a small trained network.

Each kind of cell and each class of shape is a *feature*, which adds to six *sums* of its player.
`board.assess` keeps the sums up to date, two to a word. Eight *neurons* each weigh the sums of both
players. Their squares are the mover's chances for the first four, and the opponent's for the rest.
"""

from ...compat import const, micropython, ptr32

_LOW = const(0x7FFF)  # a sum has 15 bits, which 36 shapes and 81 cells of a byte each cannot fill
_NEURON = const(13)  # words: twelve weights in 256ths, and a bias
_NEURONS = const(8)
_ZERO_WEIGHT = const(1 << 10)  # nothing stored is negative
_ZERO_BIAS = const(1 << 29)
_MOST = const(1000 << 8)  # a neuron's ceiling, which keeps any judgement far from a forced result


@micropython.viper
def judge(
    index: int,  # at first the position's frame. Viper keeps its first two locals in registers
    neurons: ptr32,
    frames: ptr32,
    own: int,
    other: int,
) -> int:
    """`own` 16ths of the mover's chances less `other` of the opponent's, in 256ths of a logit."""
    a, b = frames[index] & _LOW, frames[index] >> 15
    c, d = frames[index + 1] & _LOW, frames[index + 1] >> 15
    e, f = frames[index + 2] & _LOW, frames[index + 2] >> 15
    g, h = frames[index + 3] & _LOW, frames[index + 3] >> 15
    i, j = frames[index + 4] & _LOW, frames[index + 4] >> 15
    k, m = frames[index + 5] & _LOW, frames[index + 5] >> 15
    zero = (a + b + c + d + e + f + g + h + i + j + k + m) * _ZERO_WEIGHT + _ZERO_BIAS
    value = 0
    index = 0  # from here on, where a neuron's words start
    while index < _NEURONS * _NEURON:
        output = (
            neurons[index] * a + neurons[index + 1] * b + neurons[index + 2] * c
            + neurons[index + 3] * d + neurons[index + 4] * e + neurons[index + 5] * f
            + neurons[index + 6] * g + neurons[index + 7] * h + neurons[index + 8] * i
            + neurons[index + 9] * j + neurons[index + 10] * k + neurons[index + 11] * m
            - zero + neurons[index + 12]
        )  # fmt: skip
        if output > 0:
            output = (output if output < _MOST else _MOST) >> 8
            if index < _NEURONS // 2 * _NEURON:
                value += output * output * own
            else:
                value -= output * output * other
        index += _NEURON
    return value >> 12
