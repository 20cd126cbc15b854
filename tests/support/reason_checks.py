"""What each of the coach's sentences claims, checked without the coach or the engine's card arithmetic.

A check gets a Spot and the values in the sentence's braces. Cards are text here, such as "JH".
"""

import math

from euchre.notation import spell
from euchre_host.outcomes import points_of

SUITS, RANKS = "CDHS", "9TJQKA"
TWIN = dict(zip("CDHS", "SHDC", strict=True))
BOWER_WORDS = ("", "L", "R", "LR", "B", "LB", "RB", "LRB")  # by the number in a word's key


def ranking(suit, trump):
    """A suit's cards, from the lowest."""
    if suit == trump:
        return [rank + suit for rank in "9TQKA"] + ["J" + TWIN[suit], "J" + suit, "JK"]
    return [rank + suit for rank in RANKS if rank + suit != "J" + TWIN[trump]]


class Spot:
    """A seat that is to take an action and not its rival, rebuilt from the deal and the calls and cards so far."""

    def __init__(self, hand, score, action, rival, odds, plan):
        table, self.rules = hand.table, hand.table.rules
        self.rival, self.plan = spell(rival), spell(plan) if plan >= 0 else None
        self._odds = {spell(each): odds[each] for each in (action, rival)}
        self.action, self.legal = spell(action), [spell(each) for each in hand.legal()]
        self.me, self.dealer, self.maker, self.alone = table.turn, table.dealer, table.maker, table.alone
        self.held = [{spell(card) for card in range(25) if cards >> card & 1} for cards in hand.held]
        self.mine, self.up, self.seats = self.held[self.me], spell(table.up), self.rules.seats
        self.up_suit, self.place = "H" if self.up == "JK" else self.up[1], (self.me - self.dealer) % self.seats
        self.round = table.round
        target = self.rules.target or math.inf
        self.needs, self.they_need = (target - score[(self.me + side) % len(score)] for side in (0, 1))
        self.with_dealer = self.place == 0 or (self.seats, self.place) == (4, 2)
        self.trump = SUITS[table.trump] if table.trump >= 0 else None
        if self.trump:
            self._count_cards(hand)

    def _count_cards(self, hand):
        table = hand.table
        playing = [seat for seat in range(self.seats) if not table.out >> seat & 1]
        plays = list(zip(table.players, map(spell, table.plays), strict=True))
        tricks = [plays[at : at + len(playing)] for at in range(0, len(plays), len(playing))]
        self.trick = tricks[-1] if len(plays) % len(playing) else []
        self.gone = {card for _, card in plays}
        self.shown_out = {
            (seat, self.suit(t[0][1])) for t in tricks for seat, c in t if self.suit(c) != self.suit(t[0][1])
        }
        deck = {rank + suit for rank in RANKS for suit in SUITS} | ({"JK"} if self.rules.joker else set())
        buried = {spell(hand.discard)} if self.me == self.dealer and hand.discard >= 0 else set()
        buried |= {spell(card) for card in range(25) if hand.buried[self.me] >> card & 1}
        self.unseen = deck - self.mine - self.gone - buried - (set() if table.picked_up else {self.up})
        others = [seat for seat in playing if seat != self.me]
        self.foes = [seat for seat in others if self.side(seat) != self.side(self.me)]
        self.friends = [seat for seat in others if seat not in self.foes]
        self.later = [seat for seat in others if seat not in dict(self.trick)]
        self.later_foes = [seat for seat in self.foes if seat in self.later]
        winners = [self.winning(trick)[0] for trick in tricks if len(trick) == len(playing)]
        self.won = sum(self.side(seat) == self.side(self.me) for seat in winners)
        self.lost = len(winners) - self.won
        self.making = self.side(self.me) == self.side(self.maker)
        self.leader, self.best = self.winning(self.trick) if self.trick else (None, None)
        self.led = self.suit(self.trick[0][1]) if self.trick else None
        self.kept = self.mine - {self.action}

    def side(self, seat):
        return seat % 2 if self.seats == 4 else seat == self.maker

    def suit(self, card):
        return self.trump if card in ("JK", "J" + TWIN[self.trump]) else card[1]

    def of(self, cards, suit):
        return {card for card in cards if self.suit(card) == suit}

    def trumps(self, cards):
        return self.of(cards, self.trump)

    def over(self, card, cards):
        order = ranking(self.suit(card), self.trump)
        return set(order[order.index(card) + 1 :]) & cards

    def beat(self, card, cards):
        return self.over(card, cards) | (self.trumps(cards) if self.suit(card) != self.trump else set())

    def winning(self, trick):
        best = trick[0]
        for play in trick:
            best = play if self.beat(best[1], {play[1]}) else best
        return best

    def may(self, seats):
        """The cards that these seats could hold. The real ones are always among them."""
        cards = {
            card
            for seat in seats
            for card in self.unseen
            if (seat, self.suit(card)) not in self.shown_out and (card != self.up or seat == self.dealer)
        }
        assert all(self.held[seat] <= cards for seat in seats)
        return cards

    @property
    def theirs(self):
        return self.may(self.foes)

    def threats(self, card):
        return self.beat(card, self.may(self.later_foes))

    def wins(self, card):
        return bool(self.beat(self.best, {card}))

    def ruffs(self):
        return self.suit(self.action) == self.trump != self.led

    def ruffers(self, seats, suit):
        return [seat for seat in seats if (seat, suit) in self.shown_out and self.trumps(self.may([seat]))]

    def is_mate(self, word):
        return bool(self.friends) and word == ("word-partner" if self.seats == 4 else "word-for-ally")

    def mate_has(self, word, card):
        return self.is_mate(word) and self.leader in self.friends and card == self.best

    def high(self, card):
        return not self.over(card, self.theirs)

    def left(self, suit):
        return len(self.of(self.unseen, suit))

    def named(self, bid=None):
        """The suit that a bid makes trump, or None."""
        bid = bid or self.action
        return self.up_suit if bid.startswith("order") else bid[5] if "call" in bid else None

    def worth(self, suit):
        """Trumps, the bowers' letters, and side aces, of the best five cards."""
        cards = self.mine | ({self.up} if (self.round, self.place, suit) == (1, 0, self.up_suit) else set())
        trumps = min(5, len(cards & set(ranking(suit, suit))))
        bowers = "L" * ("J" + TWIN[suit] in cards) + "R" * ("J" + suit in cards) + "B" * ("JK" in cards)
        return trumps, bowers, min(5 - trumps, sum(card[0] == "A" and card[1] != suit for card in cards))

    def assets(self, suit):
        trumps, bowers, aces = self.worth(suit)
        return trumps + len(bowers) + aces

    def chance(self, action, wanted):
        """In per cent, of the results whose points, this side's and then the most of another's, are wanted."""
        results = [(points_of(self.rules, at), chance) for at, chance in enumerate(self._odds[action]) if chance]
        return sum(chance for points, chance in results if wanted(points[0], max(points[1:]))) / 10

    def is_about(self, percent, action, wanted):
        return abs(percent - self.chance(action, wanted)) <= 1

    def catches(self):
        """The chance that they make trump and are euchred, and the chance that they make trump."""
        theirs = self._odds["pass"][5:10]
        return (theirs[2] + theirs[4]) / 10, sum(theirs) / 10


