"""A position to ask about. It is a dict, which keeps no code in the heap, of these:

`hand` is a set of cards and `up` a card. `seat` counts from the dealer's left, and `round` from 0. `score0` is the
player's side's, and `score1` and `score2` follow clockwise. `game` and `house_rules` are the rules' numbers.
"""

from euchre.actions import PASS
from euchre.cards import JOKER, cards_in, mask_of
from euchre.game import Game
from euchre.hand import Hand
from euchre.rules import Rules

from ..game.unaided import Unaided

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

    Question = dict[str, int]


def unseen(question: "Question") -> list[int]:
    """The cards that the player cannot see."""
    deck = (1 << JOKER + Rules.numbered(question["game"], 0).joker) - 1
    return cards_in(deck & ~question["hand"] & ~(1 << question["up"]))


def dealt(question: "Question", deck: list[int]) -> Hand:
    """The player is in seat 0. `deck` is the unseen cards, in the order that they are dealt."""
    rules = Rules.numbered(question["game"], question["house_rules"])
    others = 5 * rules.seats - 5
    hands = [question["hand"]] + [mask_of(deck[at : at + 5]) for at in range(0, others, 5)]
    return Hand(rules, rules.seats - 1 - question["seat"], hands, question["up"], mask_of(deck[others : others + 3]))


def session_of(app: "App", question: "Question") -> Unaided:
    """At the player's turn. Everyone has passed so far, or there would be no bid to make."""
    hand, settings = dealt(question, unseen(question)), app.settings
    rules = hand.table.rules
    game = Game(rules, 0, score=[question["score" + str(side)] for side in range(rules.sides)])
    session = Unaided(game, settings.opponents, settings.partner)
    session.use(hand, bytes([PASS] * (question["round"] * rules.seats + question["seat"])))
    return session
