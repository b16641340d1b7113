"""What the window may ask of the stage, besides pressing keys."""

from ..games import GAMES
from .messages import LOAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.stage import Stage


def carry_out(stage: "Stage", kind: bytes, content: bytes) -> None:
    if kind == LOAD:
        name, rest = content.split(b" ", 1)
        game = next(rules for rules in GAMES if rules.name.encode() == name)()
        game.option_on = bool(rest[0])
        for move in rest[1:]:
            game.play(move)
        stage.load(game)
    elif stage.screen.name == "review":
        stage.screen.go_to(content[0])  # type: ignore[attr-defined]
    stage.events.deliver()