def _scores(ours, _theirs):
    return ours > 0


def _is_euchred(ours, _theirs):
    return not ours


def _gives_two(ours, theirs):
    return theirs >= 2 and not ours


def _four(ours, _theirs):
    return ours >= 3


def _gains(wanted):
    return lambda s, more, less: (
        more > less and s.is_about(more, s.action, wanted) and s.is_about(less, s.rival, wanted)
    )


def _describes(s, suit, first, more, aces):
    trumps, bowers, held_aces = s.worth(suit)
    words = (f"held-bowers{BOWER_WORDS.index(bowers)}", f"held-more{trumps - len(bowers)}")
    return (first, more, aces) == (
        *(words if bowers else (f"held-trump{trumps}", "")),
        f"held-aces{held_aces * (trumps > 0)}",
    )


def _colour(suit):
    return "color-is-red" if suit in "DH" else "color-is-black"


def _waits(s, suit):
    """For a call that Expert will really make."""
    return s.action == "pass" and s.round == 1 and s.plan and s.named(s.plan) == suit


def _ambush(least):
    return lambda s, up, suit: (
        up == s.up_suit and s.place == 1 and _waits(s, suit) and s.catches()[0] >= least * s.catches()[1]
    )


def _declines(s, percent):
    return s.action == "pass" and s.is_about(percent, s.rival, _is_euchred)


