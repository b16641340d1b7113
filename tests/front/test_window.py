import random
from itertools import pairwise

import pygame
import pytest

from ninefold.config import HINT, KEY_COUNT, MENU, UNDO
from ninefold.games.ultimate.rules import BOARD_OF, SQUARE_OF
from ninefold.ui.show.pictures import PICTURES
from ninefold_sim.presenter import Presenter
from ninefold_sim.presenter.colours import seen
from ninefold_sim.presenter.labels import Labels
from ninefold_sim.window.loop import Window
from ninefold_sim.window.scene import Scene
from ninefold_sim.window.screen import Screen
from ninefold_sim.window.typesetting import ALARM
from support.desk import Desk
from support.simulated import wait_for


def is_orange(colour):
    red, green, blue = colour
    return red > 220 and red > green > blue


def is_blue(colour):
    return is_orange(colour[::-1])


@pytest.mark.parametrize("name", ["ultimate", "classic", "gomoku"])
def test_a_whole_game_by_mouse_ends_and_a_click_starts_the_next(desk, name):
    desk.choose(name, 1)
    desk.settle()
    dice = random.Random(1)
    while not desk.game.result:
        count, move = len(desk.game.moves), dice.choice(desk.game.legal_moves())
        desk.click(dice.choice(PICTURES[name].keys_of(move)))
        assert desk.game.moves[count] == move
        desk.settle()
    headlines = {"win": "You win!", "loss": "The computer wins", "draw": "It's a draw"}
    assert desk.caption.headline == headlines[desk.board.status.table.outcome]

    desk.wait(5500)
    assert "play again" in desk.caption.advice
    desk.click(0)
    assert not desk.game.result
    assert sum(desk.board.status.table.score) == 1


def test_a_whole_game_of_ultimate_by_digits(desk):
    desk.type("m 4 4 m")  # two players
    dice = random.Random(2)
    while not desk.game.result:
        move = dice.choice(desk.game.legal_moves())
        board = "" if desk.game.forced_board is not None else BOARD_OF[move] + 1
        desk.type(f"{board} {SQUARE_OF[move] + 1}")
        assert desk.game.moves[-1] == move
    desk.wait(5500)
    desk.type("SPACE")
    assert desk.game.moves == []


def test_a_whole_game_of_gomoku_by_arrows_and_space(desk):
    desk.choose("gomoku", 0)
    desk.post(pygame.WINDOWLEAVE)
    desk.type("LEFT")  # the first arrow brings the pointer to the centre
    desk.type("SPACE DOWN RETURN UP RIGHT " * 4 + "SPACE")
    assert desk.game.moves == [40, 49, 41, 50, 42, 51, 43, 52, 44]
    assert (desk.caption.headline, desk.caption.news) == ("X wins", "5 in a row.")


def test_in_classic_a_digit_is_a_big_square_and_the_keypad_keeps_its_shape(desk):
    desk.choose("classic", 0)
    desk.type("7 KP7 KP3")
    assert desk.game.moves == [6, 0, 8]


def test_typing_ahead_takes_account_of_the_moves_before(desk):
    desk.type("m 4 4 m 5 3 1 9")
    assert desk.game.moves == [32, 6, 20]


def test_overlapping_keystrokes_are_not_taken_for_a_palm(desk):
    desk.choose("classic", 0)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        desk.stroke(kind, "1")
        desk.stroke(kind, "2")
        desk.wait(320)
    assert desk.game.moves == [0, 1]


@pytest.mark.parametrize(
    ("typed", "place", "pressed"),
    [
        ("\N{CYRILLIC SMALL LETTER SOFT SIGN}", "M", MENU),
        ("\N{GREEK SMALL LETTER THETA}", "U", UNDO),
        ("\N{GREEK SMALL LETTER ETA}", "H", HINT),
        ("m", "SEMICOLON", MENU),  # AZERTY
        ("(", "5", 40),
        ("u", "F", UNDO),  # Dvorak
        ("d", "H", None),
    ],
)
def test_shortcuts_and_digits_work_under_any_layout(desk, typed, place, pressed):
    desk.choose("classic", 0)
    key = {"key": ord(typed), "scancode": getattr(pygame, f"KSCAN_{place}"), "mod": 0}
    desk.post(pygame.KEYDOWN, **key)
    desk.finish()
    assert desk.board.held == {pressed} - {None}
    desk.post(pygame.KEYUP, **key)
    desk.finish()
    assert not desk.board.held


def test_control_q_works_where_greek_has_a_semicolon(desk):
    desk.post(pygame.KEYDOWN, key=ord(";"), scancode=pygame.KSCAN_Q, mod=pygame.KMOD_LCTRL)
    desk.wait(16)
    assert not desk.window.open


