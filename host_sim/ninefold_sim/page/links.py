"""A game in the part of an address after the #, which a browser sends to no server.

    #moves=55+51+15&players=2&game=ultimate

The game's name comes last, so a link that was cut short is never taken for a shorter game.
"""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from ..text import BadInput, Record
from ..text.files import harmless
from ..text.games import game_called, profile_of

LONGEST = 2000  # characters. The longest game takes under 400.
START = "#moves="


@dataclass(frozen=True)
class Link(Record):
    two_players: bool = False  # so no computer answers the move that is made in reply

    @property
    def fragment(self) -> str:
        game = self.game
        fields = {"moves": " ".join(self.tokens())}
        if rule := profile_of(game).house_rule:
            fields["rule"] = rule
        if game.given:
            fields["given"] = str(game.given)
        if self.two_players:
            fields["players"] = "2"
        return "#" + urlencode(fields | {"game": game.name})


def read_link(address: str) -> Link:
    """Raises BadInput unless `address` holds a whole and legal game."""
    if len(address) > LONGEST:
        raise BadInput("This link is too long to be a game.")
    fields = dict(parse_qsl(address.strip().partition("#")[2], keep_blank_values=True))
    if "moves" not in fields or not fields.get("game"):
        raise BadInput("This link holds no whole game. It may have been cut short.")
    rules = game_called(fields["game"])
    if rules is None:
        raise BadInput(f'This link is for "{harmless(fields["game"])}", which is no game here.')
    game = rules()
    profile = profile_of(game)
    profile.adopt_rule(fields.get("rule", ""))
    for number, token in enumerate(fields["moves"].split(), 1):
        try:
            game.play(profile.notation.read(token))
        except ValueError as error:
            move = f'move {number}, "{harmless(token, 30)}"'
            raise BadInput(f"This link is damaged at {move}: {error}") from None
    profile.adopt_given(fields.get("given", "0"))
    return Link(game, two_players=fields.get("players") == "2")
