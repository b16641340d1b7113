"""All that the host knows of each game beyond its rules, as one `Profile` for each."""

from ninefold import games
from ninefold.games.game import Game

from ..profile import PLACES, Profile, letters
from .classic import ClassicProfile
from .gomoku import GomokuProfile
from .ultimate import UltimateProfile

__all__ = ["PLACES", "Profile", "game_called", "profile_of"]

PROFILES: dict[str, type[Profile]] = {
    "ultimate": UltimateProfile,
    "classic": ClassicProfile,
    "gomoku": GomokuProfile,
}


def profile_of(game: Game) -> Profile:
    """The profile, which follows `game` as it is played. A game that has none gets the default."""
    return PROFILES.get(game.name, Profile)(game)


def game_called(name: str) -> type[Game] | None:
    """The game with this name, title or alias, in any letter case and with any punctuation."""
    for rules in games.GAMES:
        profile = profile_of(rules())
        if letters(name) in map(letters, (rules.name, profile.title, *profile.aliases)):
            return rules
    return None
