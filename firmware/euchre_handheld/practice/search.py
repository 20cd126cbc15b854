"""Finds puzzles in fresh deals: positions where a habit would tempt the player into a choice that costs."""

from euchre.coach import habit_numbers as h
from euchre.points import MISTAKE, SLIP
from euchre.rules import Rules

from ..coach.grades import habit_of, judging
from .kinds import BIDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from euchre.game import Game

    from ..app import App
    from .drill import Drill

_FIRST_FIVE_RULES = 32  # with these, no cards change hands but the up card, so a puzzle can be read off the table
# What a drill asks about, in proportion. A habit's drill also has its opposite, or the answer would be known.
_MIXES = (
    (h.PASSING, h.THIN_CALLS, h.PASSING, h.THIN_CALLS, h.MISSED_NEXT, h.MISSED_LONERS, h.RASH_LONERS, h.WRONG_SUITS),
    (h.OPENING_LEADS, h.OPENING_LEADS, h.LATER_LEADS),
    (h.DISCARDS, h.OVERPLAYING, h.UNDERPLAYING, h.WRONG_KEEPS),
)
_OPPOSITES = b"\1\0\3\2\1\5\6\7\x08\x0a\x09\x0b"


def searching(app: "App", drill: "Drill") -> "Generator[int, None, tuple[Game, dict[int, int]]]":
    """Tries the drill's deals in turn. Returns a game whose hand is at the puzzle, and the costs of its answers."""
    luck = (drill.seed % 997 + drill.number * 157) % 251
    mix = _MIXES[drill.kind - BIDS] if drill.kind >= BIDS else (drill.kind, drill.kind, _OPPOSITES[drill.kind])
    habit, rules = mix[luck % len(mix)], Rules.numbered(app.settings.game, app.settings.house_rules % _FIRST_FIVE_RULES)
    if rules.seats == 3 and h.MISSED_LONERS <= habit <= h.MISSED_NEXT:
        rules = Rules()  # Cutthroat has no such choice
    drill.searched_from = drill.number
    while True:
        game = _candidate(app, rules, drill.seed, drill.number, habit, luck // len(mix))
        drill.number += 1
        yield 0
        if game:
            view = game.hand.view(game.score_before)
            best, costs, _ = yield from judging(app.computers, view)
            wrong = sorted([cost << 6 | action for action, cost in costs.items() if cost >= SLIP])
            tempting = wrong and wrong[0] >> 6 <= 4 * MISTAKE and 2 * len(wrong) >= len(costs) - 1
            if tempting and habit_of(view, best, wrong[0] & 63) == habit:
                return game, costs


def _candidate(app: "App", rules: Rules, seed: int, number: int, habit: int, variety: int) -> "Game | None":
    from .candidates import candidate

    return candidate(app.computers, rules, seed, number, habit, variety)
