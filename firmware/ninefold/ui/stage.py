"""What a screen may read and ask for: the session, the time, events, and the next screen."""

from ..engine.notes import Analyses, Notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..engine.thinker import Thinker
    from ..session.session import Session

    Event = tuple[str, object, Sequence[int]]  # a name, a plain value, and its tune or ()


class Events:
    """What happens on the board, as a queue that sound, saving and any caption each read."""

    def __init__(self) -> None:
        self.readers: "list[Callable[[Event], None]]" = []
        self.latest: "Event" = ("start", None, ())  # for a reader that looks when it likes
        self.count = 0
        self._queue: "list[Event]" = []

    def put(self, event: "Event") -> None:
        self._queue.append(event)

    def deliver(self) -> None:
        while self._queue:
            self.latest = self._queue.pop(0)
            self.count += 1
            for read in self.readers:
                read(self.latest)


class Stage:
    """Times are in ms. `now` moves only between a screen's calls."""

    def __init__(self, session: "Session", thinker: "Thinker", tile: bool, now: int) -> None:
        self.session = session
        self.thinker = thinker
        self.notes, self.analyses = Notes(), Analyses()
        self.tile = tile
        self.events = Events()
        self.now = self._since = self._stirred_at = self.refused_at = now
        self.stale = True  # the screen has to be drawn afresh
        self.dimmed = self.asleep = False
        self.refused: "Sequence[int]" = ()  # keys that blink red
        self.instead: "Sequence[int]" = ()  # keys that blink white in turn with them
        self.gathering: "Sequence[int]" = ()  # keys that will be one press when they lift

    @property
    def age(self) -> int:
        return self.now - self._since

    @property
    def quiet_ms(self) -> int:
        """During a press: the time since the press or the event before it."""
        return self.now - self._stirred_at

    def go(self, name: str, *arguments: object) -> None:
        """Name the next screen. Its class will be given the stage and `arguments`."""
        self.new_view()
        self.successor: "tuple[str, tuple[object, ...]] | None" = name, arguments

    def resume(self) -> None:
        """Go back to the game on the board."""
        self.go("score" if self.session.table.result else "play")
        self._resumed = True

    def new_view(self) -> None:
        """`restart`, when the keys now mean something else: the next tap may be a double tap."""
        self.restart()
        self.gathering, self._renewed = (), True

    def restart(self) -> None:
        """The screen shows something new: end its job and any refusal, and count `age` from 0."""
        self.thinker.cancel()
        self._since, self.refused, self.stale = self.now, (), True

    def redraw(self) -> None:
        self.stale = True

    def tell(self, name: str, detail: object = None, tune: "Sequence[int]" = ()) -> None:
        """Announce an event. The session is saved after each, if it has changed."""
        self._stirred_at = self.now
        self.events.put((name, detail, tune))

    def refuse(self, keys: "Sequence[int]", instead: "Sequence[int]" = ()) -> None:
        self.refused, self.instead, self.refused_at = keys, instead, self.now
