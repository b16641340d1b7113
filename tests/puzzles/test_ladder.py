import pytest

from ninefold.config import SAVE_FILE
from ninefold.session.ladder import TOP_RUNG, Progress
from ninefold.session.save import decode, encode
from ninefold.session.save_format import NAME, PROGRESS, SETTINGS, field, raw_field, seal
from support.exercises import PUZZLES_KEY, start


def released_save(name, progress):
    """Of version 2, as the release wrote it: 16 for each puzzle solved, plus the rung."""
    game = raw_field(NAME, name.encode())
    return seal([field(SETTINGS, 0, 0, 2, 0), game, field(PROGRESS, progress)])


@pytest.mark.parametrize(
    ("slips", "solved", "skipped"), [(0, 4, 3), (1, 3, 3), (2, 3, 3), (3, 2, 2), (50, 2, 2)]
)
def test_only_a_clean_solution_leads_up_and_three_slips_lead_down(slips, solved, skipped):
    solver, skipper = Progress(3), Progress(3)
    solver.solve(slips)
    skipper.skip(slips)
    assert (solver.numbers, skipper.numbers) == ((solved, 1, 0), (skipped, 0, 1))


def test_the_ladder_has_ends_and_the_counts_can_always_be_saved():
    session = decode(released_save("gomoku", 0), lambda: 0)
    progress = session.table.progress = Progress(255, 65_535, 255)
    progress.solve(0)
    progress.skip(0)
    assert decode(encode(session), lambda: 0).table.progress.numbers == (TOP_RUNG, 0, 0)
    foot = Progress()
    foot.skip(3)
    assert foot.rung == 0


def test_every_released_rung_has_its_own_on_the_new_ladder_and_keeps_its_count():
    def migrated(number):
        session = decode(released_save("ultimate", number), lambda: 0)
        return decode(encode(session), lambda: 0).table.progress.numbers

    assert [migrated(16 * 4095 + rung) for rung in range(15)] == [
        (rung, 4095, 0) for rung in range(12, 27)
    ]
    assert migrated(0) == (0, 0, 0)


@pytest.mark.parametrize("name", ["ultimate", "gomoku"])
@pytest.mark.parametrize(("rung", "length"), [(0, 2), (5, 3), (6, 4), (14, 6)])
def test_an_upgraded_board_asks_for_a_win_of_the_same_length(
    make_board, tmp_path, name, rung, length
):
    (tmp_path / SAVE_FILE).write_bytes(released_save(name, 16 * 20 + rung))
    board = make_board(tmp_path)
    start(board, PUZZLES_KEY, name)
    assert (board.status.facts["theme"], board.status.facts["left"]) == ("win", length)
