"""What can be asked in Gomoku."""

from ..question import Theme

FIVE = Theme("five", ("xxxx-", "xxxxX", "XXXXX"))
BLOCK = Theme("block", ("oooo-", "oooor", "ooooX"))
OPEN_FOUR = Theme("open-four", ("--xxx--", "--xxxX-", "-wxxxXw"))
OPEN_THREE = Theme("open-three", ("-ooo-", "rooor", "-oooX"))
FORK = Theme(
    "double-three",
    (
        ".-... --xx- .x... .x... .-...",
        ".-... -Xxx- .x... .x... .-...",
        ".w... wXxxw .x... .x... .w...",
    ),
)
WIN = Theme("win")

THEMES = (FIVE, BLOCK, OPEN_FOUR, OPEN_THREE, FORK, WIN)
