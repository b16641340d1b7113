"""What the screens share on which a person makes a move and the other side replies."""

from ...compat import const
from ...games import IllegalMove
from ..show import tunes
from ..show.pictures import PICTURES, breathe, draw_turn, ponder
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...games.game import Game
    from ...session.table import Table
    from ..stage import Stage

_REPLY_MS = const(400)  # an instant reply would hide the move that it answers


class Turns(Screen):
    """A subclass has a `game`, and says in `move_made` what follows each move."""

    game: "Game"
    pause_ms = 0  # between the end of a move's animation and the reply

    def __init__(self, stage: "Stage", table: "Table") -> None:
        super().__init__(stage)
        self.table = table
        self.picture = PICTURES[table.game.name]
        self.guides: "Sequence[int]" = ()

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return bool(self.thinking) or self.stage.age < self.moving_ms

    @property
    def moves(self) -> "list[int]":
        return self.game.moves[:]

    @property
    def reply_ms(self) -> int:
        """The age at which a reply may be made."""
        return max(_REPLY_MS, self.moving_ms) + self.pause_ms

    def begin_turn(self, moving_ms: int = 0) -> None:
        """Every change of position passes here, so that no earlier search can land its move."""
        self.stage.restart()
        self.moving_ms = moving_ms  # how long `animate_move` runs
        self.thinking: "str | None" = None  # what is being searched for, such as "move" or "hint"

    def attempt(self, move: int) -> None:
        """Make the person's move, or show where they may play."""
        try:
            self.make(move, "move")
        except IllegalMove as objection:
            self.stage.refuse(self.picture.keys_of(move), self.guides)
            self.stage.tell("illegal", str(objection), tunes.REFUSAL)

    def make(self, move: int, event: str) -> None:
        """Play a person's "move" or the computer's "reply", or raise IllegalMove."""
        tune: "Sequence[int]" = (
            tunes.PERSON_MOVE if self.game.turn == self.person else tunes.OTHER_MOVE
        )
        self.game.play(move)
        if self.picture.took_square(self.game):
            tune = tunes.SQUARE_LOST if event == "reply" else tunes.SQUARE_WON
        self.stage.tell(event, move, self.move_made(event) or tune)

    def move_made(self, event: str) -> "Sequence[int]":
        """Begin what follows. Returns a tune to play in place of the move's own, or ()."""
        raise NotImplementedError

    def as_one(self, keys: "Sequence[int]") -> bool:
        return self.picture.one_move(keys)

    def draw(self, canvas: bytearray) -> None:
        self.guides = draw_turn(canvas, self.game, self.stage.session.guides)

    def animate(self, canvas: bytearray, age: int) -> None:
        breathe(canvas, self.game, age)
        if age < self.moving_ms:
            self.animate_move(canvas, age)
        elif self.thinking and self.guides:
            ponder(canvas, self.game, self.guides, age)

    def animate_move(self, canvas: bytearray, age: int) -> None:
        self.picture.animate(canvas, self.game, age)
