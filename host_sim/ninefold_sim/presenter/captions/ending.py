"""The captions of a finished game."""

from dataclasses import replace

from ninefold.config import HINT, MENU, UNDO
from ninefold.session.auto import STEPS_PER_LEVEL

from ...status import Status
from ...text import phrases
from ...text.games import profile_of
from .caption import Caption, colour_of
from .play import CONTROLS


def ending(status: Status, pointer: int | None, plain: Caption) -> Caption:
    table = status.table
    news = profile_of(status.game).ending()
    return replace(
        plain,
        headline=phrases.result(table),
        side=colour_of(table, table.result),
        news=f"{news} Three wins take the match!" if table.won_match else news,
        pointer=CONTROLS[pointer] if pointer in (MENU, UNDO) else "",
    )


def score(status: Status, pointer: int | None, plain: Caption) -> Caption:
    advice = "Press any key of the grid to play again."
    caption = ending(status, pointer, plain)
    if status.tile:
        return replace(caption, advice=advice)
    if pointer == HINT:
        caption = replace(caption, pointer="Hint: look back over this game.")
    return replace(caption, advice=f"{advice} Hint opens the review.")


def rise(status: Status, pointer: int | None, plain: Caption) -> Caption:
    level = status.table.next_auto.strength / STEPS_PER_LEVEL
    return replace(
        ending(status, pointer, plain),
        headline="Auto moves up",
        news=f"You won, so Auto will play at {level:.2g} of its 8 levels.",
    )
