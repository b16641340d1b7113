"""The presenter as the worker drives it: inputs and frames are JSON, and games come as links."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from ninefold.session.table import TWO_PLAYERS

from ..presenter import Presenter, View
from ..presenter.colours import player_colours
from ..presenter.notices import Notice
from ..text import Record
from .board import PageBoard
from .lamps import Lamps
from .links import START, Link, read_link

THINK_SECONDS = 0.014  # of each frame
THINKING_FRAME_MS = 15
STEADY_MS = 2500  # after anything has happened, the lights stop moving
RESTING_MS = 4500  # by then each has been seen at its brightest, and frames can be few
RESTING_FRAME_MS = 500
PAGED = ("score", "scoreboard")  # screens that turn pages by themselves, so are never held steady

UNSTORED = "This browser is storing nothing, so your games will go when the tab is closed."
CAUGHT_UP = Notice("Another tab has played on. This one has caught up with it.")


class Page(Presenter):
    """`files` are what the board stored last time. The worker says whether it is `storing` now."""

    board: PageBoard
    storing = True

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(PageBoard())
        if files:
            self.board.restart_with(files)
        self._lamps = Lamps()
        self._sent: dict[str, Any] = {}
        self._scene: object = None
        self._stirred_at = self.board.now
        self._reduced_motion = False

    def step(self, ms: int, inputs: str) -> None:
        """Each input is the name of a method and its arguments: types.d.ts lists them."""
        for method, *arguments in json.loads(inputs):
            getattr(self, method)(*arguments)
        self.advance(ms, THINK_SECONDS)
        if not self.board.running:
            raise RuntimeError("the firmware failed again and again, and has given up")

    def frame(self) -> str:
        """Those parts of the `Frame` of types.d.ts that have changed, or nothing if none has."""
        view = self.view()
        parts = vars(view) | {
            "lights": self._lamps.show(view.lights, self._is_steady(view)),
            "colours": player_colours(self.board.config),
            "warning": view.warning if self.storing else UNSTORED,
        }
        changed = {name: it for name, it in parts.items() if it != self._sent.get(name, ...)}
        self._sent = parts
        if changed.keys() & {"scoresheet", "caption"}:
            changed["share"] = self._share()
        if self.board.tones:
            changed["tones"] = list(self.board.tones)
            self.board.tones.clear()
        return json.dumps(changed, default=asdict) if changed else ""

    @property
    def frame_ms(self) -> int:
        if any(board.thinking for board in self._boards):
            return THINKING_FRAME_MS
        resting = self.board.now - self._stirred_at >= RESTING_MS
        return RESTING_FRAME_MS if resting else super().frame_ms

    def take_files(self) -> dict[str, bytes] | None:
        return self.board.take_files()

    def catch_up(self, files: Mapping[str, bytes]) -> None:
        """Start again from what another tab has stored."""
        self.close()
        self._controls.switch(self.board)
        self.board.restart_with(files)
        if not self._notices.asking:
            self.tell(CAUGHT_UP)

    # The inputs that a window does not have.

    def tap(self, key: int) -> None:
        self.mouse_down(key)
        self.mouse_up()

    def open_link(self, address: str) -> None:
        self._read(lambda _: read_link(address))

    def paste(self, text: str) -> None:
        """A link, or a game as text."""
        if START in text and len(text.split()) == 1:
            self.open_link(text)
        else:
            super().paste(text)

    def reduce_motion(self, wanted: bool) -> None:
        self._reduced_motion = wanted

    def _load(self, record: Record) -> None:
        if isinstance(record, Link) and record.two_players and not record.game.adjudicate():
            self.board.seat_two_players(record.game)
        super()._load(record)

    def _share(self) -> dict[str, str] | None:
        status, record = self._browser.shown.status, self.record
        if status is None or record is None:
            return None
        link = Link(record.game)
        advice = "To play a friend by links, first choose Two players in the menu."
        if record.game.adjudicate():
            advice = "Whoever opens it can step through the game, and review it."
        elif status.table.rival == TWO_PLAYERS and "moves" not in status.facts:
            link = replace(link, two_players=True)
            advice = "Whoever opens it makes the next move, and sends a link back."
        return {"fragment": link.fragment, "text": str(record), "advice": advice}

    @property
    def _boards(self) -> list[PageBoard]:
        return [it for it in (self.board, self._browser.shown) if isinstance(it, PageBoard)]

    def _is_steady(self, view: View) -> bool:
        """Whether the lights only repeat themselves."""
        status = self._browser.shown.status
        repeats = status is not None and status.name not in PAGED
        screen = status and (status.name, status.event_count, repeats and repr(status.facts))
        scene = screen, view.scoresheet, view.past_games
        if scene != self._scene or self.busy or any(board.moving for board in self._boards):
            self._scene, self._stirred_at = scene, self.board.now
        calm = self.board.now - self._stirred_at > (0 if self._reduced_motion else STEADY_MS)
        return calm and repeats
