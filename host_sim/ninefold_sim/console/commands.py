"""What a player may type in place of a move."""

from ninefold import games
from ninefold.bots import best_move
from ninefold.engine.notes import HINT_LEVEL
from ninefold.session.table import TWO_PLAYERS

from ..text import BadInput, Record
from . import loading, questions
from .page import REMINDER, Page

_WORDS = {word: word for word in ("undo", "hint", "new", "menu", "load", "review")}
# These also go by their first letters, which are never a whole move.
_WORDS |= {word[0]: word for word in _WORDS} | {"moves": "moves", "help": "help", "?": "help"}


def split_command(line: str) -> tuple[str, str] | None:
    """The command that `line` is, if it is one, and what follows a `load`."""
    first, _, rest = line.partition(" ")
    if first.lower() == "load":
        return "load", rest.strip()
    word = _WORDS.get(line.lower().replace(" ", "").strip(","))
    return (word, "") if word else None


class Commands:
    """Each returns True if it has changed what there is to draw."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._terminal = page.terminal

    def obey(self, command: str, argument: str) -> bool:
        return self.load(argument) if command == "load" else bool(getattr(self, command)())

    def menu(
        self, game: int | None = None, opponent: int | None = None, opener: int | None = None
    ) -> bool:
        page = self._page
        questions.set_up(page.session, self._terminal, game, opponent, opener)
        page.news = [page.profile.rules, page.profile.notation.help]
        self._tell_start()
        return True

    def undo(self) -> bool:
        if not self._page.table.undo():
            self._terminal.say("There is no move to take back.")
            return False
        self._page.news = ["Move taken back."]
        return True

    def new(self) -> bool:
        table = self._page.table
        if table.under_way and not self._terminal.confirm("Give up this game?"):
            return False
        person = table.person
        table.new_game()
        swapped = table.opponent == TWO_PLAYERS and table.person != person
        self._page.news = ["New game." + " Swap sides: whoever was O opens, as X." * swapped]
        self._tell_start()
        return True

    def hint(self) -> None:
        page = self._page
        self._terminal.say("Looking for a good move...", "faint")
        move = best_move(page.table.game, HINT_LEVEL, page.table.seed)
        page.news = [f"Hint: {page.profile.notation.write(move)}."]
        page.redraw(hint=move)

    def moves(self) -> None:
        self._terminal.show("", *str(Record.of(self._page.table)).splitlines(), "")

    def load(self, source: str) -> bool:
        page, terminal = self._page, self._terminal
        try:
            record = loading.fetch(source, page.table.game, terminal)
        except BadInput as error:
            terminal.say(str(error))
            return False
        index = games.GAMES.index(type(record.game))
        table, opponent = page.session.tables[index], page.table.opponent
        if table.under_way and not terminal.confirm("It replaces a game under way. Go on?"):
            return False
        if not table.under_way:
            table.set_opponent(opponent)
        page.session.current = index
        table.take(record.game)
        which = f"the last of {record.among:,} games" if record.among > 1 else "the game"
        page.news = [f"Loaded {which}: {record.player('X')} against {record.player('O')}."]
        return True

    def review(self) -> None:
        from .review import print_review  # its progress bar is slow to import

        if self._page.table.game.moves:
            print_review(Record.of(self._page.table), self._terminal)
        else:
            self._terminal.say("There are no moves to review yet.")

    def help(self) -> None:
        for line in (self._page.profile.rules, self._page.profile.notation.help, REMINDER):
            self._terminal.say(line)

    def _tell_start(self) -> None:
        if start := self._page.profile.start():
            self._page.news.append(start)
