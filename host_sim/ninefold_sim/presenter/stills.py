"""A position shown in place of the board's own lights, while the board is left as it is."""

from dataclasses import dataclass, replace

from ninefold.config import HINT, KEY_COUNT, MENU, UNDO, Config
from ninefold.games.game import Game
from ninefold.session.session import Session
from ninefold.session.table import Table
from ninefold.ui.show.ink import BRIGHT, GREEN, GUIDE, SOFT, WHITE, fill, shade
from ninefold.ui.show.painter import for_the_tile
from ninefold.ui.show.palette import Palette
from ninefold.ui.show.pictures import PICTURES, draw_line, draw_turn
from ninefold.ui.show.variation import Variation

from ..interface import Lights
from ..status import Status
from ..text import phrases
from ..text.games import profile_of
from ..text.record import position
from .captions import Caption
from .move_list import line_of, person_of, record_of

_CONTROLS = {
    MENU: "Menu: stop looking back.",
    UNDO: "Undo: the move before.",
    HINT: "Hint: the move after.",
}


@dataclass(frozen=True)
class Still:
    game: Game
    person: str  # the side that has `x_colour`
    headline: str
    news: str
    advice: str
    in_line: int | None = None  # how far along the line that punishes a mistake, from 0

    def lights(self, config: Config, session: Session) -> Lights:
        """As the firmware would paint it. A green Menu leads back, as it does on the board."""
        canvas, game = bytearray(KEY_COUNT), self.game
        if self.in_line:
            real = len(game.moves) - self.in_line
            variation = Variation(position(game, real))
            for move in game.moves[real:]:
                variation.play(move)
            variation.draw(canvas, session.guides)
        elif game.adjudicate():
            draw_line(canvas, game)
        else:
            draw_turn(canvas, game, session.guides)
            shade(canvas, PICTURES[game.name].last_keys(game) if game.moves else (), BRIGHT)
        fill(canvas, (UNDO, HINT), WHITE | GUIDE)
        canvas[MENU] = GREEN | SOFT
        palette = Palette(config)
        palette.expose(canvas, session.brightness, False, self.person)
        frame = palette.mix(for_the_tile(canvas) if config.tile else canvas)
        return tuple(zip(frame[::3], frame[1::3], frame[2::3], strict=True))

    def caption(self, live: Caption, pointer: int | None) -> Caption:
        mover = "XO"[self.game.turn == "X"] if self.game.moves else None
        return replace(
            live,
            headline=self.headline,
            side=mover and "XO"[mover != self.person],
            news=self.news,
            advice=self.advice,
            pointer=_CONTROLS.get(pointer or 0, ""),
            legend=(),
        )

    def follows(self, status: Status) -> bool:
        """Whether this still belongs to what is on the board, which may have moved on."""
        whole = line_of(status) if self.in_line is not None else record_of(status).game
        moves = self.game.moves
        return type(whole) is type(self.game) and whole.moves[: len(moves)] == moves


def earlier(status: Status, moves: int) -> Still | None:
    """The game after so many moves, or None if that is how it stands."""
    whole = record_of(status).game
    if moves >= len(whole.moves):
        return None
    game = position(whole, max(moves, 0))
    return Still(
        game,
        person_of(status),
        f"After {phrases.move_name(moves - 1)}" if game.moves else "The start",
        _last_move(game, status.table, person_of(status), "moves" in status.facts),
        "You are looking back, which changes nothing. Any key of the grid returns.",
    )


def in_line(status: Status, step: int) -> Still | None:
    """The line that punishes the review's move, from that move itself. Before it comes None."""
    line = line_of(status)
    if line is None or step < 0:
        return None
    ply = status.facts["at"]
    last = len(line.moves) - ply - 1
    step = min(step, last)
    game = position(line, ply + step + 1)
    return Still(
        game,
        status.table.person,
        f"What could follow: {step} of {last}" if step else f"{phrases.move_name(ply)}, as played",
        _last_move(game, status.table, status.table.person, False),
        "Step on to see it punished." if step < last else "Any key of the grid returns.",
        step,
    )


def _last_move(game: Game, table: Table, person: str, exercise: bool) -> str:
    def name_of(side: str) -> str:
        if exercise:
            return "You" if side == person else "The computer"
        return phrases.player(table, side)

    return profile_of(game).last_move(name_of)
