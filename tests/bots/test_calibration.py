"""A score of 0.7 must mean 70% of the points: a sample of `ninefold measure calibration`."""

import numpy as np
import pytest

from ninefold.games import Gomoku, Ultimate
from ninefold_tools.benchmarks.calibration import scores_and_points


@pytest.mark.parametrize("most_boards", [False, True])
def test_ultimates_mover_takes_the_points_that_the_score_promises(most_boards):
    scores, points = scores_and_points(lambda: Ultimate(most_boards=most_boards), 100)
    slope = np.sum((scores - 0.5) * (points - 0.5)) / np.sum((scores - 0.5) ** 2)
    assert slope == pytest.approx(1, abs=0.3)


def test_the_points_that_gomokus_mover_takes_rise_as_the_score_does():
    slope = np.polyfit(*scores_and_points(Gomoku, 40), 1)[0]
    assert slope == pytest.approx(1, abs=0.39)
