"""All that the card says, in ReportLab's markup."""

from ninefold.session import menu
from ninefold.ui.show import ink

WELCOME = (
    "Plug it in and press a dim key. <b>UNDO</b> takes back your move, <b>HINT</b> suggests "
    "one, and <b>MENU</b> opens and closes the menu. Unplug it at any time: it remembers."
)
GAMES = (
    "<b>Ultimate. The cell that you play sends your opponent to the board in the same place.</b> "
    "A top right cell sends to the top right board, and a bottom middle cell to the bottom middle. "
    "If that board is won or full, they play in any other.",
    "Three in a row wins a small board, which turns into an X or an O. <b>Three boards in a row "
    "win the game.</b>",
    "<b>Classic.</b> Each big square is one cell: press any of its keys. Three in a row wins.",
    "<b>Gomoku.</b> Play on any free key, and ignore the big squares. Five or more in a row wins.",
)
LIGHTS = (
    (ink.X_HUE | ink.MARK, "", "<b>Orange</b> is you, whoever opens."),
    (ink.O_HUE | ink.MARK, "", "<b>Blue</b> is your opponent."),
    (ink.X_HUE | ink.GUIDE, "", "<b>Dim</b> keys: play on one of these."),
    (ink.X_HUE | ink.BRIGHT, "breathes", "<b>Breathing:</b> the last move."),
    (ink.RED | ink.MARK, "blinks", "<b>Red blink:</b> not there, or not yet."),
    (ink.WHITE | ink.MARK, "blinks", "<b>White blink:</b> the hint."),
)
ENDINGS = (
    ("line", "The winning line"),
    ("win", "You won"),
    ("loss", "The computer won"),
    ("draw", "A draw"),
    ("score", "Score, yours first"),
)
AFTERWARDS = (
    "When a game ends, wait for the score, then <b>press any key of the grid to play again</b>. "
    "A running white spark means that the computer is thinking. Left alone, the board dims and "
    "then sleeps. Any key wakes it."
)
PAGES = {
    menu.FIRST: "<b>First page.</b> Each game keeps its position while you play another. New game "
    "blinks red: press it again if you mean it. Computer and Settings turn the page, and UNDO "
    "turns it back.",
    "computer": "<b>Computer.</b> Levels run from 1 (easy) to 8 (hard). <b>Auto</b> starts as a "
    "beginner, and grows stronger when you win and weaker when you lose. From level 1 on, green "
    "lights count its level.",
    "settings": "<b>Settings.</b> Each press steps a setting. <b>Who opens:</b> you (orange), the "
    "computer (blue) or whoever is behind. <b>Most boards:</b> when Ultimate ends with no line, "
    "more boards win. <b>Guides</b> are the dim keys.",
}
LEARNING = (
    "<b>Lesson.</b> It teaches the game that you have chosen in a few minutes. You cannot fail: "
    "a wrong press shows the way.<br/><br/>"
    "<b>Coach.</b> Press HINT a second time to grade every key that you could play. Steady green "
    "is good, dim white is doubtful, and blinking red loses.",
    "<b>Puzzles.</b> Win in as many moves as the die shows, in Ultimate or Gomoku. A wrong move "
    "is answered and then taken back. HINT shows the big square, and then the key. Puzzles grow "
    "harder as you solve them.",
    "<b>Review.</b> Press HINT on the score. A bar fills, and then a graph shows the game. Press "
    "HINT for your costliest move, or a column for the costliest in that part. The move that was "
    "played blinks red, and a better one is steady green. UNDO steps back and HINT forward. Play "
    "any key to practise from there: it counts in no score.",
)
GRAPH = "Left to right: orange was level, then ahead, then lost."
