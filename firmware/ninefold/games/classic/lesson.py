"""Tic-tac-toe's lesson."""

from ..question import ANY, Question
from .themes import BLOCK, FORK, THREE

STEPS = (
    Question(THREE, (0, 4, 1, 6), cue=(0, 1), right=[(2,)], wrong=[(ANY, 2)]),
    Question(BLOCK, (0, 4, 8, 1), cue=(1, 4), right=[(7,)], wrong=[(ANY, 7)]),
    Question(
        FORK,
        (0, 1, 4, 8),
        cue=(0, 4),
        right=[(3, 6, 5), (6, 3, 2)],
        wrong=[(2, 6), (5, 3), (7, 6)],
    ),
)