def _safer_suit(s, there, suit, here):
    euchres = s.is_about(there, s.rival, _is_euchred) and s.is_about(here, s.action, _is_euchred)
    return euchres and there > here and s.action.startswith("call " + suit)


def _settled(s):
    made, lost = (s.won, s.lost) if s.making else (s.lost, s.won)
    may_be_swept = s.rules.super_euchre and not made and not (s.alone and s.rules.euchred_loner_scores_4)
    return (lost >= 3 and not (may_be_swept and s.foes + s.friends != s.foes[:1])) or (made >= 3 and lost > 0)


def _equals(s, one, other):
    rest = s.may(s.foes + s.friends) | {s.best}
    return (
        (one, other) == (s.action, s.rival)
        and s.suit(one) == s.suit(other)
        and s.over(one, rest) == s.over(other, rest)
    )


def _guards(s, low, card):
    return low == s.rival and s.of(s.mine, s.suit(low)) == {low, card} and len(s.over(card, s.theirs)) == 1


def _both(s, best, rival):
    return (best, rival) == (s.action, s.rival)


def _is_trump(s, card):
    return s.suit(card) == s.trump


def _side_aces(s):
    return {card for card in s.mine if card[0] == "A" and card[1] != s.trump}


def _opens_against_a_loner(s):
    return s.alone and not s.making and not s.gone


def _stake(s, word):
    return {
        "stake-march": (s.making and s.won >= 3 and not s.lost) or s.rules.super_euchre,
        "stake-point-and-march": s.making and (s.won, s.lost) == (2, 0),
        "stake-point": s.making and s.won == 2,
        "stake-alive": s.making and s.lost == 2,
        "stake-a-stop": not s.making and not s.won and s.chance(s.rival, _gives_two) > s.chance(s.action, _gives_two),
        "stake-euchre": not s.making and s.won == 2,
    }[word]


def _is_sure(s, best, rival):
    return _both(s, best, rival) and not s.threats(best) and not s.wins(rival)


def _ducks(s, word, card):
    return s.is_mate(word) and card == s.rival and s.wins(card) and not s.wins(s.action)


def _partner_may_win(s):
    return s.beat(s.best, s.may(set(s.friends) & set(s.later)))


ANY = {
    "no-other-choice": lambda s: s.legal == [s.action],
    "ask-for-a-new-deal": lambda s: s.action == "redeal",
    "swap-three-cards": lambda s: s.action == "go under",
    "too-good-to-swap": lambda s: s.rival == "go under" and s.named(),
    "give-your-best": lambda s: s.rules.partners_best and s.alone and s.me == s.maker ^ 2,
    "points-are-settled": _settled,
    "equal-cards": _equals,
    "close-choice": lambda s: s.action != s.rival,  # test_coach.py holds it to the cost
    "by-custom": lambda s: s._odds[s.action] != s._odds[s.rival],  # test_coach.py holds it to the cost
    "slightly-better-odds": lambda s: s._odds[s.action] != s._odds[s.rival],
    "odds-of-scoring": _gains(_scores),
    "odds-of-two": _gains(lambda ours, _: ours >= 2),
    "odds-of-the-most": _gains(_four),
    "odds-of-holding": _gains(lambda ours, theirs: ours or theirs <= 1),
    "odds-of-no-loner": _gains(lambda ours, theirs: ours or theirs <= 2),
    "odds-of-making": lambda s, *odds: s.making and _gains(_scores)(s, *odds),
    "odds-of-a-march": lambda s, *odds: s.making and _gains(lambda ours, _: ours >= 2)(s, *odds),
    "odds-of-a-euchre": lambda s, *odds: not s.making and _gains(_scores)(s, *odds),
    "odds-of-a-stop": lambda s, *odds: not s.making and _gains(lambda ours, theirs: ours or theirs <= 1)(s, *odds),
}

