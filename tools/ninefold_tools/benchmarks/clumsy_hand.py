"""A clumsy hand that knows what it meant. It plays on the simulated board or the emulated Pico."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ninefold_sim.board import Board

Contacts = list[tuple[int, int, int]]  # a key, and the ms at which it closes and opens
Way = tuple[Contacts, list[int]]  # and the presses that are meant


class Gesture(NamedTuple):
    kind: str
    contacts: Contacts
    meant: list[int]  # the presses that a tidy finger would have made instead


def neighbour(dice: Random, key: int, avoid: Sequence[int] = ()) -> int:
    """A key beside `key`. The control keys lie under the middle of the bottom row."""
    row, column = divmod(key, 9) if key < 81 else (9, key - 78)
    near = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    keys = [9 * r + c for r, c in near if 0 <= r < 9 and 0 <= c < 9]
    keys += [78 + c for r, c in near if r == 9 and 3 <= c <= 5]
    return dice.choice([each for each in keys if each != key and each not in avoid])


def tap(dice: Random, key: int, other: int) -> Way:
    return [(key, 0, dice.randint(20, 140))], [key]


def hold(dice: Random, key: int, other: int) -> Way:
    return [(key, 0, dice.randint(200, 2500))], [key]


def roll(dice: Random, key: int, other: int) -> Way:
    """The next key goes down before the last is up."""
    apart = dice.choice((100, dice.randint(100, 900)))
    first = (key, 0, apart + dice.randint(0, 50))
    return [first, (other, apart, apart + dice.randint(55, 200))], [key, other]


def brush(dice: Random, key: int, other: int) -> Way:
    """Another finger grazes a neighbour, as early as the press itself or long into it."""
    start = dice.choice((dice.randint(0, 100), dice.randint(0, 800)))
    end = start + dice.randint(8, 30)
    held = (key, 0, max(end, 60) + dice.randint(0, 150))
    return [held, (neighbour(dice, key), start, end)], [key]


def palm(dice: Random, key: int, other: int) -> Way:
    """Two keys together, and up to three more while any is down."""
    start = dice.randint(0, 60)
    contacts = [(key, 0, start + dice.randint(90, 400))]
    for _ in range(dice.randint(2, 4)):
        used = [each[0] for each in contacts]
        joining = neighbour(dice, key, used) if len(used) < 3 else neighbour(dice, used[-1])
        if joining not in used:
            contacts.append((joining, start, start + dice.randint(90, 400)))
        start = dice.randint(start, max(each[2] for each in contacts) - 20)
    return contacts, []


def retry(dice: Random, key: int, other: int) -> Way:
    """Two keys together, and then the right one alone."""
    up = dice.randint(60, 200)
    again = up + dice.randint(60, 250)
    fumble = [(key, 0, up), (other, dice.randint(0, 10), up)]
    return [*fumble, (key, again, again + 80)], [key]


def double_tap(dice: Random, key: int, other: int) -> Way:
    """One press, if that changes the screen. Otherwise it is two."""
    apart = dice.randint(120, 280)
    return [(key, 0, 60), (key, apart, apart + 60)], [key, key]


KINDS = {kind.__name__: kind for kind in (tap, hold, roll, brush, palm, retry, double_tap)}


def gesture(dice: Random, key: int, other: int, kinds: Sequence[str] = tuple(KINDS)) -> Gesture:
    """A way of pressing `key`. `other` is a key of another big square, which some ways use."""
    kind = dice.choice(kinds)
    return Gesture(kind, *KINDS[kind](dice, key, other))


def edges(contacts: Contacts) -> list[tuple[int, bool, int]]:
    """In order of time: the ms, whether the contact closes, and its key."""
    closings = [(start, True, key) for key, start, _ in contacts]
    return sorted(closings + [(end, False, key) for key, _, end in contacts])


def perform(
    contacts: Contacts,
    close: Callable[[int], None],
    release: Callable[[int], None],
    wait: Callable[[int], None],
) -> None:
    now = 0
    for at, closing, key in edges(contacts):
        wait(at - now)
        now = at
        (close if closing else release)(key)


def arrange(board: Board, contacts: Contacts) -> int:
    """On the simulated board, where they then come on time even in the midst of a save."""
    for at, closing, key in edges(contacts):
        board.after(at, partial(board.hold if closing else board.release, key))
    return at
