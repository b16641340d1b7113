"""Tables whose entries are sums of shared terms.

Self-play seldom shows most classes and kinds. So each entry is the sum of terms that it shares with
others, such as one for its rank, and of a small term of its own.
"""

import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

import numpy as np

from ninefold.games.gomoku.kernels.patterns import MAKES_DOUBLE_FOUR

from ..fitting import Floats, Ints, adam, gather
from .features import Class

Recipe = Iterable[tuple[Hashable, float]]  # an entry's terms by name, and how much of each
OWN_SHARE = 0.3
BATCH = 512
WEIGHT_DECAY = 0.02


def class_recipe(shapes: Class) -> Recipe:
    if shapes.fives:
        for stones in shapes.fives:
            yield ("five with", stones), 0.5
        yield ("rank", shapes.rank), 1
        yield ("class", shapes), OWN_SHARE


def kind_recipe(kind: int) -> Recipe:
    prospects = [prospect for prospect in _PROSPECTS[kind] if prospect]
    for count in (1, 2):
        for group in itertools.combinations(prospects, count):
            yield ("prospects", group), 1
    if kind:
        yield ("kind", kind), OWN_SHARE


_SORTED = sorted(itertools.combinations_with_replacement(range(5), 4), key=lambda four: four[::-1])
_PROSPECTS: list[tuple[int, ...]] = [*_SORTED[:MAKES_DOUBLE_FOUR], (5,), (6,)]  # by kind


class Terms:
    """The terms behind some `tables`, laid end to end. No two tables share a term."""

    def __init__(self, *tables: Sequence[Recipe]) -> None:
        numbers: dict[Hashable, int] = {}
        recipes = [(table, recipe) for table, entries in enumerate(tables) for recipe in entries]
        links = [
            (entry, numbers.setdefault((table, name), len(numbers)), amount)
            for entry, (table, recipe) in enumerate(recipes)
            for name, amount in recipe
        ]
        self._entries, self._terms, self._amounts = map(np.array, zip(*links, strict=True))
        self.size = len(recipes)
        self.names: list[Any] = list(numbers)

    def entries(self, terms: Floats) -> Floats:
        return gather(self._entries, terms[self._terms] * self._amounts, self.size)

    def fit(
        self, start: Floats, gradient: Callable[[Floats, Ints], Floats], batches: Sequence[Ints],
        rate: float,
    ) -> Floats:  # fmt: skip
        """The entries, fitted from the terms `start`. `gradient` takes the entries and a batch."""

        def by_term(terms: Floats, batch: Ints) -> Floats:
            by_entry = gradient(self.entries(terms), batch)
            slope = gather(self._terms, by_entry[self._entries] * self._amounts, len(terms))
            return slope + WEIGHT_DECAY * terms

        return self.entries(adam(start, by_term, batches, rate, 0.3))
