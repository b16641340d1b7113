"""The captions of the review, and of practice from it."""

from dataclasses import replace

from ninefold.config import HINT, MENU, UNDO
from ninefold.engine.costs import BLUNDER, MISTAKE
from ninefold.ui.screens.practice import practice_table
from ninefold.ui.show.graph import part

from ...status import Status
from ...text import phrases
from ...text.games import profile_of
from ...text.record import position
from .caption import Caption, colour_of
from .play import ending, play

LEAVE = "Menu: back to the score. The game stays as it was."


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
        explained[key] = f"Move {stop}." if stop == start + 1 else f"Moves {start + 1} to {stop}."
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
    side, cost = "XO"[ply % 2], facts["costs"][ply]
    who = phrases.player(table, side)
    if facts["better"] is None:
        verdict, news = "", f"{who} played the key that blinks."
    else:
        verdict = ": a blunder" if cost >= BLUNDER else ": a mistake" if cost >= MISTAKE else ""
        before = facts["chances"][ply] if side == "X" else 1000 - facts["chances"][ply]
        news = (
            f"{who} played the key that blinks, and the chances fell from {before / 1000:.0%} "
            f"to {(before - cost) / 1000:.0%}. The steady green key was better."
        )
    explained = {MENU: LEAVE, UNDO: "Undo: the move before.", HINT: "Hint: the move after."}
    return replace(
        plain,
        headline=f"Move {ply + 1} of {len(status.game.moves)}{verdict}",
        side=colour_of(table, side),
        news="That key could not be played here." if status.event[0] == "illegal" else news,
        advice="Undo steps back and Hint forward. Play any key to practise from here.",
        pointer=explained.get(pointer or 0, ""),
        digits=profile_of(position(status.game, ply)).digits,
    )
