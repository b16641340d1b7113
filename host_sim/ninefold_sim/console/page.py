"""What the console shows between two moves."""

from ninefold.session.auto import STEPS_PER_LEVEL
from ninefold.session.session import Session
from ninefold.session.table import AUTO, Table

from ..text import phrases
from ..text.games import Profile, profile_of
from .terminal import Terminal

REMINDER = "Commands: undo, hint, new, menu, moves, load, review, help, quit."


class Page:
    def __init__(self, session: Session, terminal: Terminal) -> None:
        self.session = session
        self.terminal = terminal
        self.news: list[str] = []  # what has happened since the player last had a say

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def profile(self) -> Profile:
        return profile_of(self.table.game)

    def redraw(self, hint: int | None = None) -> None:
        table, terminal = self.table, self.terminal
        terminal.orange = table.person
        terminal.new_page()
        terminal.say(f"{self.profile.full_title}, {phrases.opponent(table.rival)}", "bold")
        if not table.result:
            terminal.say(phrases.score(table))
            terminal.say(REMINDER, "faint")
        terminal.show("", *self.profile.draw(terminal.paint, hint), "")
        for line in self.news:
            terminal.say(line)
        if not (terminal.live and table.computer_to_move):  # that page is gone too soon to read
            self.news = []

    def announce_result(self) -> None:
        table, say = self.table, self.terminal.say
        if table.result == "draw" or self.profile.house_rule:
            say(self.profile.ending())
        say(phrases.result(table), "bold")
        say(phrases.score(table))
        before, after = table.auto.strength, table.next_auto.strength
        if table.rival == AUTO and after != before:
            way = "up" if after > before else "down"
            say(f"Auto moves {way}, to strength {after / STEPS_PER_LEVEL:.3g} of 8.")
