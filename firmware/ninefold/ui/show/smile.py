"""The face for a game that is won, and for a right answer."""

# fmt: off
SMILE = (
    "......... "
    ".##...##. "
    ".##...##. "
    "......... "
    "......... "
    "#.......# "
    "##.....## "
    ".#######. "
    "..#####.. "
)
# fmt: on
