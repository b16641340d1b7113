"""Stands in for each game's bot in the heap soak, since the unix port cannot run a kernel."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninefold.engine.search import Search


def think(search: "Search") -> "Iterator[None]":
    for _ in range(4 * search.level):
        yield
    search.move = search.dice.choice(search.legal)


analyse = think
