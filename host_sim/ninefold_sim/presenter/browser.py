"""Looking at games without changing them: earlier moves, a review and its lines, and past games."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from ..board import Board
from ..interface import ReportingBoard
from ..status import Status
from . import stills
from .captions.menu import SCREENS as MENUS
from .move_list import line_of, record_of
from .past_games import PastGames, spare_board
from .stills import Still

REVIEWS = ("review", "practice")
GRAPH = 255  # as a move of the review: no game has so many
_FAR = 1000  # steps, which reach the end of any game
STEPS = {"first": -_FAR, "back": -1, "forward": 1, "last": _FAR}
_STEP_LABELS = ("The start", "The move before", "The move after", "The latest move")


@dataclass(frozen=True)
class Button:
    action: str  # for `Presenter.do`
    label: str
    enabled: bool = True


class Browser:
    """`shown` is the board in sight: the player's `own`, or a spare one with a past game on it.

    `on_switch` is told when that changes.
    """

    def __init__(self, own: ReportingBoard, on_switch: Callable[[ReportingBoard], None]) -> None:
        self.own = self.shown = own
        self.past: PastGames | None = None  # while the list is open
        self._on_switch = on_switch
        self._still: Still | None = None
        self._spare = ExitStack()
        self._wanted: int | None = None  # a move for the review to show, once it is ready

    @property
    def still(self) -> Still | None:
        return self.past.preview() if self.past else self._still

    @property
    def away(self) -> bool:
        """Whether the keys in sight are no board's, so that a press must not reach one."""
        return bool(self.past or self._still)

    def takes_arrows(self, steering: bool) -> bool:
        """Whether left and right step through the game. They may be `steering` the pointer."""
        status = self.shown.status
        if self.away:
            return True
        if status is None or status.name in MENUS or steering:
            return False
        return bool(status.facts.get("moves", status.game.moves))

    def advance(self, ms: int, think_for: float | None) -> None:
        """A spare board's tunes join those of the player's own."""
        own, shown = self.own, self.shown
        own.advance(ms, think_for)
        if shown is not own:
            shown.advance(ms, think_for)
            while shown.tones:
                at, hz = shown.tones.popleft()
                own.tones.append((at - shown.now + own.now, hz))
        status = shown.status
        if status is None or (shown is not own and status.name not in REVIEWS):
            self.come_home()
        elif self._still and not self._still.follows(status):
            self._still = None
        elif self._wanted is not None and status.facts.get("chances"):
            shown.go_to(self._wanted)
            self._wanted = None

    def buttons(self) -> tuple[Button, ...]:
        """The four steps, and then whatever else can be done now."""
        status = self.shown.status
        place, first, last = self._place(status) if status and not self.past else (0, 0, 0)
        able = (place > first, place > first, place < last, place < last)
        buttons = list(map(Button, STEPS, _STEP_LABELS, able))
        if status is None or status.tile:
            return tuple(buttons)
        if self.past:
            return (*buttons, Button("leave", "Close"))
        if status.name == "review":
            buttons.append(Button("why", "Show why", line_of(status) is not None))
        elif status.table.result and "moves" not in status.facts:
            buttons.append(Button("review", "Review"))
        if self.own.keeps_games_in_reach:
            buttons.append(Button("games", "Past games"))
        if self.shown is not self.own:
            buttons.append(Button("home", "My game"))
        return tuple(buttons)

    def do(self, action: str) -> None:
        """What a button does, if it is there and enabled."""
        status = self.shown.status
        if status is None or not any(it.action == action and it.enabled for it in self.buttons()):
            return
        if action in STEPS:
            place, first, last = self._place(status)
            self._go(status, max(first, min(place + STEPS[action], last)))
        elif action == "review":
            moves = len(self._still.game.moves) if self._still else 0
            self._review(moves - 1 if moves else GRAPH)
        elif action == "why":
            self.show_line(0)
        elif action == "games":
            self._still, self.past = None, PastGames(self.own.kept_games())
        elif action == "home":
            self.come_home()
        else:
            self.leave()

    def show_move(self, number: int) -> None:
        """One of the scoresheet's, from 0."""
        if status := self.shown.status:
            self._still = self.past = None
            self._go(status, number)

    def show_line(self, step: int) -> None:
        if status := self.shown.status:
            self._still = stills.in_line(status, step)

    def open_game(self, row: int) -> None:
        """Review one of the list's."""
        past, status = self.past, self.own.status
        if past and status and 0 <= row < len(past.tables):
            self.come_home()
            kind = type(self.own) if isinstance(self.own, Board) else Board
            spare = spare_board(kind, past.tables[row], self.own.config, status.session)
            self._switch(self._spare.enter_context(spare))
            self.shown.keep_awake()
            self._review(GRAPH)

    def leave(self) -> None:
        """One step towards the player's own game."""
        if self.away:
            self._still = self.past = None
        else:
            self.come_home()

    def come_home(self) -> None:
        self._still = self.past = self._wanted = None
        if self.shown is not self.own:
            self._switch(self.own)
            self._spare.close()

    def _switch(self, board: ReportingBoard) -> None:
        self._on_switch(board)
        self.shown = board

    def _review(self, move: int) -> None:
        self._still, self._wanted = None, None if move == GRAPH else move
        self.shown.go_to(move)

    def _place(self, status: Status) -> tuple[int, int, int]:
        """Where the steps stand, and their first and last place. -1 comes before any move."""
        still, last = self._still, len(record_of(status).game.moves) - 1
        if still and still.in_line is not None and (line := line_of(status)):
            return still.in_line, -1, len(line.moves) - status.facts["at"] - 1
        if status.name == "review":
            at = status.facts["at"]
            return -1 if at is None else at, -1, last if status.facts["chances"] else -1
        return len(still.game.moves) - 1 if still else last, -1, last

    def _go(self, status: Status, place: int) -> None:
        if self._still and self._still.in_line is not None:
            self.show_line(place)
        elif status.name == "review":
            self._review(GRAPH if place < 0 else place)
        else:
            self._still = stills.earlier(status, place + 1)
