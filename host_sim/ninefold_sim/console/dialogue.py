"""The conversation: take turns, hear the result, play again."""

from ninefold.bots import start_search
from ninefold.engine.block import Block
from ninefold.session.session import Session
from ninefold.session.table import TWO_PLAYERS

from ..text import phrases
from ..text.files import BadInput
from .commands import Commands, split_command
from .page import Page
from .terminal import Terminal


class Dialogue:
    def __init__(self, session: Session, terminal: Terminal) -> None:
        self._terminal = terminal
        self._page = Page(session, terminal)
        self._commands = Commands(self._page)

    def run(self, game: int | None, opponent: int | None, opener: int | None) -> None:
        """Play until the player quits or the input ends. Asks for the choices that are None."""
        page = self._page
        try:
            self._commands.menu(game, opponent, opener)
            while True:
                page.redraw()
                if page.table.result:
                    self._offer_another()
                elif page.table.computer_to_move:
                    self._computer_moves()
                else:
                    self._person_moves()
        except EOFError:
            self._terminal.say("Thanks for playing.")

    def _computer_moves(self) -> None:
        table = self._page.table
        self._terminal.say("The computer is thinking...", "faint")
        self._play(start_search(table.game, table.level, table.seed, Block()).finish())

    def _person_moves(self) -> None:
        """Ask until something has changed."""
        table, terminal = self._page.table, self._terminal
        notation = self._page.profile.notation
        side = terminal.paint(table.game.turn, table.game.turn)
        who = f"{side} to move" if table.opponent == TWO_PLAYERS else f"Your move as {side}"
        while True:
            line = terminal.read_answer(f"{who} ({notation.question()}):")
            if command := split_command(line):
                if self._commands.obey(*command):
                    return
            elif not line.strip(", "):
                terminal.say(notation.help)
            else:
                try:
                    return self._play(notation.read(line))
                except BadInput as error:
                    terminal.say(str(error))

    def _play(self, move: int) -> None:
        table, profile = self._page.table, self._page.profile
        who = phrases.player(table, table.game.turn)
        table.play(move)
        self._page.news.append(f"{who} played {profile.notation.write(move)}{profile.gain()}.")

    def _offer_another(self) -> None:
        self._page.announce_result()
        while True:
            line = self._terminal.read_answer("Play again? [Y/n, undo, review, menu]")
            answer, command = line.lower().strip(", "), split_command(line)
            if answer in ("n", "no"):
                raise EOFError
            if answer in ("", "y", "yes"):
                command = ("new", "")
            if not command or command[0] == "hint":
                self._terminal.say("The game is over. Type y to play again, or n to leave.")
            elif self._commands.obey(*command):
                return
