"""Tic-tac-toe's lesson."""

from ..lesson import Step

STEPS = (
    Step("three", (0, 4, 1, 6), 2),
    Step("block", (0, 4, 8, 1), 7),
)
