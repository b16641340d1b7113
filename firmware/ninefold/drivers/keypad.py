"""Turns contacts into gestures, each reported only once it is known what the hand meant.

Contacts that close together are one fumble, and so is any that joins them while they are down.
A short contact is a brush, and ignored, if another key is down. Any other contact is a press.
"""

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    class Source(Protocol):
        def scan(self) -> "Sequence[int]":
            """The keys whose contacts are closed at this instant, bounce and all."""


# The gestures. Each comes with its keys.
PRESS = const(0)  # one key, meant
CROWD = const(1)  # several keys have gone down together, or another has joined them
LIFT = const(2)  # the keys of that crowd have lifted, or have stuck

_SETTLE_MS = const(12)  # closed at every scan for this long; MX switches bounce for up to 5
_RELEASE_MS = const(20)
_BRUSH_MS = const(40)
_TOGETHER_MS = const(75)  # 60 apart is a fumble and 100 is not, and either may be seen late
_STUCK_MS = const(1000)  # a key held this long no longer stands in the way of others
_MOST_STUCK = const(2)  # more held keys than this are a cat, or a book


class _Contact:
    """An edge is dated halfway between the scans on either side of it."""

    def __init__(self, key: int, start: int) -> None:
        self.key = key
        self.start = self.end = start  # `end` is the present while the contact is closed
        self.beside: "list[_Contact]" = []  # those that were down with it, until it is classified
        self.since_power_on = False

    def lasted(self, ms: int) -> bool:
        return self.since_power_on or self.end - self.start >= ms

    def reach(self) -> int:
        """If this is part of a fumble, the latest time at which another contact joins it."""
        return max(self.start + _TOGETHER_MS, min(self.end, self.start + _STUCK_MS))


class Keypad:
    """Keys that are down at power-on are never presses, and never hinder the others."""

    def __init__(self, sources: "Sequence[Source]") -> None:
        self._sources = sources
        self._down = {key: _Contact(key, 0) for key in self._scan()}
        for contact in self._down.values():
            contact.since_power_on = True
        self._scanned_at = 0
        self._fumble: "list[_Contact]" = []
        self.undecided: "list[_Contact]" = []  # oldest first
        self.gestures: "list[tuple[int, list[int]]]" = []  # the reader removes them
        self.settling = False  # a contact is too young to be told from a glitch

    @property
    def touched(self) -> "list[int]":
        """The keys to light at once, although it is not yet known whether they are meant."""
        return [each.key for each in self.undecided if each.lasted(_SETTLE_MS)]

    @property
    def in_hand(self) -> bool:
        """Whether a hand is still on the keys."""
        return bool(self.undecided) or any(not it.lasted(_STUCK_MS) for it in self._down.values())

    def held(self, since: "int | None" = None) -> "list[int]":
        """The keys that are down, or only those that were already down at the time `since`."""
        settled = [each for each in self._down.values() if each.lasted(_SETTLE_MS)]
        return [each.key for each in settled if since is None or each.start <= since]

    def poll(self, now: int) -> None:
        """Scan once, and add to `gestures` whatever has become clear."""
        closed = self._scan()
        before, self._scanned_at = self._scanned_at, now
        if closed or self._down or self.undecided or self._fumble:
            self._follow(closed, before, now)
            while self.undecided and self._classify(now):
                pass
            self._end_fumble(now)

    def _scan(self) -> "Sequence[int]":
        closed: "Sequence[int]" = ()
        for source in self._sources:
            keys = source.scan()
            closed = list(closed) + list(keys) if closed else keys
        return closed

    def _follow(self, closed: "Sequence[int]", before: int, now: int) -> None:
        down, half = self._down, (now - before) // 2
        for key in closed:
            if key not in down:
                self._begin(_Contact(key, now - half), closed)
            down[key].end = now
        self.settling = False
        for contact in list(down.values()):
            if contact.key in closed:
                self.settling = self.settling or not contact.lasted(_SETTLE_MS)
                continue
            if contact.end == before:
                contact.end += half
            if not contact.lasted(_SETTLE_MS):
                self.undecided.remove(down.pop(contact.key))
            elif now - contact.end >= _RELEASE_MS:
                del down[contact.key]

    def _begin(self, contact: _Contact, closed: "Sequence[int]") -> None:
        for other in self._down.values():
            if other.key in closed and not other.since_power_on:
                contact.beside.append(other)
                if other in self.undecided:
                    other.beside.append(contact)
        self._down[contact.key] = contact
        self.undecided.append(contact)

    def _classify(self, now: int) -> bool:
        """Decide on the oldest contact and those that came with it. False if it is too soon."""
        first = self.undecided[0]
        if now - first.start < _TOGETHER_MS:
            return False
        group = [each for each in self.undecided if each.start - first.start < _TOGETHER_MS]
        short = [each for each in group if not each.lasted(_BRUSH_MS)]
        if any(self._down.get(each.key) is each for each in short):
            return False
        brushes = [each for each in short if any(it.lasted(_BRUSH_MS) for it in each.beside)]
        for contact in brushes or group:
            self.undecided.remove(contact)
            contact.beside = []
        if brushes:
            return True

        stuck = [it for it in self._down.values() if it.lasted(_STUCK_MS) and not it.since_power_on]
        if len(stuck) > _MOST_STUCK:
            group += stuck
        self._end_fumble(first.start + _RELEASE_MS)
        if self._fumble or len(_keys(group)) > 1:
            self._fumble += [each for each in group if each not in self._fumble]
            self.gestures.append((CROWD, _keys(self._fumble)))
        else:
            self.gestures.append((PRESS, [first.key]))
        return True

    def _end_fumble(self, now: int) -> None:
        """End it if its keys have lifted or stuck, and no contact is waiting to join it."""
        if self._fumble:
            reach = max(each.reach() for each in self._fumble)
            joining = self.undecided and self.undecided[0].start <= reach
            if now - reach > _RELEASE_MS and not joining:
                self.gestures.append((LIFT, _keys(self._fumble)))
                self._fumble = []


def _keys(contacts: "list[_Contact]") -> "list[int]":
    return sorted({contact.key for contact in contacts})