BIDS = {
    "in-this-suit": lambda s, suit, *words: suit in (s.named(), s.named(s.rival)) and _describes(s, suit, *words),
    "with-the-up-card": lambda s, up, *words: (
        (up, s.round, s.place) == (s.up, 1, 0) and _describes(s, s.up_suit, *words)
    ),
    "but-in-that-suit": lambda s, suit, *words: (
        suit == s.named(s.rival)
        and _describes(s, suit, *words)
        and (s.assets(suit) < s.assets(s.named()) or s.worth(suit)[0] < s.worth(s.named())[0])
    ),
    "too-close-to-call": lambda s: s.named() or s.named(s.rival),
    "defend-for-four": lambda s, percent: s.action == "defend alone" and s.is_about(percent, s.action, _scores),
    "defend-together": lambda s, percent: s.rival == "defend alone" and s.is_about(percent, s.rival, _scores),
    "alone-marches": lambda s, percent: "alone" in s.action and s.is_about(percent, s.action, _four),
    "alone-for-four": lambda s, four, any_: s.is_about(four, s.action, _four) and s.is_about(any_, s.action, _scores),
    "alone-for-the-game": lambda s, four, _: s.needs <= 4 and s.is_about(four, s.action, _four),
    "call-next-suit": lambda s, suit, colour: (
        s.round == 2
        and suit == s.up_suit == TWIN[s.named()]
        and not s.with_dealer
        and colour == _colour(suit)
        and {"J" + suit, "J" + TWIN[suit]} - s.mine - {s.up}
    ),
    "cross-the-color": lambda s, suit, colour: (
        (s.round, s.seats, s.place, suit) == (2, 4, 2, s.up_suit) and colour == _colour(s.named()) != _colour(suit)
    ),
    "donate-two-points": lambda s: (
        s.action == "order" and not s.with_dealer and s.they_need in (3, 4) and s.chance("order", _scores) < 50
    ),
    "block-their-loner": lambda s: s.action == "order" and not s.with_dealer and s.chance("order", _scores) < 50,
    "better-than-a-throw-in": lambda s, percent: (
        (s.round, s.place) == (2, 0) and s.is_about(percent, s.action, _scores)
    ),
    "they-need-one": lambda s: s.named() and s.they_need == 1,
    "partner-gets-it": lambda s, up, percent: (
        (up, s.action, s.seats, s.place) == (s.up, "order", 4, 2) and s.is_about(percent, s.action, _scores)
    ),
    "no-defense-to-next": lambda s, suit: (s.round, s.place, suit) == (1, 0, TWIN[s.up_suit]) and not s.worth(suit)[0],
    "scores-more-than-a-pass": lambda s, *odds: s.rival == "pass" and _gains(_scores)(s, *odds),
    "likely-euchre-or-call": _ambush(0.5),
    "maybe-euchre-or-call": _ambush(0.4),
    "wait-for-better": lambda s, suit, up: up == s.up and _waits(s, suit) and s.assets(suit) > s.assets(s.up_suit),
    "wait-for-next": lambda s, suit, up: (up, suit, s.place) == (s.up, TWIN[s.up_suit], 1) and _waits(s, suit),
    "wait-and-give-nothing": lambda s, suit, up: up == s.up and _waits(s, suit) and not s.with_dealer,
    "only-as-a-loner": lambda s, percent: "order" not in s.legal and _declines(s, percent),
    "euchre-loses-the-game": lambda s, percent: s.they_need <= 2 and _declines(s, percent),
    "stick-the-dealer": lambda s, percent: (
        (s.round, s.place) == (2, s.seats - 1) and s.rules.stick_the_dealer and _declines(s, percent)
    ),
    "better-on-defense": lambda s, percent: s.action == "pass" and abs(percent - s.catches()[0]) <= 1,
    "partner-can-pick-up": lambda s, up: (up, s.action, s.round, s.seats, s.place) == (s.up, "pass", 1, 4, 2),
    "third-seat-risk": lambda s, up, percent: (
        (up, s.round, s.seats, s.place) == (s.up, 1, 4, 3) and _declines(s, percent)
    ),
    "dealer-gets-it": lambda s, up, percent: (up, s.round) == (s.up, 1) and not s.with_dealer and _declines(s, percent),
    "throw-in-is-free": lambda s, percent: (s.round, s.place) == (2, 0) and _declines(s, percent),
    "too-often-euchred": lambda s, percent: percent >= 50 and s.is_about(percent, s.rival, _is_euchred),
    "euchred-there": lambda s, *values: "alone" not in s.rival and _safer_suit(s, *values),
    "euchred-alone-there": lambda s, *values: "alone" in s.rival and _safer_suit(s, *values),
    "alone-is-euchred": lambda s, percent: "alone" in s.rival and s.is_about(percent, s.rival, _is_euchred),
    "a-pass-gives-less": lambda s, called, passed: (
        s.action == "pass"
        and called > passed
        and s.is_about(called, s.rival, _gives_two)
        and s.is_about(passed, "pass", _gives_two)
    ),
    "right-bower-is-sure": lambda s, suit, other: "J" + suit in s.mine and "J" + other not in s.mine,
    "no-need-for-four": lambda s: "alone" in s.rival and s.needs <= 2,
    "up-card-stops-it": lambda s, up: (
        (up, s.rival) == (s.up, "order alone")
        and not s.with_dealer
        and not s.chance(s.rival, _four)
        and not s.mine & set(ranking(s.up_suit, s.up_suit)[ranking(s.up_suit, s.up_suit).index(up) :])
    ),
    "needs-a-partner": lambda s, alone, together: (
        alone > together and s.is_about(alone, s.rival, _is_euchred) and s.is_about(together, s.action, _is_euchred)
    ),
    "seldom-all-five": lambda s, alone, helped: (
        alone < helped and s.is_about(alone, s.rival, _four) and s.is_about(helped, s.action, lambda ours, _: ours >= 2)
    ),
}

