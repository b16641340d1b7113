"""Trains Gomoku's weights: play with those so far, fit better ones, and play again."""

from functools import partial

from ..fitting import REMEMBERED, Floats, PlayAll, join, seeds_by_round, tasks
from . import move_ordering, network
from .self_play import play


def games_by_round(rounds: int, games: int) -> list[int]:
    """They double up to `games`, since early tables are not worth many."""
    return [max(games >> halvings, 1) for halvings in reversed(range(rounds))]


def train(rounds: int, games: int, seed: int, play_all: PlayAll) -> bytes:
    net, ordering, history = network.untrained(), move_ordering.UNTRAINED, []
    for seeds in seeds_by_round(games_by_round(rounds, games), seed):
        history.append(join(play_all(partial(play, to_bytes(net, ordering)), tasks(seeds))))
        recent = join(history[-REMEMBERED:])
        net = network.fit(recent)
        ordering = move_ordering.fit(recent, net)
    return to_bytes(net, ordering)


def to_bytes(net: network.Network, ordering: Floats) -> bytes:
    """As the kernel's `Tables` holds them."""
    return network.to_bytes(net) + move_ordering.to_bytes(ordering)
