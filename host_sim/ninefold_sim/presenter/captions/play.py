"""The captions of a game under way, and of its ending."""

from dataclasses import replace
from functools import partial

from ninefold.config import HINT, MENU, UNDO
from ninefold.engine.search import SURE_LOSS, SURE_WIN
from ninefold.session.auto import STEPS_PER_LEVEL
from ninefold.session.table import TWO_PLAYERS
from ninefold.ui.show.pictures import PICTURES

from ...status import Status
from ...text import phrases
from ...text.games import profile_of
from .caption import Caption, colour_of

CONTROLS = {
    MENU: "Menu: choose the game and the opponent, or start afresh.",
    UNDO: "Undo: take back your last move.",
    HINT: "Hint: see the engine's move, without playing it.",
}
NEWS = {
    "wait": "Wait a moment: it is the computer's turn.",
    "undo": "Move taken back.",
    "no undo": "There is no move to take back.",
    "crowd": "One key at a time, please.",
    "new game": "A new game.",
    "clear score": "The score is back to nothing.",
    "seeking": "",
}


def play(status: Status, pointer: int | None, plain: Caption) -> Caption:
    table, game, profile = status.table, status.game, profile_of(status.game)
    headline = f"{game.turn} to move" if table.opponent == TWO_PLAYERS else "Your turn"
    if table.computer_to_move:
        headline, advice = "The computer is thinking", ""
    elif status.thinking == "hint":
        advice = "Looking for a good move..."
    elif status.thinking == "grades":
        advice = "Grading every key..."
    elif status.facts.get("grades"):
        advice = _grades(status)
    elif status.hint is not None:
        advice = "The hint is the white light. Press it, or play elsewhere."
        advice += "" if status.tile else " Hint again grades every key."
    elif status.facts["helped"]:
        advice = f"{profile.advice()} {_help(status.facts['score'])}"
    else:
        advice = profile.advice()
        if status.session.invites and not (status.tile or table.begun):
            advice += " New to it? Menu has a lesson."
    return replace(
        plain,
        headline=headline,
        side=colour_of(table, game.turn),
        news=_news(status),
        advice=advice,
        pointer="" if pointer is None else _explain(status, pointer),
        digits=profile.digits,
    )


def _grades(status: Status) -> str:
    facts = status.facts
    chances = f"The three keys below show who is ahead: {status.game.turn} has "
    chances += f"{facts['score'] / SURE_WIN:.0%}."
    if facts["score"] == SURE_LOSS:
        return f"Every key loses, and the bright one holds out longest. {chances}"
    if facts["threat"]:
        return f"Most keys lose to the marks that blink red. Bright green is best. {chances}"
    return f"Bright green is best, dim green good, white doubtful, and red loses. {chances}"


def _help(score: int | None) -> str:
    if score is None:
        return "Looking for the safe keys..."
    if score == SURE_WIN:
        return "The green key wins."
    return "Every key loses, so all are lit." if score == SURE_LOSS else "Keys that lose are dark."


def _news(status: Status) -> str:
    name, detail = status.event
    if name == "illegal":
        return f"{str(detail).capitalize()}."
    if name == "new game" and status.game.given:
        return profile_of(status.game).start()
    if name in NEWS:
        return NEWS[name]
    return profile_of(status.game).last_move(partial(phrases.player, status.table))


def _explain(status: Status, key: int) -> str:
    if key in CONTROLS:
        return CONTROLS[key]
    table, move = status.table, PICTURES[status.game.name].move_at(key)
    name_of = partial(phrases.player, table)
    return profile_of(status.game).explain(move, name_of, not table.computer_to_move)


def ending(status: Status, pointer: int | None, plain: Caption) -> Caption:
    table = status.table
    return replace(
        plain,
        headline=phrases.result(table),
        side=colour_of(table, table.result),
        news=profile_of(status.game).ending(),
        pointer=CONTROLS[pointer] if pointer in (MENU, UNDO) else "",
    )


def score(status: Status, pointer: int | None, plain: Caption) -> Caption:
    advice = "Press any key of the grid to play again."
    caption = ending(status, pointer, plain)
    if status.tile:
        return replace(caption, advice=advice)
    if pointer == HINT:
        caption = replace(caption, pointer="Hint: look back over this game.")
    return replace(caption, advice=f"{advice} Hint opens the review.")


def rise(status: Status, pointer: int | None, plain: Caption) -> Caption:
    level = status.table.next_auto.strength / STEPS_PER_LEVEL
    return replace(
        ending(status, pointer, plain),
        headline="Auto moves up",
        news=f"You won, so Auto will play at {level:.2g} of its 8 levels.",
    )
