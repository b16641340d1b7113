"""The caption of the tile's sample of marks and guides."""

from dataclasses import replace

from ...status import Status
from .caption import Caption
from .menu import VALUES


def sample(status: Status, pointer: int | None, plain: Caption) -> Caption:
    return replace(
        plain,
        headline=f"Guides: {VALUES['guides'][status.session.guides]}",
        news="Marks beside guides, as in Ultimate and, in the bottom row, as in Gomoku.",
        advice="Press the bottom left key for the next strength, or any other to go back.",
        digits="a big square",
    )