LEADS = {
    "top-trump-first": lambda s, best, rival: (
        _both(s, best, rival) and _is_trump(s, best) and s.high(best) and not s.high(rival)
    ),
    "top-card-first": lambda s, best, rival: _both(s, best, rival) and s.high(best) and not s.high(rival),
    "lead-high-to-force": lambda s, best, theirs, rival: (
        _both(s, best, rival) and theirs in s.over(rival, s.theirs) - s.over(best, s.theirs)
    ),
    "low-trump-keep-top": lambda s, card: card == s.rival and _is_trump(s, s.action) and s.high(card),
    "lead-low-to-force": lambda s, theirs, card: s.over(s.action, {card}) and theirs in s.over(card, s.theirs),
    "run-your-trump": lambda s, card: _is_trump(s, s.action) and not s.trumps(s.theirs) and not s.high(card),
    "draw-trump-first": lambda s, card: (
        _is_trump(s, s.action) and s.trumps(s.theirs) and card in s.kept and s.high(card)
    ),
    "draw-callers-trump": lambda s, card: card == s.action and not s.making and s.high(card) and s.trumps(s.theirs),
    "trump-before-the-last": lambda s, card: _is_trump(s, s.action) and s.kept == {card} and s.trumps(s.theirs),
    "trump-for-partner": lambda s: _is_trump(s, s.action) and s.maker in s.friends and s.trumps(s.theirs),
    "draw-with-the-top": lambda s, best, rival: _both(s, best, rival) and s.high(best) and s.trumps(s.theirs),
    "draw-at-a-price": lambda s: _is_trump(s, s.action) and not s.high(s.action),
    "no-trump-to-draw": lambda s: _is_trump(s, s.rival) and not s.trumps(s.theirs),
    "cash-and-keep-trump": lambda s, card: (
        card == s.action and s.high(card) and _is_trump(s, s.rival) and not s.ruffers(s.foes, s.suit(card))
    ),
    "top-trump-can-wait": lambda s, card: card == s.rival and _is_trump(s, card) and s.high(card),
    "not-the-callers-trump": lambda s: _is_trump(s, s.rival) and not s.making,
    "partner-is-void": lambda s, word, suit: (
        s.is_mate(word) and suit == s.suit(s.action) and s.ruffers(s.friends, suit) and not s.high(s.action)
    ),
    "trump-could-lose": lambda s, card, theirs: (
        card == s.rival and _is_trump(s, card) and theirs in s.over(card, s.theirs)
    ),
    "keep-a-lone-ace": lambda s, card: _opens_against_a_loner(s) and _side_aces(s) == {card} == {s.rival},
    "lead-one-of-two-aces": lambda s: (
        _opens_against_a_loner(s) and s.action in _side_aces(s) and len(_side_aces(s)) > 1
    ),
    "keep-the-stopper": lambda s, card: _opens_against_a_loner(s) and _guards(s, s.rival, card),
    "next-against-a-loner": lambda s, suit: _opens_against_a_loner(s) and suit == s.suit(s.action) == TWIN[s.trump],
    "short-against-a-loner": lambda s, suit: (
        _opens_against_a_loner(s) and s.friends and s.left(suit) < s.left(s.suit(s.rival))
    ),
    "take-the-sure-trick": lambda s, best, rival: (
        _both(s, best, rival) and not s.beat(best, s.theirs) and not s.high(rival)
    ),
    "they-are-void": lambda s, suit, card: card == s.rival and suit == s.suit(card) and s.ruffers(s.foes, suit),
    "cash-it-now": lambda s, best, rival: _both(s, best, rival) and s.high(best) and not s.high(rival),
    "fewer-to-trump": lambda s, suit, best, rival: _both(s, best, rival) and s.left(suit) > s.left(s.suit(rival)),
    "winner-can-wait": lambda s, card: card == s.rival and s.high(card) and s.trumps(s.theirs),
    "force-out-a-trump": lambda s, suit: suit == s.suit(s.action) and s.ruffers(s.foes, suit),
    "lead-a-singleton": lambda s, suit: s.of(s.mine, suit) == {s.action} and s.trumps(s.kept),
    "lead-would-unguard": _guards,
    "partner-may-be-void": lambda s, suit, other, word: s.is_mate(word) and s.left(suit) < s.left(other),
    "they-must-follow": lambda s, suit, other: suit == s.suit(s.action) and s.left(suit) > s.left(other),
    "better-chance-to-win": lambda s, best, rival: (
        _both(s, best, rival) and len(s.over(best, s.theirs)) < len(s.over(rival, s.theirs))
    ),
}

