"""Gomoku on the keys: a cell on each."""

from ..picture import Picture

PICTURE = Picture()
