"""The captions of the puzzles and the lesson, which are about a game of their own."""

from dataclasses import replace

from ninefold.config import HINT, MENU, UNDO
from ninefold.puzzles import book
from ninefold.ui.screens.exercise import ANSWER, REFUTED, SOLVED, TITLE, TURN
from ninefold.ui.show.pictures import PICTURES

from ...status import Status
from ...text.games import profile_of
from ..move_list import record_of
from .caption import Caption
from .play import NEWS

# For each topic of a lesson: its headline, what to do, and what the person has then learnt.
TOPICS = {
    "board": (
        "Win a small board",
        "Each small board is tic-tac-toe. Finish your three in a row.",
        "That board is yours, and it is now closed.",
    ),
    "send": (
        "Your cell sends",
        "Press any dim key, and watch the small board grow into the whole grid.",
        "The cell that you play picks the board in which your opponent must play.",
    ),
    "sent": (
        "You are sent too",
        "Play in the board to which the computer's cell has sent you.",
        "The dim keys always show where you have been sent.",
    ),
    "closed": (
        "A closed board",
        "You were sent to a board that is already won, so play in any open board.",
        "Whoever is sent to a won or full board may play anywhere.",
    ),
    "game": (
        "Three boards in a row",
        "You have two boards of a line. Win the third.",
        "Three boards in a row win the game.",
    ),
    "three": (
        "Three in a row",
        "Each big square is one cell. Press any key of the square that finishes your line.",
        "Three in a row win.",
    ),
    "five": (
        "Five in a row",
        "Four are not enough. Make your line five long.",
        "Five in a row win: across, down or diagonally.",
    ),
    "block": (
        "Block",
        "The computer needs one more. Play there first.",
        "Look at your opponent's lines before every move.",
    ),
}
_HINTS = (
    "",
    "The move is among the white keys. Press Hint again to see which.",
    "The move is the white key.",
)


def lesson(status: Status, pointer: int | None, plain: Caption) -> Caption:
    facts = status.facts
    headline, task, moral = TOPICS[facts["topic"]]
    controls = {UNDO: "Undo: start this step again.", HINT: "Hint: see what to press."}
    caption = _exercise(status, pointer, plain, controls)
    return replace(
        caption,
        headline=headline,
        news="Press a blinking key." if status.event[0] == "pointed" else caption.news,
        advice={TITLE: "Watch the board.", TURN: task}.get(facts["phase"], moral),
        opponent=f"Lesson, step {facts['number'] + 1} of {facts['count']}",
    )


def puzzles(status: Status, pointer: int | None, plain: Caption) -> Caption:
    facts = status.facts
    phase, left = facts["phase"], facts["left"]
    controls = {
        UNDO: "Undo: start this puzzle again.",
        HINT: "Hint: see the big square of the move, and then its key.",
    }
    caption = _exercise(status, pointer, plain, controls)
    table = next(it for it in status.session.tables if it.game.name == facts["subject"])
    task = f"You have {left} moves left. {profile_of(table.game).puzzle_rule}".strip()
    if left == 1:
        task = "Win with this move."
    headline, advice = {
        TITLE: (f"Win in {facts['length']}", "Each dot is one of your moves."),
        TURN: (f"Win in {left}", _HINTS[facts["hints"]] or task),
        ANSWER: ("The computer is thinking", "It defends for as long as it can."),
        REFUTED: ("Not that one", "You can no longer win in time, so it is taken back."),
        SOLVED: ("Solved!", "The next puzzle follows. Menu leads back to your game."),
    }[phase]
    return replace(
        caption,
        headline=headline,
        advice="Looking for the move..." if status.thinking == "hint" else advice,
        opponent="Puzzles",
        score=f"Solved: {book.solved_at(table.progress):,}",
    )


def _exercise(
    status: Status, pointer: int | None, plain: Caption, controls: dict[int, str]
) -> Caption:
    facts, profile = status.facts, profile_of(record_of(status).game)
    event, detail = status.event

    def name_of(side: str) -> str:
        return "You" if side == facts["person"] else "The computer"

    caption = replace(plain, title=profile.title, rules=profile.rules, score="")
    if facts["phase"] == TITLE:
        return caption
    explained = {MENU: "Menu: leave. Your own game is waiting.", **controls}.get(pointer or 0, "")
    if pointer is not None and not explained:
        move = PICTURES[facts["subject"]].move_at(pointer)
        explained = profile.explain(move, name_of, facts["phase"] == TURN)
    news = f"{detail.capitalize()}." if event == "illegal" else NEWS.get(event)
    return replace(
        caption,
        side="O" if facts["phase"] in (ANSWER, REFUTED) else "X",
        news=news or profile.last_move(name_of),
        pointer=explained,
        digits=profile.digits,
    )
