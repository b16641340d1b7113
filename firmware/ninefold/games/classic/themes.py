"""What can be asked on three by three."""

from ...ui.show.ink import MARK, O_HUE, WHITE
from ..question import Theme

THREE = Theme("three", ("--- xx- ---", "--- xxX ---", "... XXX ..."))
BLOCK = Theme("block", ("--- oo- ---", "--- oor ---", "--- ooX ---"), wrong=O_HUE | MARK)
FORK = Theme("fork", ("-x- x-- ---", "Xx- x-- ---", "Xxw x-- w--"), right=WHITE | MARK // 2)
