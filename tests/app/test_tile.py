"""The twelve-key tile: the same firmware, by one line of config."""

import pytest

from ninefold.config import HINT, MENU, TILE_CHAIN, UNDO
from ninefold.games import Gomoku
from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session.save import encode
from support.simulated import (
    CENTRES,
    CLASSIC_X_WINS,
    OFF,
    SETTING_KEYS,
    SETTINGS_KEY,
    TWO_PLAYERS_KEY,
    choose,
    heard,
    hue,
    in_menu,
    logged,
    opponent_keys,
    play,
    tap_all,
    watch,
)

TILE = {"board": "tile"}


@pytest.fixture
def tile(make_board):
    tile = make_board(changes=TILE)
    yield tile
    assert logged(tile) == ""


def nine(board):
    return "".join(hue(board.lights[key]) for key in CENTRES)


def press(board, *squares):
    for square in squares:
        board.tap(CENTRES[square])
        board.settle()


def test_a_new_tile_plays_classic_against_the_computer(tile):
    assert nine(tile) == "X" * 9
    press(tile, 4)
    assert (tile.status.game.name, len(tile.status.game.moves)) == ("classic", 2)
    assert hue(tile.lights[CENTRES[tile.status.game.moves[1]]]) == "O"
    assert all(tile.lights[key] == OFF for key in range(81) if key not in CENTRES)


def test_each_key_shows_the_strongest_light_of_its_square_on_the_big_board(tile, board):
    choose(board, "classic")
    in_menu(tile, TWO_PLAYERS_KEY)
    for each in (board, tile):
        press(each, 0, 4, 8)
    for keys in CELLS_OF[:8]:  # the last move breathes
        strongest = max((board.lights[key] for key in keys), key=sum)
        assert tile.lights[keys[4]] == pytest.approx(strongest, rel=0.1)  # more keys lit, so dimmer


def test_hint_and_undo_work_and_the_winning_line_stays_until_a_key_starts_the_next_game(tile):
    in_menu(tile, TWO_PLAYERS_KEY)
    press(tile, *CLASSIC_X_WINS[:-1], 8)
    tile.tap(UNDO)
    tile.tap(HINT)
    tile.settle()
    assert nine(tile) == "XXWOOXXXX"
    press(tile, 2)
    for frame in [*watch(tile, 12_000), tile.lights]:
        assert min(sum(frame[key]) for key in CENTRES[:3]) > 2 * sum(frame[CENTRES[3]]) > 0
    tile.tap(HINT)
    press(tile, 8)
    assert (nine(tile), tile.status.table.score) == ("O" * 9, (1, 0, 0))


def test_the_menu_has_only_what_nine_lights_can_show(tile):
    tile.tap(MENU)
    assert nine(tile) == "...XRO..W"
    tap_all(tile, CENTRES[0], CENTRES[6], HINT, *opponent_keys(8), SETTINGS_KEY)
    assert nine(tile) == "X..RGWXX."
    assert (tile.status.game.name, tile.status.table.opponent) == ("classic", 8)
    openers = ""
    for _ in range(3):
        tile.tap(SETTING_KEYS["opener"])
        openers += nine(tile)[0]
    assert openers == "OWX"


def test_it_shows_marks_beside_guides_at_each_strength_as_the_big_board_lights_them(tile, board):
    choose(board, "ultimate")
    tap_all(tile, MENU, SETTINGS_KEY)
    for strength in (1, 2, 0):
        tile.advance(400)
        tile.tap(SETTING_KEYS["guides"])
        board.status.session.guides = strength
        play(board, 0)
        assert nine(tile) == "XXXOOOXXO"
        assert (tile.lights[13], tile.lights[40]) == ((128, 40, 0), board.lights[1])
        board.tap(UNDO)
    tile.tap(CENTRES[0])
    assert tile.status.facts["page"] == "settings"


def test_saves_survive_a_move_to_the_tile_and_back(make_board, tmp_path):
    with make_board(tmp_path) as board:
        play(board, 40)
        before = board.status.session
    with make_board(tmp_path, TILE) as tile:
        press(tile, 4)
        before.tables[1], before.current = tile.status.table, 1
    assert encode(make_board(tmp_path).status.session) == encode(before)


def test_it_takes_no_other_game_from_a_computer(tile):
    tile.load(Gomoku())
    assert tile.status.game.name == "classic"


def test_its_self_test_walks_twelve_lights_and_has_a_tune_for_twelve_keys(tile):
    tile.power_cycle(held=[HINT])
    tile.release(HINT)
    heads = [max(range(84), key=lambda key: max(frame[key])) for frame in watch(tile, 3300)]
    assert list(dict.fromkeys([TILE_CHAIN[0], *heads])) == list(TILE_CHAIN)
    tile.advance(7000)
    for key in TILE_CHAIN:
        heard(tile)
        tile.tap(key)
    tile.advance(2000)
    assert (nine(tile), len(heard(tile))) == ("G" * 9, 6)
