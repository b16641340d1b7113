"""Gomoku's lesson: the five, the four, and the open three from both sides."""

from ..question import ANY, Question
from .themes import BLOCK, FIVE, FORK, OPEN_FOUR, OPEN_THREE

STEPS = (
    Question(
        FIVE,
        (38, 37, 39, 21, 40, 58, 41, 23),
        cue=(38, 39, 40, 41),
        right=[(42,)],
        wrong=[(ANY, 42)],
    ),
    Question(
        BLOCK,
        (20, 10, 30, 23, 40, 56, 50),
        cue=(20, 30, 40, 50),
        right=[(60,)],
        wrong=[(ANY, 60)],
    ),
    Question(
        OPEN_FOUR,
        (39, 21, 40, 59, 41, 24),
        cue=(39, 40, 41),
        right=[(38, 37, 42), (42, 43, 38)],
        wrong=[(43, 42), (ANY, 38), (38, 37, ANY, 42), (42, 43, ANY, 38)],
        turns=2,
    ),
    Question(
        OPEN_THREE,
        (31, 29, 40, 51, 49),
        cue=(31, 40, 49),
        right=[(22,), (58,)],
        wrong=[(13, 58, 67, 22), (ANY, 22, 13, 58)],
    ),
    Question(
        FORK,
        (31, 23, 32, 40, 39, 68, 48, 11),
        cue=(31, 32, 39, 48),
        right=[(30, 33, 57, 66, 21)],
        wrong=[(ANY, 30)],
    ),
)
