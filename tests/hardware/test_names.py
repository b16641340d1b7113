"""The menu's names on the top layer."""

import shapely

from ninefold.session import menu
from ninefold_hardware import dimensions as d
from ninefold_hardware.wood import layers
from ninefold_hardware.wood.lettering import lettering
from ninefold_hardware.wood.names import names
from ninefold_hardware.wood.stock import Stock
from ninefold_tools.cli import main
from support.cut_files import svg_rings


def test_each_big_square_has_its_name_from_the_menus_table_just_under_it():
    top = layers.top(Stock())
    for square, item in enumerate(menu.PAGES[menu.FIRST]):
        row, column = divmod(square, 3)
        under = d.Point(42 + 74 * column, 78.4 + 74 * row)
        found = top.engraving.intersection(shapely.Point(under).buffer(25, cap_style="square"))
        word = lettering(item.name.upper(), under, d.NAME_HEIGHT)
        assert word.difference(found).area < 0.01, item.name


def test_the_tile_names_only_the_keys_that_its_menu_offers_each_beside_its_key():
    keys = d.TILE.key_centres
    assert dict(names(d.TILE)) == {
        "TWO": (13, keys[37].y - 2),
        "PLAYERS": (13, keys[37].y + 2),
        "CENTRE: NEW GAME": (keys[40].x, 78.4),
        "COMPUTER": (105, keys[43].y),
        "SETTINGS": (105, keys[70].y),
    }


def test_no_names_leaves_only_the_controls_labels(tmp_path):
    assert main(["cut", str(tmp_path), "--tile", "--no-names"]) == 0
    top = tmp_path / "tile-top.svg"
    assert len(svg_rings(top, "engrave")) == 4 + 6 + 4  # MENU, UNDO and HINT
    assert "--tile --no-names" in top.read_text(encoding="utf-8")
