"""What the window writes on the board: letters, coordinates, the menu's names and the sending."""

import pygame
import pytest

from ninefold.games import Gomoku, Ultimate
from ninefold.games.game import CELLS_OF
from ninefold.session import menu
from ninefold_sim.presenter.labels import of_picture
from ninefold_sim.presenter.view import Sending
from support.desk import Desk
from support.simulated import ULTIMATE_X_TAKES_A_BOARD


def patch(desk, key, right=0, down=0, wide=0.1, tall=0.1):
    """The pixels of a box near a key. Lengths are in keys."""
    centres = desk.window.layout.scene.centres
    pitch = centres[1][0] - centres[0][0]
    box = pygame.Rect(0, 0, wide * pitch, tall * pitch)
    box.center = centres[key] + pitch * pygame.Vector2(right, down)
    return pygame.surfarray.array3d(desk.screen.surface.subsurface(box)).astype(int)


def is_white(pixels):
    return pixels.min(axis=2).mean() > 140


def burnt(pixels):
    """How many columns of wood have a letter in them."""
    return (pixels[..., 0] < 150).any(axis=1).sum()


def test_a_mark_has_its_letter_and_a_won_board_one_large_one(desk):
    desk.choose("ultimate", 0)
    desk.load(Ultimate, (*ULTIMATE_X_TAKES_A_BOARD, 70, 40))
    labels = desk.view.labels
    assert (labels.marks[40], labels.marks[70], labels.marks[41]) == ("X", "O", "")
    assert labels.owners == ("X", *[""] * 8)
    assert is_white(patch(desk, 40))
    assert not is_white(patch(desk, 70)) and is_white(patch(desk, 70, 0.15, -0.02, 0.04, 0.04))
    assert is_white(patch(desk, 10, 0.5, 0.5)) and not is_white(patch(desk, 19))


def test_gomokus_coordinates_and_the_pointed_key_agree_with_the_list(desk):
    desk.choose("gomoku", 0)
    desk.load(Gomoku, (38,))
    labels = desk.view.labels
    assert desk.view.scoresheet.moves == (labels.columns[2] + labels.rows[4],) == ("c5",)
    assert burnt(patch(desk, 2, 0, -0.62, 0.5, 0.1)) and burnt(patch(desk, 36, -0.58, 0, 0.1, 0.2))
    desk.point(3)
    assert (desk.view.token, desk.view.sending) == ("d1", None)


def test_pointing_in_ultimate_frames_where_the_opponent_would_be_sent(desk):
    def framed():
        edges = [patch(desk, keys[3], -0.46, 0, 0.04).mean(axis=(0, 1)) for keys in CELLS_OF]
        return tuple(square for square, (red, _, blue) in enumerate(edges) if blue > red + 80)

    desk.choose("ultimate", 0)
    desk.point(32)
    assert desk.view.sending == Sending((2,), "O")
    assert framed() == (2,)
    desk.load(Ultimate, (*ULTIMATE_X_TAKES_A_BOARD, 70))
    desk.point(30)  # which names the board that is won
    assert framed() == tuple(range(1, 9))
    desk.point(3)  # which cannot be played
    assert (desk.view.token, framed()) == ("", ())


def test_the_menus_names_are_on_the_wood_only_while_it_is_up(desk):
    def named():
        feet = [patch(desk, keys[7], 0, 0.6, 2.5, 0.08) for keys in CELLS_OF]
        return [bool(burnt(foot) > len(foot) / 8) for foot in feet]

    assert not any(named())
    desk.type("m 9")
    assert named() == [bool(name) for name in desk.view.labels.names]
    assert desk.view.labels.names[:2] == ("Who opens", "Most boards")
    desk.type("m")
    assert not any(named())


@pytest.mark.parametrize("page", menu.PAGES)
def test_no_name_covers_a_key(desk, page):
    scene = desk.window.layout.scene
    cap = 0.87 * (scene.centres[1][0] - scene.centres[0][0])
    caps = [pygame.Rect(x - cap / 2, y - cap / 2, cap, cap) for x, y in scene.centres.values()]
    names = tuple(item.name if item else "" for item in menu.PAGES[page])
    sprites = list(scene.inscriptions.of(of_picture(names), desk.view.lights))
    assert len(sprites) == sum(map(bool, names))
    assert all(image.get_rect(topleft=at).collidelist(caps) < 0 for image, at in sprites)


def test_the_tile_has_a_letter_on_each_marked_key(desk, make_board):
    desk = Desk(make_board(changes={"board": "tile"}), desk.screen)
    desk.type("m 4 m 5")
    assert min(desk.screen.surface.get_at(desk.window.layout.scene.centres[40])[:3]) > 140