FOLLOWS = {
    "partner-could-lose": lambda s, word, card, theirs: (
        s.mate_has(word, card) and theirs in s.threats(card) - s.threats(s.action)
    ),
    "take-over-the-lead": lambda s, word, card: s.mate_has(word, s.best) and not s.threats(s.action) and s.high(card),
    "partner-could-be-trumped": lambda s, word, card: (
        s.mate_has(word, card) and s.trumps(s.threats(card)) and s.ruffs()
    ),
    "sure-and-needed": lambda s, card, word: (
        card == s.action and s.wins(card) and not s.threats(card) and _stake(s, word)
    ),
    "sure-to-take-it": lambda s, best, rival: _is_sure(s, best, rival) and not _partner_may_win(s),
    "sure-and-not-a-hope": lambda s, best, rival, word: (
        _is_sure(s, best, rival) and _partner_may_win(s) and s.is_mate(word)
    ),
    "use-your-only-trump": lambda s: s.ruffs() and not s.trumps(s.kept) and s.over(s.action, s.unseen),
    "nobody-behind-you": lambda s, card: card == s.best and s.leader in s.foes and not set(s.friends) & set(s.later),
    "trump-it-now": lambda s, suit, card: s.ruffs() and suit == s.led and card == s.rival and not s.wins(card),
    "high-card-now": lambda s, card: card == s.action and s.threats(card) == s.trumps(s.threats(card)),
    "make-them-beat-it": lambda s, card: card == s.action and s.wins(card) and s.over(card, s.threats(card)),
    "partner-has-it": lambda s, word, best, card: (
        s.mate_has(word, best) and not s.threats(best) and _ducks(s, word, card)
    ),
    "trust-your-partner": lambda s, word, best, card: s.mate_has(word, best) and _ducks(s, word, card),
    "would-unguard": lambda s, low, card: _is_trump(s, card) and _guards(s, low, card),
    "could-be-overtrumped": lambda s, suit, card: suit == s.led and s.ruffers(s.later_foes, suit) and s.threats(card),
    "top-trump-keeps": lambda s, word, card: (
        _ducks(s, word, card) and _partner_may_win(s) and not s.beat(card, s.theirs)
    ),
    "second-hand-low": lambda s, word, card: _ducks(s, word, card) and _partner_may_win(s) and len(s.trick) == 1,
    "lose-a-loser": lambda s, rival, best: _both(s, best, rival) and not s.beat(rival, s.theirs) and not s.wins(best),
    "would-be-beaten": lambda s, card, theirs: card == s.rival and theirs in s.threats(card),
    "trump-high-void": lambda s, suit, card: s.ruffs() and s.ruffers(s.later_foes, suit) and s.threats(card),
    "trump-high-in-case": lambda s, theirs, card: s.ruffs() and theirs in s.threats(card) - s.threats(s.action),
    "play-high-over": lambda s, theirs, card: card == s.rival and theirs in s.threats(card) - s.threats(s.action),
    "you-have-only-trump": lambda s, card: s.trumps(s.mine) == s.mine and s.over(s.action, {card}),
    "enough-to-win": lambda s, best, rival: _both(s, best, rival) and s.wins(best) and not s.threats(best),
    "just-as-strong": lambda s, best, rival: s.threats(best) == s.threats(rival) and s.over(best, {rival}),
    "trump-low-they-follow": lambda s, suit, card: s.ruffs() and s.left(suit) > 1 and s.over(s.action, {card}),
    "try-the-lower": lambda s, best, rival: _both(s, best, rival) and s.wins(best) and s.over(best, {rival}),
}

