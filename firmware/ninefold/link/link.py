"""The Pico's end of the link: a source of keys, a sink for frames, and a watcher of the app."""

from struct import pack

from ..compat import const
from ..config import KEY_COUNT
from ..games import GAMES
from ..session.save import encode
from .messages import BYE, FRAME, GO_TO, KEYS, LOAD, STATUS, TONE, TONE_LAYOUT, seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app.loop import App
    from ..app.screen_manager import ScreenManager
    from .wire import Wire

_GONE_MS = const(2000)
# Changes can arrive in a bunch. Each lasts this long, so that none is a brush or a fumble.
_CHANGE_MS = const(55)
_REPORT_MS = const(240)  # for what changes with no event
_MOST_WAITING = const(32)  # changes of the keys, or of the pitch


class Link:
    """With no window to hear it, it is silent and holds no key, and the board plays on alone."""

    def __init__(self, wire: "Wire", now: "Callable[[], int]") -> None:
        self._wire = wire
        self._now = now
        self._scanned_at = 0
        self._gone_at = 0  # when the window will have been silent for too long
        self._keys = [b""]  # those that are down, and then the changes to come
        self._change_at = self._report_at = 0
        self._orders: "list[tuple[bytes, bytes]]" = []  # keys are scanned in the midst of work
        self._frame = bytes(3 * KEY_COUNT)
        self._hz = 0
        self._report = ""
        self._event_count = 0
        # Of frames and of statuses, a window that falls behind gets only the latest.
        self._waiting: "dict[bytes, bytes]" = {}
        self._tones: "list[bytes]" = []

    def scan(self) -> bytes:
        line = self._wire.read()
        if line:
            self._obey(*unseal(line))
        now = self._scanned_at = self._now()
        if self._gone_at:
            if now >= self._gone_at:
                self._part()
            elif self._wire.unsent or self._waiting or self._tones:
                self._speak()
        if len(self._keys) > 1 and now >= self._change_at:
            del self._keys[0]
            self._change_at = now + _CHANGE_MS
        return self._keys[0]

    def send(self, frame: bytes) -> None:
        self._frame = frame
        if self._gone_at:
            self._waiting[FRAME] = frame
            self._speak()

    def sound(self, hz: int) -> None:
        if hz != self._hz:
            self._hz = hz
            self._note_tone()

    def watch(self, app: "App") -> None:
        """Tell the window all that any caption reads, if it has changed. The lights come first."""
        app.stage.rests = not self._gone_at
        if self._orders:
            _carry_out(app.stage, *self._orders.pop(0))
        count, now = app.stage.events.count, self._scanned_at
        due = self._gone_at and (count != self._event_count or now >= self._report_at)
        if due and not app.behind:
            self._event_count, self._report_at = count, now + _REPORT_MS
            report = repr(app.report())
            if report != self._report:  # the session changes only with an event, which it counts
                self._report = report
                self._waiting[STATUS] = report.encode() + b"\n" + encode(app.stage.session)

    def _obey(self, kind: bytes, content: bytes) -> None:
        if kind == KEYS:
            if not self._gone_at:
                self._waiting[FRAME], self._report = self._frame, ""
            self._gone_at = self._now() + _GONE_MS
            if content == self._keys[-1]:
                self._note_tone()
            elif len(self._keys) < _MOST_WAITING:
                self._keys.append(content)
        elif kind in (LOAD, GO_TO):
            self._orders.append((kind, content))
        elif kind == BYE:
            self._part()

    def _part(self) -> None:
        """Presses that have arrived are still made."""
        self._gone_at = 0
        self._keys.append(b"")

    def _note_tone(self) -> None:
        if self._gone_at:
            tone = seal(TONE, pack(TONE_LAYOUT, self._now() & 0xFFFFFFFF, self._hz))
            self._tones = self._tones[-_MOST_WAITING:] + [tone]

    def _speak(self) -> None:
        if self._wire.flush() and (self._waiting or self._tones):
            lines = [seal(kind, self._waiting.pop(kind)) for kind in sorted(self._waiting)]
            self._wire.write(b"".join(lines + self._tones))
            self._tones = []


def _carry_out(stage: "ScreenManager", kind: bytes, content: bytes) -> None:
    """What the window may ask for, besides pressing keys."""
    if kind == LOAD:
        name, rest = content.split(b" ", 1)
        game = next(rules for rules in GAMES if rules.name.encode() == name)()
        game.option_on, game.given = bool(rest[0] & 1), rest[0] >> 1
        for move in rest[1:]:
            game.play(move)
        stage.load(game)
    else:
        stage.go_to(content[0])
    stage.events.deliver()
