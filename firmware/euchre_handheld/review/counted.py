"""The ways to narrow the statistics down."""

from euchre.players import LEVELS
from euchre.rules import GAME_TYPES

# How many kinds each has. As a choice, that number stands for them all.
FILTERS = (("game", len(GAME_TYPES)), ("level", len(LEVELS)), ("assisted", 2))


def among(shown: dict[str, int], name: str) -> range:
    kinds = dict(FILTERS)[name]
    return range(kinds) if shown[name] == kinds else range(shown[name], shown[name] + 1)
