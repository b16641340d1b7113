"""Where everything is. The cut files, the circuit boards and the simulator's window all read this.

Lengths are in mm. A point is measured from the panel's top left corner as the player sees it, with
x to the right and y towards the player. That holds for parts on the back too. KiCad's own Python
imports this package, so it uses no third-party one.
"""

from .boards import BIG as BIG
from .boards import LAYOUTS as LAYOUTS
from .boards import TILE as TILE
from .boards import layout_of as layout_of
from .layout import Layout as Layout
from .sizes import *  # noqa: F403
