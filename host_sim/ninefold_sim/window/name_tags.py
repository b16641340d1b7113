"""The names that the window hangs on the menu's big squares."""

from collections.abc import Mapping, Sequence

import pygame

from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session.menu import GAME, Item, items_on
from ninefold_hardware import dimensions as mm

from ..status import Status
from ..text.games import profile_of
from .lettering import lettering
from .page import BRIGHT
from .wood import BIRCH, TABLE

# In mm: a tag's width and height, and how far its middle lies below its lowest key's.
ON_A_SQUARE = (mm.BOARD_OPENING - 8, 10.0, mm.CELL_OPENING / 2 + 1.6)  # it hides the engraved name
ON_A_KEY = (mm.CELL_PITCH - 1, 4.6, mm.CELL_OPENING / 2 - 1.3)  # the tile's squares are single keys


def menu_names(status: Status | None) -> list[str]:
    """A name for each big square of the menu's page, or none unless the menu is up."""
    if status is None or status.name != "menu" or status.asleep:
        return []
    session = status.session

    def name(item: Item) -> str:
        shown = session.game_on(item.value) if item.action == GAME else item.value
        # A further game shares a square, and lends it its name.
        return item.name if shown == item.value else profile_of(session.tables[shown].game).title

    items = items_on(status.facts["page"], session, status.tile)
    return [name(item) if item else "" for item in items]


def name_tags(
    names: Sequence[str], centres: Mapping[int, tuple[int, int]], scale: float
) -> dict[int, tuple[pygame.Surface, pygame.Rect]]:
    """For the key that each name hangs on: an image at `scale` pixels to the mm, and its place."""
    tags = {}
    for name, keys in zip(names, CELLS_OF, strict=False):
        whole = keys[7] in centres
        width, height, drop = (scale * length for length in (ON_A_SQUARE if whole else ON_A_KEY))
        key = keys[7 if whole else 4]
        x, y = centres[key]
        if name:
            tag = _tag(name, width, height)
            tags[key] = tag, tag.get_rect(center=(x, y + drop))
    return tags


def _tag(name: str, width: float, height: float) -> pygame.Surface:
    tag = pygame.Surface((width, height), pygame.SRCALPHA)
    box, radius = tag.get_rect(), round(height / 4)
    pygame.draw.rect(tag, TABLE, box, border_radius=radius)
    pygame.draw.rect(tag, BIRCH, box, width=1, border_radius=radius)
    em = 0.6 * height
    em *= min(0.92 * width / lettering(name, em, BRIGHT).width, 1)
    letters = lettering(name, em, BRIGHT)
    tag.blit(letters, letters.get_rect(center=(box.centerx, box.centery + 0.06 * em)))
    return tag
