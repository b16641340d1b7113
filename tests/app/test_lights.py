from itertools import permutations

import pytest

from ninefold.config import HINT, MENU, UNDO, Config
from ninefold.games import Ultimate
from ninefold.games.game import DRAWN
from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session.table import AUTO
from ninefold.ui.show import tunes
from ninefold.ui.show.ink import GREEN, MARK, O_HUE, RED, SHADE_BITS, WHITE, X_HUE
from ninefold.ui.show.palette import Palette
from ninefold.ui.show.pictures import PICTURES
from support.simulated import (
    GOMOKU_CROWDED,
    OFF,
    ULTIMATE_X_TAKES_A_BOARD,
    assert_lights_show_the_position,
    choose,
    grid,
    heard,
    hue,
    keys_of,
    lit,
    play,
    play_on,
    set_to,
    watch,
)


def load(frame):
    return sum(map(sum, frame))


def test_a_blank_board_offers_ultimate_to_the_person_as_x_against_auto_at_its_weakest(board):
    table = board.status.table
    assert (table.game.name, table.person, table.opponent) == ("ultimate", "X", AUTO)
    assert [each.next_auto.strength for each in board.status.session.tables] == [0, 0, 0]
    assert len(lit(board, "X")) == 81


def test_x_is_orange_and_o_is_blue(board):
    choose(board, "gomoku")
    play(board, 0, 1, 2)
    assert board.lights[:2] == ((128, 40, 0), (0, 40, 128))


def test_guides_show_the_board_that_the_opponent_was_sent_to_in_their_colour(board):
    choose(board, "ultimate")
    play(board, 2)
    assert lit(board, "O") == set(CELLS_OF[2])
    assert lit(board, "X") == {2}


def test_only_the_last_move_breathes(board):
    choose(board, "gomoku")
    play(board, 0, 1, 2)
    frames = watch(board, 2000)
    assert [key for key in range(84) if len({frame[key] for frame in frames}) > 1] == [2]


def test_a_still_scene_sends_no_frames(board):
    assert watch(board, 3000) == []


def test_a_spark_flies_from_the_move_to_its_board_which_then_flashes(board):
    choose(board, "ultimate")
    board.hold(20)  # the last square of the first board
    whites = [[k for k in range(81) if hue(frame[k]) == "W"] for frame in watch(board, 600)]
    *flight, landing = dict.fromkeys(tuple(keys) for keys in whites if keys)
    assert len(flight) >= 3
    assert flight == sorted(flight)
    assert {key for (key,) in flight} <= {30, 40, 50, 60, 70}
    assert landing == tuple(CELLS_OF[8])


def test_a_won_board_shows_its_line_then_fills_with_a_tune(board):
    choose(board, "ultimate")
    play(board, *ULTIMATE_X_TAKES_A_BOARD[:-1])
    heard(board)
    board.tap(ULTIMATE_X_TAKES_A_BOARD[-1])
    assert [row[:3] for row in grid(board)[:3]] == ["...", "...", "XXX"]
    board.settle()
    assert [row[:3] for row in grid(board)[:3]] == ["XXX"] * 3
    assert len(heard(board)) == 3


@pytest.mark.parametrize(
    ("owners", "bright"),
    [
        ("XX.......", {0, 1}),
        ("X...O...X", set()),
        ("X.XO...=O", {0, 2}),
        ("XX=.O..O.", set()),
        ("O.X.X.O.O", {0, 6, 8}),
    ],
)
def test_won_boards_are_fainter_than_marks_unless_one_more_would_make_a_line(owners, bright):
    game, canvas = Ultimate(), bytearray(84)
    game.boards[:] = map(".XO=".index, owners)
    PICTURES["ultimate"].draw(canvas, game)
    inks = [{canvas[key] for key in keys} for keys in CELLS_OF]
    assert {len(each) for each in inks} == {1}
    assert {n for n, (ink,) in enumerate(inks) if ink & SHADE_BITS >= MARK} == bright