THROWS = {
    "keep-the-higher": lambda s, card: card == s.rival and s.over(s.action, {card}),
    "keep-what-is-high": lambda s, card: card == s.rival and s.high(card),
    "keep-the-top-trump": lambda s, card: card == s.rival and not s.beat(card, s.theirs),
    "keep-your-trump": lambda s, card: card == s.rival and _is_trump(s, card) and not _is_trump(s, s.action),
    "loner-has-none": lambda s, suit, card: s.alone and not s.of(s.theirs, suit) and s.of(s.theirs, s.suit(card)),
    "they-have-none": lambda s, suit, card: not s.of(s.theirs, suit) and s.of(s.theirs, s.suit(card)),
    "keep-your-stopper": lambda s, card: s.alone and not s.making and card == s.rival and s.high(card),
    "keep-your-ace": lambda s, card: card == s.rival and card in _side_aces(s),
    "make-a-void": lambda s, suit: s.of(s.mine, suit) == {s.action} and s.trumps(s.kept),
    "keep-the-guard": _guards,
    "keep-the-pair": lambda s, suit, card, rival: (
        rival == s.rival and {card, rival} <= s.of(s.kept, suit) and s.high(card)
    ),
    "keep-the-better": lambda s, rival, best: (
        _both(s, best, rival) and len(s.over(rival, s.theirs)) < len(s.over(best, s.theirs))
    ),
    "void-the-likelier": lambda s, suit, other: (
        s.of(s.mine, suit) | s.of(s.mine, other) == {s.action, s.rival}
        and len(s.of(s.theirs, suit)) > len(s.of(s.theirs, other))
    ),
    "keep-both-suits": lambda s, card, suit, other: card in s.of(s.kept, suit) and s.of(s.mine, other) == {s.rival},
    "keep-the-likelier": lambda s, more, fewer: len(s.of(s.theirs, more)) > len(s.of(s.theirs, fewer)),
}

CHECKS = {"any": ANY, "bids": BIDS, "leads": LEADS, "follows": FOLLOWS, "throws": THROWS}
