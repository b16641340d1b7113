"""The captions of the review, and of practice from it."""

from dataclasses import replace

from ninefold.config import HINT, MENU, UNDO
from ninefold.engine.search import SURE_WIN
from ninefold.ui.screens.practice import practice_table
from ninefold.ui.screens.retry import ANSWERED, ASKING, JUDGING, PRAISING
from ninefold.ui.show.graph import part

from ...status import Status
from ...text import phrases
from ...text.games import profile_of
from ...text.record import position
from ...text.review import verdict_on
from .caption import Caption, colour_of
from .play import ending, play

LEAVE = "Menu: back to the score. The game stays as it was."
_STEPPING = "Undo steps back and Hint forward. Play any key to practise from here."


def review(status: Status, pointer: int | None, plain: Caption) -> Caption:
    if not status.facts["chances"]:
        return replace(
            plain,
            headline="Reviewing the game",
            advice="The bar fills as the board judges each position.",
            pointer=LEAVE if pointer == MENU else "",
        )
    return (_graph if status.facts["at"] is None else _move)(status, pointer, plain)


def practice(status: Status, pointer: int | None, plain: Caption) -> Caption:
    table = practice_table(status.table, 0)
    for move in status.facts["moves"]:
        table.play(move)
    aside = replace(status, table=table, game=table.game)
    caption = (ending if table.result else play)(aside, pointer, plain)
    controls = {MENU: LEAVE, UNDO: "Undo: take back a move, and in the end go back to the review."}
    return replace(
        caption,
        score="Practice counts in no score",
        headline=f"Practice: {caption.headline}",
        advice="The review comes back in a moment." if table.result else caption.advice,
        pointer=controls.get(pointer or 0, caption.pointer),
    )


def _graph(status: Status, pointer: int | None, plain: Caption) -> Caption:
    explained = {MENU: LEAVE, UNDO: "Undo: back to the score.", HINT: "Hint: the costliest move."}
    for key in range(81):
        start, stop = part(len(status.game.moves), key % 9)
        first, last = phrases.move_number(start), phrases.move_number(stop - 1)
        explained[key] = f"Move {last}." if first == last else f"Moves {first} to {last}."
    return replace(
        plain,
        headline="How the game went",
        news="From left to right, the taller a colour stands, the better its chances were.",
        advice="Press Hint for the costliest move, or a column for the costliest in that part.",
        pointer="" if pointer is None else explained[pointer],
    )


def _move(status: Status, pointer: int | None, plain: Caption) -> Caption:
    table, facts = status.table, status.facts
    ply = facts["at"]
    side, verdict = "XO"[ply % 2], verdict_on(facts["costs"][ply])
    news = f"{phrases.player(table, side)} played the key that blinks."
    advice = _STEPPING
    explained = {MENU: LEAVE, UNDO: "Undo: the move before.", HINT: "Hint: the move after."}
    if facts["retry"]:
        news, advice = _fault(status), _what_next(*facts["retry"][:3])
        if facts["retry"][0] not in (ANSWERED, PRAISING):
            explained[HINT] = "Hint: show the better move."
    return replace(
        plain,
        headline=phrases.move_name(ply) + (verdict and f": a {verdict}"),
        side=colour_of(table, side),
        news="That key could not be played here." if status.event[0] == "illegal" else news,
        advice=advice,
        pointer=explained.get(pointer or 0, ""),
        digits=profile_of(position(status.game, ply)).digits,
    )


def _fault(status: Status) -> str:
    """What was wrong with the move that was played, or with the latest try."""
    facts = status.facts
    ply, (phase, _, tried, tried_line) = facts["at"], facts["retry"]
    if tried is None or phase == ANSWERED:
        game = position(status.game, ply + 1)
        shares = (facts["chances"][at] / SURE_WIN for at in (ply, ply + 1))
        before, after = (1 - share if ply % 2 else share for share in shares)
        why = profile_of(game).punishment(facts["line"]) if facts["line"] else ""
        return f"With the red key, the chances fell from {before:.0%} to {after:.0%}. {why}".strip()
    game = position(status.game, ply)
    game.play(tried)
    token = profile_of(game).notation.token(tried)
    if phase == JUDGING:
        return f"Trying {token}..."
    if phase == PRAISING:
        return f"Yes, {token} is better."
    return f"Not {token}. {profile_of(game).punishment(tried_line)}"


def _what_next(phase: str, asks: bool, tried: int | None) -> str:
    if phase == ANSWERED:
        return f"The green key was better. {'Press it to go on.' if asks else _STEPPING}"
    if phase == ASKING:
        return "Find a better move, or press Hint for the answer."
    if phase == PRAISING or (phase == JUDGING and tried is not None):
        return ""
    return "The pale marks show what could follow. They were never played."
