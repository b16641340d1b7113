"""The last 50 finished games."""

from ninefold.config import GAMES_FILE, UNDO
from ninefold.session import kept
from support.simulated import (
    CLASSIC_DRAW,
    CLASSIC_O_WINS,
    CLASSIC_X_WINS,
    choose,
    play,
    play_on,
    start_afresh,
)


def tables(board):
    path = board.folder / GAMES_FILE
    return [kept.table_in(each) for each in kept.split(path.read_bytes())] if path.exists() else []


def games(board):
    return [tuple(table.game.moves) for table in tables(board)]


def play_games(board, count):
    """Each is told from the others by its seed, which this returns."""
    seeds = []
    for _ in range(count):
        seeds.append(board.status.table.seed)
        play(board, *CLASSIC_X_WINS)
        start_afresh(board)
    return seeds


def test_a_finished_game_is_kept_with_its_players_and_one_given_up_is_not(board):
    choose(board, "classic", 8, "computer")
    play_on(board)
    moves = board.status.game.moves
    choose(board, "classic", 2)
    start_afresh(board)
    board.settle()
    play(board, board.status.game.legal_moves()[0])
    start_afresh(board)
    (table,) = tables(board)
    assert (table.game.moves, table.rival, table.person, table.result) == (moves, 8, "O", "X")


def test_an_ending_that_is_undone_gives_way_to_the_next(board):
    choose(board, "classic")
    play(board, *CLASSIC_DRAW)
    start_afresh(board)
    play(board, *CLASSIC_X_WINS)
    board.tap(UNDO)
    play(board, *CLASSIC_O_WINS[-2:])
    board.power_cycle()
    board.settle()
    assert games(board) == [CLASSIC_DRAW, CLASSIC_O_WINS]


def test_only_the_last_50_stay(board):
    choose(board, "classic")
    seeds = play_games(board, 52)
    assert [table.seed for table in tables(board)] == seeds[2:]


def test_a_full_flash_drops_the_oldest(board):
    choose(board, "classic")
    board.chip.flash.fill(free_sectors=0)
    seeds = play_games(board, 14)
    left = [table.seed for table in tables(board)]
    assert 5 <= len(left) < 14
    assert left == seeds[-len(left) :]
    assert board.status.save_failed is None


def test_a_power_cut_at_any_moment_of_an_ending_loses_no_game_and_doubles_none(board):
    choose(board, "classic")
    count, finished = len(play_games(board, 12)), set()
    for ms in range(70, 400, 15):
        play(board, *CLASSIC_X_WINS[:-1])
        board.hold(6)
        board.advance(50)
        board.release(6)
        board.power_cycle(after_ms=ms - 50)
        board.settle()
        finished.add(bool(board.status.game.result))
        count += bool(board.status.game.result)
        assert games(board) == [CLASSIC_X_WINS] * count
        start_afresh(board)
    assert finished == {False, True}


def test_a_file_cut_short_costs_only_its_last_game(board):
    choose(board, "classic")
    seeds = play_games(board, 3)
    path = board.folder / GAMES_FILE
    path.write_bytes(path.read_bytes()[:-3])
    seeds[2:] = play_games(board, 1)
    assert [table.seed for table in tables(board)] == seeds