def test_contacts_close_well_apart_and_one_at_a_time_however_fast_the_typing(desk):
    for name in "uhuh":
        desk.stroke(pygame.KEYDOWN, name)
        desk.stroke(pygame.KEYUP, name)
    closings = []
    for _ in range(100):
        before = desk.board.held
        desk.window.frame(7)
        if desk.board.held - before:
            assert not before
            closings.append(desk.board.now)
    assert len(closings) == 4
    assert min(later - earlier for earlier, later in pairwise(closings)) >= 110


@pytest.mark.parametrize("desktop", [(1024, 600), (1920, 1080), (3840, 2160), (1080, 1920)])
def test_the_window_opens_as_large_as_suits_the_screen(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with Screen() as screen:
        width, height = screen.window.size
    assert 0.8 < max(width / desktop[0], height / desktop[1]) < 0.9
    assert (width > height) == (desktop[0] > desktop[1])


def test_a_failed_save_stays_in_sight_with_its_cause_until_one_succeeds(desk):
    def alarming():
        pixels = pygame.surfarray.array3d(desk.screen.surface)
        return (pixels == ALARM).all(axis=2).sum() > 1000

    desk.choose("classic", 0)
    desk.board.chip.flash.writable = False
    desk.type("1 m")
    desk.wait(3000)
    assert "not being saved: no space left" in desk.view.warning
    assert alarming()
    desk.board.chip.flash.writable = True
    desk.type("m 2")
    desk.wait(3000)
    assert not alarming()


def test_the_tile_has_twelve_keys_and_a_digit_or_the_arrows_reach_each(desk, make_board):
    desk = Desk(make_board(changes={"board": "tile"}), desk.screen)
    assert len(desk.window.layout.scene.centres) == 12
    desk.type("7")
    assert desk.view.pointer == 64
    assert len(desk.game.moves) >= 1
    visited = []
    for arrow in ("UP", "RIGHT", "RIGHT", "RIGHT", "DOWN", "DOWN", "LEFT", "UP"):
        desk.type(arrow)
        visited.append(desk.view.pointer)
    assert visited == [37, 40, 43, 43, 70, HINT, UNDO, 67]


def test_a_double_click_on_the_score_starts_a_game_and_places_no_mark(desk):
    desk.choose("classic", 0)
    desk.type("1 4 2 5 3")
    wait_for(desk.board, "score")
    desk.board.advance(500)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        desk.button(kind, 40)
    desk.finish()
    assert desk.game.moves == []


def test_a_held_key_presses_once(desk):
    desk.choose("classic", 0)
    desk.type("1 2 3")
    for _ in range(5):
        desk.stroke(pygame.KEYDOWN, "u")
        desk.wait()
    assert desk.game.moves == [0, 1]


def test_escape_forgets_a_first_digit_and_closes_the_menu(desk):
    desk.type("1")
    assert "second digit" in desk.caption.pointer
    desk.type("ESCAPE m ESCAPE 5 5")
    assert desk.game.moves[0] == 40


def test_the_arrows_reach_the_control_keys_and_stop_at_the_edges(desk):
    desk.type("UP " * 12 + "LEFT " * 12)
    assert desk.view.pointer == 0
    desk.type("DOWN " * 12)
    assert desk.view.pointer == MENU
    desk.type("RIGHT " * 12)
    assert desk.view.pointer == HINT


def test_the_systems_shortcuts_and_other_buttons_press_nothing(desk):
    desk.stroke(pygame.KEYDOWN, "m", pygame.KMOD_GUI)
    desk.button(pygame.MOUSEBUTTONDOWN, 40, pygame.BUTTON_WHEELUP)
    desk.post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=pygame.BUTTON_LEFT)
    desk.wait()
    assert desk.board.status.event_count == 0
    assert not desk.board.held


def test_a_cap_stays_down_while_the_button_does_and_comes_up_when_focus_is_lost(desk):
    desk.point(UNDO)
    desk.button(pygame.MOUSEBUTTONDOWN, UNDO)
    desk.wait(1000)
    assert desk.board.held == {UNDO}
    down = desk.colour(UNDO)
    desk.post(pygame.WINDOWFOCUSLOST)
    desk.wait()
    assert not desk.board.held
    assert sum(down) < sum(desk.colour(UNDO))


def test_marks_show_in_their_colours_and_far_outshine_the_guides(desk):
    desk.choose("ultimate", 0)
    desk.click(40, 32)
    desk.settle()
    assert is_orange(desk.colour(40))
    assert is_blue(desk.colour(32))
    guide, dark = desk.colour(6), desk.colour(0)
    assert sum(desk.colour(40)) > 1.3 * sum(guide)
    assert guide[0] > 2 * dark[0]


def test_the_caps_follow_the_wire_and_not_the_game(desk):
    desk.wait(2000)
    desk.board.interrupt()
    desk.board.chip.leds.lights = ((0, 90, 0),) * KEY_COUNT
    desk.wait(32)
    assert all(max(desk.colour(key)) == desk.colour(key)[1] > 200 for key in range(KEY_COUNT))


