"""Gomoku's lesson."""

from ..lesson import Step

STEPS = (
    Step("five", (38, 37, 39, 21, 40, 58, 41, 23), 42),
    Step("block", (20, 10, 30, 23, 40, 56, 50), 60),
)
