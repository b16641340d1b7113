"""What every screen has in common."""

from ...config import HINT, MENU, UNDO
from ..show import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..stage import Stage


class Screen:
    """A screen is made when it is entered. It leaves by `stage.go(name)` or `stage.resume()`.

    `draw` is called on entering and after `stage.redraw()`, and `animate` for every frame. Whatever
    the screen has imported is dropped from memory when it is left.
    """

    name = ""  # that of its module
    after_game = False  # if so, it is entered only when the game on the board is over
    facts: "tuple[str, ...]" = ()  # the attributes that its caption reads, each a Python literal
    busy = False  # whether something is under way that will end without a press
    waiting = True  # for its job, which may instead be thinking ahead
    moving_ms = 0  # the age up to which it wants every frame, even during a job

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.table = stage.session.table

    # What comes in.

    def press(self, key: int) -> None:
        if key == MENU:
            self.press_menu()
        elif key == UNDO:
            self.press_undo()
        elif key == HINT:
            self.press_hint()
        else:
            self.press_grid(key)

    def press_menu(self) -> None:
        self.stage.go("menu")
        self.stage.tell("menu", None, tunes.CLICK)

    def leave(self) -> None:
        """Go back to the game on the board. Off that game, this is what Menu does."""
        self.stage.resume()
        self.stage.tell("resume", None, tunes.CLICK)

    def press_undo(self) -> None:
        pass

    def press_hint(self) -> None:
        pass

    def press_grid(self, key: int) -> None:
        pass

    def ask_to_wait(self, key: int) -> None:
        self.stage.refuse((key,))
        self.stage.tell("wait", None, tunes.REFUSAL)

    def as_one(self, keys: "Sequence[int]") -> bool:
        """Whether these keys of the grid all mean the same, so that together they are a press."""
        return False

    def tick(self, age: int) -> None:
        """Do what has fallen due, `age` ms after entering or after `stage.restart()`."""

    def cannot_think(self) -> None:
        """The screen's job has ended, since it needs a kernel that is damaged."""
        self.stage.go("menu")

    # What goes out.

    @property
    def person(self) -> str:
        """The side, "X" or "O", whose hue is shown in `x_colour`."""
        return self.table.person

    def controls(self) -> "Sequence[int]":
        """The control keys that have something to do, which glow."""
        return (MENU,)

    def draw(self, canvas: bytearray) -> None:
        """Draw what stands still, on a dark grid."""
        raise NotImplementedError

    def animate(self, canvas: bytearray, age: int) -> None:
        """Draw over that whatever moves."""