def test_a_drawn_board_goes_neutral(board):
    def moves_to_a_drawn_board(seed):
        game = Ultimate()
        while not game.result and DRAWN not in game.boards:
            legal = game.legal_moves()
            game.play(legal[seed * len(game.moves) % len(legal)])
        return [] if game.result else game.moves

    choose(board, "ultimate")
    play(board, *next(filter(None, map(moves_to_a_drawn_board, range(100)))))
    game = board.status.game
    drawn = set(CELLS_OF[game.boards.index(DRAWN)]) - {game.moves[-1]}
    assert lit(board, "W") == drawn
    assert sum(board.lights[min(drawn)]) < sum(board.lights[game.legal_moves()[0]])


def test_the_last_move_shows_and_alone_breathes_in_the_board_that_it_won(board):
    choose(board, "ultimate")
    play(board, 1, 3, 9, 27, 10, 30, 11)  # by board and cell: 12 21 14 41 15 51 16
    frames = watch(board, 2000)
    assert all(sum(frame[11]) > sum(frame[0]) for frame in frames)
    assert [key for key in range(84) if len({frame[key] for frame in frames}) > 1] == [11]


@pytest.mark.parametrize("name", ["ultimate", "classic", "gomoku"])
def test_the_guides_have_three_strengths_and_the_last_is_twice_the_first(board, name):
    choose(board, name)
    play(board, 0)
    levels = []
    for strength in range(3):
        set_to(board, guides=strength)
        levels.append(sum(board.lights[keys_of(board.status.game, 1)[0]]))
        assert sum(board.lights[0]) > 2 * levels[-1]
    assert levels[0] < levels[1] < levels[2] >= 2 * levels[0]


def apart(first, second):
    """How unlike two hues are, from 0 to 2."""
    return sum(abs(a / sum(first) - b / sum(second)) for a, b in zip(first, second, strict=True))


COLOURS = [(255, 0, 0), (255, 40, 0), (255, 255, 255), (0, 255, 0), (255, 0, 255), (255, 255, 0)]


def test_signals_differ_from_each_other_and_from_any_two_players_colours():
    canvas = bytearray(hue | MARK for hue in (X_HUE, O_HUE, WHITE, RED, GREEN)).ljust(84, b"\0")
    for first, second in permutations(COLOURS, 2):
        palette = Palette(Config({"x_colour": first, "o_colour": second}))
        palette.expose(canvas, 2, False)
        frame = palette.mix(canvas)
        lights = [frame[at : at + 3] for at in range(0, 15, 3)]
        for signal in (2, 3, 4):
            assert min(apart(lights[signal], other) for other in lights[:signal]) > 0.4


def test_a_refusal_shows_on_a_red_mark(make_board):
    board = make_board(changes={"x_colour": [255, 0, 0]})
    choose(board, "gomoku")
    play(board, 0, 1)
    mark = board.lights[0]
    board.tap(0)
    blinks = {frame[0] for frame in watch(board, 400)}
    assert OFF in blinks
    assert all(apart(mark, colour) > 0.9 for colour in blinks - {OFF})


def test_every_note_lies_where_the_piezo_is_loud():
    named = [
        value for name, value in vars(tunes).items() if name.isupper() and type(value) is tuple
    ]
    pitches = {hz for tune in (*named, *tunes.ENDINGS.values()) for hz in tune[::2]} - {0}
    assert 2600 <= min(pitches) < max(pitches) <= 5300
    assert all(3500 <= hz <= 4500 for hz in tunes.REFUSAL[::2] if hz)


@pytest.mark.parametrize("key", [2, 40], ids=["taken", "wrong board"])
def test_an_illegal_press_blinks_buzzes_points_and_keeps_the_turn(board, key):
    choose(board, "ultimate")
    play(board, 2)
    heard(board)
    board.tap(key)
    assert lit(board, "R") == {key}
    board.advance(100)
    assert (lit(board, "R"), lit(board, "W")) == (set(), set(CELLS_OF[2]))
    board.settle()
    assert heard(board) == [hz for hz in tunes.REFUSAL[::2] if hz]
    assert board.status.game.moves == [2]
    assert_lights_show_the_position(board)


def test_the_grid_shows_that_the_computer_is_thinking(board):
    choose(board, "gomoku", 8, "person")
    board.tap(40)
    sparks = {k for frame in watch(board, 400) for k in range(81) if hue(frame[k]) == "W"}
    assert len(sparks) >= 3
    board.settle()
    assert not lit(board, "W")


