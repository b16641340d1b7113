"""Games go out of the window and come into it as text."""

import pygame
import pytest

from ninefold_sim.presenter.notices import OK, Notice
from ninefold_sim.text import read

FOUR_MOVES = [40, 30, 10, 50]  # 55 51 15 59


@pytest.fixture
def clipboard(monkeypatch):
    """SDL's dummy driver shares its clipboard between tests."""
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def control(desk, name):
    desk.stroke(pygame.KEYDOWN, name, pygame.KMOD_LCTRL)
    desk.stroke(pygame.KEYUP, name, pygame.KMOD_LCTRL)
    desk.wait()


def notice(desk):
    card = desk.window.layout.card
    return card.notice.text if card else None


@pytest.fixture
def asked(desk, clipboard):
    """Two players have made one move, and another game has been pasted."""
    desk.choose("ultimate", 0)
    desk.click(0)
    clipboard.append("1. 55 51 2. 15 59")
    control(desk, "v")
    assert "Replace it with this one, of 4 moves?" in notice(desk)
    return desk


def test_control_c_copies_the_game_with_its_players(desk, clipboard):
    desk.choose("gomoku", 2)
    desk.settle()
    desk.click(0)
    desk.settle()
    control(desk, "c")
    record = read(clipboard[-1])
    assert (record.game.name, record.game.moves) == ("gomoku", desk.game.moves)
    assert (record.x, record.o) == ("level 2", "you")
    assert "clipboard" in notice(desk)
    desk.wait(2600)
    assert notice(desk) is None


def test_a_paste_loads_at_once_onto_an_empty_board_and_lists_the_moves(desk, clipboard):
    clipboard.append("E5 D4 B2 F6")
    control(desk, "v")
    assert desk.game.moves == FOUR_MOVES
    assert desk.view.scoresheet.moves == ("55", "51", "15", "59")
    assert desk.caption.headline == "Your turn"


def test_while_it_asks_the_keys_are_dead_and_escape_keeps_the_game(asked):
    asked.click(1)
    asked.type("u ESCAPE")
    assert (asked.game.moves, notice(asked)) == ([0], None)
    asked.click(1)
    assert asked.game.moves == [0, 1]


def test_enter_replaces_the_game_and_holding_it_presses_nothing(asked):
    asked.point(60)
    for _ in range(6):
        asked.stroke(pygame.KEYDOWN, "RETURN")
        asked.wait()
    assert asked.game.moves == FOUR_MOVES


@pytest.mark.parametrize(("side", "moves"), [(-1, FOUR_MOVES), (1, [0])])
def test_a_double_click_on_a_button_answers_once(asked, side, moves):
    card = asked.window.layout.card.rect
    place = (card.centerx + side * card.width // 4, card.bottom - card.width // 20)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        asked.post(kind, pos=place, button=pygame.BUTTON_LEFT)
        asked.wait(80)
    assert asked.game.moves == moves


def test_a_dropped_file_of_another_game_leaves_the_one_under_way_at_its_table(desk, tmp_path):
    desk.choose("ultimate", 0)
    desk.click(0)
    (tmp_path / "game.txt").write_text('[Game "gomoku"]\r\ne5d4f5', encoding="utf-16")
    desk.post(pygame.DROPFILE, file=str(tmp_path / "game.txt"))
    desk.wait()
    assert (desk.game.name, desk.game.moves) == ("gomoku", [40, 30, 41])
    assert desk.board.status.session.tables[0].game.moves == [0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no game"),
        ("55 11", 'Move 2, "11"'),
        ('[Game "a\x1b[2J\U0001f600"] 55', "no game called"),
    ],
)
def test_a_bad_paste_is_explained_until_it_is_dismissed(desk, clipboard, text, cause):
    clipboard.append(text)
    control(desk, "v")
    desk.wait(3000)
    assert cause in notice(desk)
    desk.type("RETURN")
    assert (desk.game.moves, notice(desk)) == ([], None)


def test_a_dropped_folder_is_refused_by_name(desk, tmp_path):
    desk.post(pygame.DROPFILE, file=str(tmp_path))
    desk.wait()
    assert "Cannot read" in notice(desk)


@pytest.mark.parametrize("size", [(700, 400), (400, 700)])
@pytest.mark.parametrize("told", [Notice("News."), Notice("A long path. " * 60, OK)])
def test_a_notice_is_whole_and_covers_no_key(desk, size, told):
    desk.screen.window.size = size
    desk.window.presenter.tell(told)
    desk.wait(320)
    layout = desk.window.layout
    assert desk.screen.surface.get_rect().contains(layout.card.rect)
    assert not layout.scene.rect.colliderect(layout.card.rect)


@pytest.mark.parametrize(
    "text", ["(;GM[4]SZ[9];B[ee];W[dd])", "Piskvorky 9x9, 0:0, 0\n5,5,0\n4,4,9"]
)
def test_gomoku_from_other_programs_is_pasted(desk, clipboard, text):
    desk.choose("ultimate", 0)
    clipboard.append(text)
    control(desk, "v")
    assert (desk.game.name, desk.game.moves) == ("gomoku", [40, 30])