def test_brighter_bytes_never_look_dimmer_and_the_faintest_shows():
    reds = [seen((byte, 0, 0))[0] for byte in range(256)]
    assert reds == sorted(reds)
    assert (reds[0], reds[-1]) == (0, 255)
    assert reds[1] > 20


def test_painting_only_what_changed_gives_the_same_image_as_painting_all(desk):
    area = pygame.Rect(0, 0, 333, 377)
    scene, surface = Scene(area), pygame.Surface(area.size)
    dice = random.Random(3)
    lights, travel = [(0, 0, 0)] * KEY_COUNT, [0] * KEY_COUNT
    for _ in range(60):
        for key in dice.sample(range(KEY_COUNT), dice.choice((1, 2, 9))):
            lights[key] = dice.choice([(0, 0, 0), (255, 80, 0), (0, 3, 9)])
            travel[key] = dice.randrange(4)
        pointer = dice.randrange(KEY_COUNT)
        labels = Labels((), tuple("X" * (light[0] > 0) for light in lights[:81]), last=(pointer,))
        sprites = list(scene.inscriptions.of(labels, lights))
        scene.draw(surface, lights, travel, pointer, sprites)
    fresh = pygame.Surface(area.size)
    Scene(area).draw(fresh, lights, travel, pointer, sprites)
    assert surface.get_buffer().raw == fresh.get_buffer().raw
    assert scene.draw(surface, lights, travel, pointer, sprites) == []


@pytest.mark.parametrize("size", [(400, 700), (1000, 300), (640, 640), (200, 160)])
def test_after_a_resize_the_board_fits_and_clicks_land(desk, size):
    desk.screen.window.size = size
    desk.wait(320)
    scene = desk.window.layout.scene
    assert desk.screen.surface.get_rect().inflate(2, 2).contains(scene.rect)
    assert max(scene.rect.width / size[0], scene.rect.height / size[1]) > 0.65
    assert [scene.key_at(centre) for centre in scene.centres.values()] == list(range(KEY_COUNT))
    desk.click(80)
    assert is_orange(desk.colour(80))


class DenseWindow(pygame.Window):
    """As SDL's are on a Retina screen: two pixels to the point, but only for those who ask."""

    def __init__(self, title, size, allow_high_dpi=False, **options):
        super().__init__(title, size, **options)
        self.pixels = pygame.Surface([(2 if allow_high_dpi else 1) * side for side in size])

    def get_surface(self):
        super().get_surface()
        return self.pixels


def test_a_high_density_screen_is_drawn_in_its_own_pixels_and_clicks_land(board, monkeypatch):
    monkeypatch.setattr(pygame, "Window", DenseWindow)
    with Screen() as screen:
        desk = Desk(board, screen)
        scene = desk.window.layout.scene
        assert scene.rect.height > 1.9 * screen.window.size[1]
        for key, (x, y) in scene.centres.items():
            desk.post(pygame.MOUSEMOTION, pos=(x // 2, y // 2))
            desk.wait(16)
            assert desk.view.pointer == key
        x, y = scene.centres[80]
        desk.post(pygame.MOUSEBUTTONDOWN, pos=(x // 2, y // 2), button=pygame.BUTTON_LEFT)
        desk.finish()
        assert is_orange(desk.colour(80))


def test_the_window_neither_dims_nor_sleeps(desk):
    desk.choose("classic", 0)
    desk.board.status.session.newcomer = False
    desk.type("m m")
    lights = desk.view.lights
    desk.board.chip.timeline.us += 11 * 60 * 10**6
    desk.wait()
    assert desk.view.lights == lights
    desk.click(40)
    assert desk.game.moves == [4]


def test_a_window_shrunk_to_nothing_plays_on(desk):
    desk.screen.window.size = (1, 1)
    desk.wait(320)
    desk.type("5 5")
    assert desk.game.moves[0] == 40


def test_the_window_answers_while_the_engine_thinks_flat_out(desk):
    desk.choose("ultimate", 8)
    desk.click(40)
    assert desk.caption.headline == "The computer is thinking"
    desk.button(pygame.MOUSEBUTTONDOWN, UNDO)
    for _ in range(8):
        desk.window.frame(16, think_for=0.005)
    assert desk.game.moves == []


def test_the_captions_swatch_takes_the_configured_colour(desk, make_board):
    def magenta_pixels():
        red, green, blue = pygame.surfarray.array3d(desk.screen.surface).T
        return ((red > 240) & (green < 20) & (blue > 240)).sum()

    assert magenta_pixels() == 0
    Window(desk.screen, Presenter(make_board(changes={"x_colour": (9, 0, 9)}))).frame(300)
    assert magenta_pixels() > 100
