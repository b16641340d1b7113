"""What can be asked in Ultimate."""

from ...ui.show.ink import GREEN, MARK, RED, SOFT
from ..classic import themes as classic
from ..question import Theme

TAKE = Theme("take", ("--- xx- ---", "--- xxX ---", "xxx xxx xxx"))
BLOCK, FORK = classic.BLOCK, classic.FORK
SEND = Theme(
    "send",
    ("....ggg -...ggg ....ggg", "....ggg Xwwwggg ....ggg", "....=== X...=== ....==="),
    asked=GREEN | SOFT,
    wrong=GREEN | SOFT,
)
SAFE = Theme(
    "safe",
    (
        "....... ....oor ....... -...... ....ggg ....ggg ....ggg",
        "....r.r ...w.r. .ww.r.r X...... ....ggg ....ggg ....ggg",
        "....... ....oor ....... X...... .ww.=== ...w=== ....===",
    ),
    asked=RED | MARK // 2,
)
FREE = Theme("free", TAKE.card)  # after being sent to a closed board
GAME = Theme(
    "game",
    ("....xx ....xx ..xx.. ..xx.. --.... --....", "....xx ....xx ..xx.. ..xx.. XX.... XX...."),
)
WIN = Theme("win")

THEMES = (TAKE, BLOCK, FORK, SAFE, WIN)
