"""The captions of the puzzles and the lesson, which are about a game of their own."""

from dataclasses import replace
from typing import NamedTuple

from ninefold.config import HINT, MENU, UNDO
from ninefold.games.question import SLOWER, WRONG
from ninefold.session.ladder import TOP_RUNG
from ninefold.ui.screens.exercise import ANSWER, PRAISE, TITLE, TURN
from ninefold.ui.show.pictures import PICTURES

from ...status import Status
from ...text.games import profile_of
from ..move_list import record_of
from .caption import Caption
from .play import NEWS


class Words(NamedTuple):
    """For a theme."""

    headline: str
    task: str
    wrong: str  # why an answer was
    moral: str


THEMES = {
    "take": Words(
        "Take a board",
        "Each small board is tic-tac-toe. Finish your three in a row.",
        "That makes no three in a row.",
        "That board is yours, and it is now closed.",
    ),
    "send": Words(
        "Send the computer",
        "Your cell picks the computer's board. Send it to the green one.",
        "That cell sends to another board. Pick the cell that lies where the green board does.",
        "The cell that you play picks the board in which your opponent must play.",
    ),
    "safe": Words(
        "Send it somewhere safe",
        "Do not send the computer where it can take a board.",
        "From there the computer takes a board.",
        "Before you play, look at the board to which you would send.",
    ),
    "free": Words(
        "A closed board",
        "You were sent to a board that is won, so you may play in any open one. Take one.",
        "You may play there, but it takes no board.",
        "Whoever is sent to a won or full board may play anywhere.",
    ),
    "game": Words(
        "Three boards in a row",
        "You have two boards of a line. Take the third.",
        "That does not take the third board.",
        "Three boards in a row win the game.",
    ),
    "three": Words(
        "Three in a row",
        "Each big square is one cell. Press any key of the square that finishes your line.",
        "That makes no three in a row, and the computer is first.",
        "Three in a row win.",
    ),
    "block": Words(
        "Stop the threat",
        "The computer needs one more in a line. Play there first.",
        "The computer can still finish its line.",
        "Look at your opponent's lines before every move.",
    ),
    "fork": Words(
        "Make a fork",
        "Find the move that leaves you two ways to finish three in a row.",
        "That leaves you one way at most.",
        "One move cannot block both.",
    ),
    "five": Words(
        "Five in a row",
        "Four are not enough. Make your line five long.",
        "That makes no five.",
        "Five in a row win: across, down or diagonally.",
    ),
    "open-four": Words(
        "Make an open four",
        "Turn your three into a four with both ends free, and then into five.",
        "The computer can block that.",
        "A four with both ends free cannot be stopped.",
    ),
    "open-three": Words(
        "Stop the open three",
        "The computer has three with room at both ends. Block it now.",
        "It makes four with both ends free, and you can block only one.",
        "Block an open three at once. An open four is too late.",
    ),
    "double-three": Words(
        "Make a fork",
        "Find the move that makes two open threes at once.",
        "The computer can stop that.",
        "One move cannot block both.",
    ),
}
_LOADING = Words("Get ready", "Watch the board.", "", "")
_NEWS = NEWS | {"quicker": "That wins too, but there is a quicker way.", "skip": "Skipped."}
_HINTS = (
    "",
    "The move is among the white keys. Press Hint again to see which.",
    "The move is the white key. Hint again skips this puzzle.",
)


def lesson(status: Status, pointer: int | None, plain: Caption) -> Caption:
    facts = status.facts
    words, phase = THEMES.get(facts["theme"], _LOADING), facts["phase"]
    controls = {UNDO: "Undo: see the question again.", HINT: "Hint: see what to press."}
    caption = _exercise(status, pointer, plain, controls)
    advice = {TITLE: words.task, TURN: words.task, ANSWER: "Watch what follows."}
    return replace(
        caption,
        headline="Not that one" if phase == WRONG else words.headline,
        news="Press the blinking key." if status.event[0] == "pointed" else caption.news,
        advice=words.wrong if phase == WRONG else advice.get(phase, words.moral),
        opponent=f"Lesson, step {facts['number'] + 1} of {facts['count']}",
    )


def puzzles(status: Status, pointer: int | None, plain: Caption) -> Caption:
    facts = status.facts
    phase, left = facts["phase"], facts["left"]
    hint = "skip this puzzle" if facts["may_skip"] else "see the big square, and then the key"
    controls = {UNDO: "Undo: start this puzzle again.", HINT: f"Hint: {hint}."}
    caption = _exercise(status, pointer, plain, controls)
    table = next(it for it in status.session.tables if it.game.name == facts["subject"])
    words = THEMES.get(facts["theme"], _LOADING)
    if facts["theme"] == "win":
        task = f"You have {left} moves. {profile_of(table.game).puzzle_rule}".strip()
        words = Words(
            f"Win in {left}",
            task if left > 1 else "Win with this move.",
            "That lets the win slip, so it is taken back.",
            "The next puzzle follows. Menu leads back to your game.",
        )
    headline, advice = {
        TITLE: (words.headline, f"{words.task} Hint skips this puzzle."),
        TURN: (words.headline, _HINTS[facts["hints"]] or words.task),
        ANSWER: ("Watch", "See what follows your move."),
        WRONG: ("Not that one", words.wrong),
        SLOWER: ("That wins too", "It takes longer, and counts as no slip. Find the quicker way."),
    }.get(phase, ("Solved!", words.moral))
    progress = table.progress
    return replace(
        caption,
        headline=headline,
        advice=advice,
        opponent=f"Puzzles, rung {progress.rung + 1} of {TOP_RUNG + 1}",
        score=f"Solved: {progress.solved:,}",
    )


def _exercise(
    status: Status, pointer: int | None, plain: Caption, controls: dict[int, str]
) -> Caption:
    facts, profile = status.facts, profile_of(record_of(status).game)
    event, detail = status.event

    def name_of(side: str) -> str:
        return "You" if side == facts["person"] else "The computer"

    caption = replace(plain, title=profile.title, rules=profile.rules, score="")
    explained = {MENU: "Menu: leave. Your own game is waiting.", **controls}.get(pointer or 0, "")
    if facts["phase"] in (TITLE, PRAISE):
        why = _NEWS[event] if event in ("quicker", "skip") else ""
        return replace(caption, news=why, pointer=explained)
    if pointer is not None and not explained:
        move = PICTURES[facts["subject"]].move_at(pointer)
        explained = profile.explain(move, name_of, facts["phase"] == TURN)
    news = f"{detail.capitalize()}." if event == "illegal" else _NEWS.get(event)
    return replace(
        caption,
        side="O" if facts["phase"] in (ANSWER, WRONG) else "X",
        news=news or profile.last_move(name_of),
        pointer=explained,
        digits=profile.digits,
    )