def test_a_control_key_is_lit_while_it_has_something_to_do(board):
    def glowing():
        return [board.lights[key] != OFF for key in (MENU, UNDO, HINT)]

    assert glowing() == [True, False, True]
    board.tap(40)
    assert glowing() == [True, True, False]


@pytest.mark.parametrize("brightness", range(3))
def test_marks_outshine_guides_within_the_limit_on_a_crowded_gomoku_board(board, brightness):
    choose(board, "gomoku")
    set_to(board, brightness=brightness)
    for move in GOMOKU_CROWDED:
        play(board, move)
        assert_lights_show_the_position(board)
        assert load(board.lights) <= 6700
    steady = {frame[0] for frame in watch(board, 2000)}
    assert len(steady) == 1, "the breathing move must not make the others flicker"
    assert max(steady.pop()) >= 32


@pytest.mark.parametrize("brightness", range(3))
def test_marks_outshine_guides_throughout_ultimate(board, brightness):
    def checked(moves):
        assert_lights_show_the_position(board)
        return moves[len(moves) // 2]

    choose(board, "ultimate")
    set_to(board, brightness=brightness)
    play_on(board, checked)


@pytest.mark.parametrize("limit", [500, 6700])
def test_the_driver_holds_the_limit_whatever_it_is_given(make_board, monkeypatch, limit):
    monkeypatch.setattr(Palette, "mix", lambda self, canvas: b"\xff" * 252)
    board = make_board(changes={"frame_limit": limit})
    assert limit - 252 < load(board.lights) <= limit


@pytest.mark.parametrize("colour_order", ["RGB", "BRG", "GRBW"])
def test_a_board_that_is_wired_differently_looks_and_sounds_the_same(make_board, colour_order):
    rewired = make_board(
        changes={
            "row_pins": list(range(12, 22)),
            "column_pins": list(range(9)),
            "led_pin": 28,
            "piezo_pin": 27,
            "led_order": list(range(84)),
            "colour_order": colour_order,
        }
    )
    standard = make_board()
    for board in (rewired, standard):
        play(board, 14)
        board.tap(MENU)
    assert rewired.lights == standard.lights
    assert heard(rewired) == heard(standard)


def test_the_wire_carries_grb_along_the_serpentine(board, monkeypatch):
    sent, receive = [], board.chip.leds.receive
    monkeypatch.setattr(board.chip.leds, "receive", lambda *a: (sent.append(a), receive(*a)))
    board.tap(9)  # the left end of the second row is the chain's 18th LED
    gpio, timing, data = sent[0]
    assert (gpio, timing, len(data)) == (19, (300, 1050, 700, 650), 252)
    assert tuple(data[3 * 17 : 3 * 18]) == (40, 128, 0)
    assert list(Config().led_order[81:]) == [HINT, UNDO, MENU]


@pytest.mark.parametrize("order", ["GRB", "RGB", "GRBW"])
def test_the_librarys_private_buffer_is_filled_as_its_own_methods_fill_it(board, order):
    (sink,) = board._app._devices.lights._sinks
    config, sent = Config({"colour_order": order}), []
    board.chip.leds.receive = lambda gpio, timing, data: sent.append(data)
    quick, frame = type(sink)(config), bytes(range(1, 253))
    quick.send(frame)

    (library,) = type(sink).__bases__
    public = library(config.led_pin, 84, bpp=len(order), pixel_order=order, auto_write=False)
    for place, key in enumerate(config.led_order):
        public[place] = tuple(frame[3 * key : 3 * key + 3])
    public.show()
    assert sent[0] == sent[1] and any(sent[0])


def test_the_builders_colours_set_the_hues_and_keep_marks_above_guides(make_board):
    board = make_board(changes={"x_colour": [255, 255, 255], "o_colour": [0, 40, 0]})
    choose(board, "gomoku")
    play(board, 0, 1, 2, 3)
    assert board.lights[1] == (0, 168, 0)
    assert len(set(board.lights[0])) == 1
    assert sum(board.lights[1]) >= 4 * sum(board.lights[80])
