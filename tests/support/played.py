"""Games put into a folder of saves with nothing drawn, and what Expert makes of them, worked out afresh."""

from euchre.actions import PASS
from euchre.expert.player import Expert
from euchre.game import Game
from euchre.players import normal
from euchre.points import MISTAKE
from euchre.rules import Rules
from euchre.table import OVER
from euchre_handheld.coach import rated_games
from euchre_handheld.game import ledger
from euchre_handheld.game.session import Session
from euchre_handheld.store import history
from euchre_handheld.store.files import Files
from euchre_handheld.store.saved_game import BY_CHOICE
from support.grades import grade


def careless(view):
    return view.legal[-1]


def play_hand(session, choose=careless):
    while session.hand.table.phase != OVER:
        view = session.view()
        person = session.is_person(view.seat)
        session.act((choose if person else normal.choose)(view), person and len(view.legal) > 1)
    return session


def store_game(saves, seed, hands, people=1, rules=None, choose=careless, assisted=False):
    """As if each result had been left at once. The last hand is over, but its result has not been seen."""
    files, session = Files(str(saves)), Session(Game(rules or Rules(), seed), 1, 1, people)
    session.assisted = assisted
    ledger.open_game(files, session, None)
    while play_hand(session, choose).in_progress() and (hands := hands - 1):
        rated_games.enter(files, session)
        ledger.record(files, session)
        ledger.close_hand(session)
    for _ in "ab":
        session.save(files)
        session._saved = b""
    return session


def choices(hand, log, score):
    """The place, the action, Expert's choice and the cost of each choice that a person made."""
    expert, hand = Expert(), hand.rewound()
    for at, entry in enumerate(log):
        action = entry & ~BY_CHOICE
        if entry & BY_CHOICE:
            yield at, action, *grade(expert, hand.view(score), action)
        hand.apply(action)


def figures(files, number, first=0):
    """Hands, what was given up in bidding and in play, mistakes and the worst cost, from a game's history."""
    hands = [history.PastHand(record) for record in history.records(files, number)[first:]]
    made = [each for hand in hands for each in choices(hand.played(), hand.log, hand.score_before[: hand.rules.sides])]
    costs = [cost for *_, cost in made]
    bidding = sum(cost for _, action, _, cost in made if action >= PASS)
    return [len(hands), bidding, sum(costs) - bidding, sum(cost >= MISTAKE for cost in costs), max(costs, default=0)]


def words_on(handheld):
    """Every text on the screen."""

    scene = handheld.app.scene

    def texts(detail):
        if isinstance(detail, list | tuple):
            return [text for each in detail for text in texts(each)]
        return [detail] if isinstance(detail, str) else []

    return " ".join(texts([item[5] for item in (*scene.items, scene.toast) if item]))


def _details(handheld, painter):
    return [item[5] for item in handheld.app.scene.items if item and item[4].__name__ == painter]


def bars_on(handheld):
    """The chances in each bar of odds, from the top."""
    return [details[2] for details in _details(handheld, "_paint_bar")]


def cards_on(handheld):
    """Those on a page of advice."""
    small = [card for details in _details(handheld, "paint_tiles") for card in details[0]]
    played = [card for details in _details(handheld, "_paint_trick") for _, card in details[0]]
    return {*small, *played, *(details[0] for details in _details(handheld, "paint_card"))}
