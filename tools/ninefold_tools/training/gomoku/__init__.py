"""Trains Gomoku's weights: play with those so far, fit better ones, and play again."""

from functools import partial

from ..fitting import REMEMBERED, Floats, PlayAll, seeds_by_round
from . import move_ordering, network
from .self_play import join, play, to_samples


def train(rounds: int, games: int, seed: int, play_all: PlayAll) -> bytes:
    """The weights after `rounds` of `games` each."""
    net, ordering, history = network.untrained(), move_ordering.UNTRAINED, []
    for seeds in seeds_by_round([games] * rounds, seed):
        history.append(to_samples(play_all(partial(play, to_bytes(net, ordering)), seeds)))
        recent = join(history[-REMEMBERED:])
        net, ordering = network.fit(recent), move_ordering.fit(recent)
    return to_bytes(net, ordering)


def to_bytes(net: network.Network, ordering: Floats) -> bytes:
    """As the kernel's `Tables` holds them."""
    return network.to_bytes(net) + move_ordering.to_bytes(ordering)
