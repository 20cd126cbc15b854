"""What each of the coach's sentences claims, checked without the coach or the engine's card arithmetic.

A check gets a Spot and the values in the sentence's braces. Cards are text here, such as "JH".
"""

import math

from euchre.notation import spell
from euchre.table import GOING_UNDER, SHEDDING

SUITS, RANKS = "CDHS", "9TJQKA"
TWIN = dict(zip("CDHS", "SHDC", strict=True))
BOWER_WORDS = ("", "L", "R", "LR", "B", "LB", "RB", "LRB")  # by the number in a word's key


def ranking(suit, trump):
    """A suit's cards, from the lowest."""
    if suit == trump:
        return [rank + suit for rank in "9TQKA"] + ["J" + TWIN[suit], "J" + suit, "JK"]
    return [rank + suit for rank in RANKS if rank + suit != "J" + TWIN[trump]]


class Spot:
    """A seat about to take an action, rebuilt from the deal and the calls and cards so far."""

    def __init__(self, hand, score, action):
        table, self.rules = hand.table, hand.table.rules
        self.action, self.legal = spell(action), [spell(each) for each in hand.legal()]
        self.me, self.dealer, self.maker, self.alone = table.turn, table.dealer, table.maker, table.alone
        self.held = [{spell(card) for card in range(25) if cards >> card & 1} for cards in hand.held]
        self.mine, self.up, self.seats = self.held[self.me], spell(table.up), self.rules.seats
        self.up_suit, self.place = "H" if self.up == "JK" else self.up[1], (self.me - self.dealer) % self.seats
        self.round = table.round
        target = self.rules.target or math.inf
        self.needs, self.they_need = (target - score[(self.me + side) % len(score)] for side in (0, 1))
        self.putting_down = table.phase in (GOING_UNDER, SHEDDING)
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
        return bool(self.friends) and word == ("partner" if self.seats == 4 else "ally")

    def mate_has(self, word, card):
        return self.is_mate(word) and self.leader in self.friends and card == self.best

    def they_have(self, card):
        return self.leader in self.foes and card == self.best

    def their_trumps_within(self, most):
        """The bound holds, and is no looser than the count of unseen trumps."""
        return sum(len(self.trumps(self.held[seat])) for seat in self.foes) <= most <= len(self.trumps(self.theirs))

    def named(self):
        """The suit that the action makes trump, or None."""
        return self.up_suit if self.action.startswith("order") else self.action[5] if "call" in self.action else None

    def goes_alone(self):
        return self.action.endswith("alone")

    def worth(self, suit):
        """Trumps, the key for the bowers, and the key for the side aces, of the best five cards."""
        cards = self.mine | ({self.up} if (self.round, self.place, suit) == (1, 0, self.up_suit) else set())
        trumps = min(5, len(cards & set(ranking(suit, suit))))
        bowers = "L" * ("J" + TWIN[suit] in cards) + "R" * ("J" + suit in cards) + "B" * ("JK" in cards)
        aces = min(5 - trumps, sum(card[0] == "A" and card[1] != suit for card in cards))
        return trumps, f"bowers{BOWER_WORDS.index(bowers)}", f"aces{aces}"

    def assets(self, suit):
        """Trumps and side aces, with each bower counted twice."""
        trumps, bowers, aces = self.worth(suit)
        return trumps + len(BOWER_WORDS[int(bowers[-1])]) + int(aces[-1])

    def in_question(self, suit):
        if self.named() or self.trump or self.round == 1:
            return suit == (self.named() or self.trump or self.up_suit)
        open_to_it = [s for s in SUITS if f"call {s}" in self.legal] or [s for s in SUITS if s != self.up_suit]
        return suit in open_to_it and all(self.assets(suit) >= self.assets(s) for s in open_to_it)

    def offered(self, card):
        return self.round == 1 and card == self.up


def _guarded(s, card, by):
    return card in s.kept and len(s.of(s.kept, s.suit(card))) == 2 and s.over(card, s.theirs | s.mine) == {by}


def _leaves(s, trumps, suits):
    return trumps == len(s.trumps(s.kept)) and suits == f"suits{len({s.suit(card) for card in s.kept} - {s.trump})}"


def _void_costs_ace(s, ace):
    return ace[0] == "A" and ace[1] != s.trump and s.of(s.mine, ace[1]) == {ace} and s.of(s.kept, s.suit(s.action))


def _better(s, suit):
    return s.round == 1 and suit != s.up_suit and s.assets(suit) > max(3, s.assets(s.up_suit))


def _settled(s):
    made, lost = (s.won, s.lost) if s.making else (s.lost, s.won)
    may_be_swept = s.rules.super_euchre and not made and not (s.alone and s.rules.euchred_loner_scores_4)
    return (lost >= 3 and not (may_be_swept and s.foes + s.friends != s.foes[:1])) or (made >= 3 and lost > 0)


def _equals(s, one, other):
    rest = s.may(s.foes + s.friends) | {s.best}
    return (
        s.action == one != other
        and other in s.legal
        and s.suit(one) == s.suit(other)
        and s.over(one, rest) == s.over(other, rest)
    )


def _unseen_followers(s, number, suit):
    return s.ruffs() and suit == s.led and number == len(s.of(s.unseen, suit)) > 1 and not s.ruffers(s.later_foes, suit)


def _sets_up(s, theirs, card):
    return card in s.kept and s.suit(card) == s.suit(s.action) and s.over(card, s.unseen) == {theirs} <= s.theirs


def _bower_order(word):
    return len(BOWER_WORDS[int(word[-1])]), int(word[-1])


def _is_the_best_to_give(s):
    if trumps := s.trumps(s.mine):
        return s.action in trumps and not s.over(s.action, trumps)
    return RANKS.index(s.action[0]) == max(RANKS.index(card[0]) for card in s.mine)


def _keeps_trump_and_aces(s):
    trump = s.trump or s.up_suit
    spare = [card for card in s.legal if card[0] != "A" and card not in ranking(trump, trump)]
    return s.action in spare or not spare


ANY = {
    "forced": lambda s: len(s.legal) == 1,
    "no-choice": lambda s: s.legal == [s.action],
    "farmer": lambda s: sum(card[0] in "9T" for card in s.mine) >= (3 if s.action == "go under" else 4),
    "go-under": lambda s: s.action == "go under",
    "giving": lambda s: s.rules.partners_best and s.alone and s.me == s.maker ^ 2,
    "best-card": _is_the_best_to_give,
    "putting-down": lambda s: s.putting_down,
    "least-use": _keeps_trump_and_aces,
    "redeal": lambda s: s.action == "redeal",
    "settled": _settled,
    "any-card": _settled,
    "equals": _equals,
    "none-between": lambda s: any(_equals(s, s.action, other) for other in s.legal),
}

BIDS = {
    "no-trump": lambda s, suit, aces: s.in_question(suit) and s.worth(suit) == (0, "bowers0", aces),
    "holding": lambda s, suit, *worth: s.in_question(suit) and s.worth(suit) == worth,
    "longer": lambda s, suit, trumps: s.worth(suit)[0] == trumps < s.worth(s.named())[0],
    "better-bowers": lambda s, suit, word: (
        s.worth(suit)[1] == word and _bower_order(word) < _bower_order(s.worth(s.named())[1])
    ),
    "more-aces": lambda s, suit, word: s.worth(suit)[2] == word < s.worth(s.named())[2],
    "must-alone": lambda s: s.action == "order alone" and "order" not in s.legal,
    "alone-wins": lambda s: s.goes_alone() and s.needs in (3, 4),
    "alone": lambda s: s.goes_alone() and s.seats == 4,
    "no-need": lambda s, points: not s.goes_alone() and s.seats == 4 and points == s.needs <= 2,
    "up-stops": lambda s, up: (
        s.action == "order"
        and s.offered(up)
        and not s.with_dealer
        and not s.mine & set(ranking(s.up_suit, s.up_suit)[ranking(s.up_suit, s.up_suit).index(up) :])
    ),
    "no-right": lambda s: not s.goes_alone() and "R" not in BOWER_WORDS[int(s.worth(s.named())[1][-1])],
    "loser": lambda s, card: (
        not s.goes_alone() and card in s.mine and card[0] != "A" and card not in ranking(s.named(), s.named())
    ),
    "donate": lambda s: (
        s.action == "order"
        and not s.with_dealer
        and s.they_need in (3, 4)
        and s.needs <= 2
        and s.assets(s.up_suit) <= 3
    ),
    "last-chance": lambda s: s.named() and s.they_need == 1 and "pass" in s.legal,
    "you-take": lambda s, up: s.action == "order" and s.offered(up) and s.place == 0,
    "partner-takes": lambda s, up: s.action == "order" and s.offered(up) and (s.seats, s.place) == (4, 2),
    "they-take": lambda s, up: s.action == "order" and s.offered(up) and not s.with_dealer,
    "stuck": lambda s: s.place == 0 and "pass" not in s.legal,
    "stuck-longest": lambda s: (
        "pass" not in s.legal and all(s.worth(s.named())[0] >= s.worth(suit)[0] for suit in SUITS if suit != s.up_suit)
    ),
    "next": lambda s, suit: s.round == 2 and suit == s.up_suit == TWIN[s.named()] and not s.with_dealer,
    "cross": lambda s, suit, colour: (
        (s.round, s.seats, s.place) == (2, 4, 2)
        and suit == s.up_suit
        and (s.named() in "DH") == (colour == "red") != (suit in "DH")
    ),
    "first-lead": lambda s: s.named() and s.place == 1 and not s.goes_alone(),
    "before-them": lambda s: s.named() and s.round == 2 and s.place != 0,
    "last-word": lambda s: s.named() and (s.round, s.place) == (2, 0) and "pass" in s.legal,
    "only-alone": lambda s: "order alone" in s.legal and "order" not in s.legal,
    "gives-bower": lambda s, up: s.offered(up) and up[0] == "J" and not s.with_dealer,
    "wait-first": lambda s, suit: s.place == 1 and _better(s, suit),
    "better-suit": _better,
    "euchre-loses": lambda s: s.they_need <= 2 and s.seats == 4,
    "stick-them": lambda s: s.round == 2 and s.rules.stick_the_dealer and not s.with_dealer,
    "partner-to-call": lambda s: (s.round, s.seats) == (2, 4) and s.place in (1, 2),
    "throw-in": lambda s: (s.round, s.place, s.action) == (2, 0, "pass"),
    "no-help": lambda s: (s.round, s.seats, s.place) == (2, 4, 3),
    "one-on-two": lambda s: s.seats == 3,
    "partner-may-take": lambda s, up: s.offered(up) and (s.seats, s.place) == (4, 2),
    "even-with": lambda s, up: s.offered(up) and s.place == 0,
    "third-seat": lambda s, up: s.offered(up) and (s.seats, s.place) == (4, 3),
    "lie-in-wait": lambda s: s.round == 1 and not s.with_dealer and s.assets(s.up_suit) >= 5,
    "gives-trump": lambda s, up: s.offered(up) and not s.with_dealer,
    "lone-euchre": lambda s: s.action == "defend alone",
    "two-will-do": lambda s: s.action == "pass" and s.alone and s.needs <= 2,
    "two-hands": lambda s: s.action == "pass" and s.alone and s.friends,
}

KEEPING = {
    "leaves": _leaves,
    "mate-has-it": lambda s, word, card: s.mate_has(word, card) and not s.threats(card) and not s.wins(s.action),
    "mate-leads": lambda s, word, card: s.mate_has(word, card) and not s.wins(s.action),
    "out-of-reach": lambda s, card: s.they_have(card) and not any(map(s.wins, s.legal)),
    "leave-to-mate": lambda s, word, card: (
        s.is_mate(word) and s.they_have(card) and s.beat(card, s.may(set(s.friends) & set(s.later)))
    ),
    "duck": lambda s, card: s.they_have(card) and any(map(s.wins, s.legal)) and not s.wins(s.action),
    "void-costs-ace": _void_costs_ace,
    "void": lambda s, suit: (
        s.of(s.mine, suit) == {s.action} and s.trumps(s.kept) and s.of(s.theirs, suit) and suit != s.trump
    ),
    "shorten": lambda s, suit: (
        suit == s.suit(s.action) != s.trump and len(s.of(s.kept, suit)) == 1 and s.trumps(s.kept)
    ),
    "keep-trump": lambda s: s.trumps(set(s.legal)) and s.suit(s.action) != s.trump,
    "dead-suit": lambda s, suit, card: (
        suit == s.suit(s.action) and not s.of(s.theirs, suit) and card in s.kept and s.of(s.theirs, s.suit(card))
    ),
    "keep-guard": _guarded,
    "keep-ace": lambda s, card, suit: (
        card == "A" + suit and card in s.kept and suit != s.trump and s.of(s.theirs, suit)
    ),
    "keep-top": lambda s, card, suit: (
        card in s.of(s.kept, suit) and not s.over(card, s.theirs) and s.over(s.action, s.theirs)
    ),
    "keep-second": lambda s, card, by: (
        card in s.kept and s.over(card, s.unseen | s.mine) == {by} and len(s.over(s.action, s.unseen)) > 1
    ),
    "still-top": lambda s, suit, card: (
        suit == s.suit(s.action) and card in s.of(s.kept, suit) and not s.over(card, s.theirs)
    ),
    "keep-same": lambda s, card, suit: suit == s.suit(s.action) and card in s.over(s.action, s.kept),
    "keep-higher": lambda s, card: card in s.kept and len(s.over(card, s.theirs)) < len(s.over(s.action, s.theirs)),
    "still-hold": lambda s, suit: suit == s.suit(s.action) and s.of(s.kept, suit),
    "likelier-led": lambda s, more, fewer: (
        fewer == s.suit(s.action) and s.of(s.kept, more) and len(s.of(s.theirs, more)) > len(s.of(s.theirs, fewer))
    ),
}

WINNING = {
    "mate-at-risk": lambda s, word, card: s.mate_has(word, card) and s.threats(card),
    "overtake": lambda s, word, card: s.mate_has(word, card) and s.wins(s.action),
    "makers-need": lambda s, tricks: s.making and tricks == 3 - s.won > 1,
    "for-point": lambda s: s.making and s.won == 2,
    "for-sweep": lambda s: s.making and s.won >= 3 and not s.lost,
    "or-euchred": lambda s: s.making and s.lost == 2,
    "stop-sweep": lambda s: not s.making and s.won == 0,
    "toward-euchre": lambda s: not s.making and s.won == 1,
    "for-euchre": lambda s: not s.making and s.won == 2,
    "stop-super": lambda s: s.rules.super_euchre and s.making and not s.won and s.lost >= 3,
    "for-super": lambda s: s.rules.super_euchre and not s.making and not s.lost and s.won >= 3,
    "ruff-high": lambda s, suit: (
        s.ruffs()
        and suit == s.led
        and s.ruffers(s.later_foes, suit)
        and any(s.over(card, {s.action}) for card in s.kept)
    ),
    "go-high": lambda s, theirs, card: (
        card in s.legal and s.wins(card) and theirs in s.threats(card) - s.threats(s.action)
    ),
    "enough": lambda s, card, saved: card == s.action and not s.threats(card) and saved in s.over(card, s.kept),
    "ruff-low": lambda s, number, suit: _unseen_followers(s, number, suit) and s.over(s.action, s.kept),
    "save-higher": lambda s, card, saved: card == s.action and s.wins(card) and saved in s.over(card, s.kept),
    "only-trump": lambda s: s.ruffs() and not s.trumps(s.kept) and s.over(s.action, s.theirs),
    "then-lead": lambda s, card: not s.threats(s.action) and card in s.kept and not s.over(card, s.unseen),
    "unbeatable": lambda s, card: card == s.action and s.wins(card) and not s.threats(card),
    "last-say": lambda s, card: card == s.action and s.wins(card) and not s.later_foes,
    "only-ruffed": lambda s, card: (
        card == s.action and s.suit(card) != s.trump and s.threats(card) == s.trumps(s.threats(card))
    ),
    "must-follow": _unseen_followers,
    "forces": lambda s, card, theirs: card == s.action and s.wins(card) and s.over(card, s.threats(card)) == {theirs},
    "make-them-pay": lambda s, card: card == s.action and s.wins(card) and s.over(card, s.threats(card)),
}

LEADING = {
    "trump-gone": lambda s: not s.trumps(s.theirs),
    "you-made": lambda s, most: s.maker == s.me and s.their_trumps_within(most),
    "partner-made": lambda s, most, suit: (
        suit == s.trump and s.seats == 4 and s.maker in s.friends and s.their_trumps_within(most)
    ),
    "they-made": lambda s, most: s.maker in s.foes and s.their_trumps_within(most),
    "against-loner": lambda s: s.alone and s.foes == [s.maker],
    "hold-trump": lambda s: s.maker in s.foes and s.trumps(s.mine) and s.suit(s.action) != s.trump,
    "draw-top": lambda s, card: s.trumps({card}) == {s.action} and s.trumps(s.theirs) and not s.beat(card, s.theirs),
    "sure-trick": lambda s, card: card == s.action and not s.beat(card, s.theirs),
    "force-out": _sets_up,
    "low-trump": lambda s, card: s.trumps(s.theirs) and card in s.trumps(s.over(s.action, s.kept)),
    "high-trump": lambda s, card, low: (
        card == s.action and low in s.trumps(s.kept) and s.over(card, s.theirs) < s.over(low, s.theirs)
    ),
    "help-draw": lambda s: s.trumps({s.action}) and s.maker in s.friends and s.trumps(s.theirs),
    "protect": lambda s, card: (
        s.trumps({s.action}) and s.trumps(s.theirs) and card in s.kept - s.trumps(s.kept) and not s.over(card, s.unseen)
    ),
    "draw-long": lambda s, trumps: s.trumps({s.action}) and trumps == len(s.trumps(s.mine)) > 1 and s.trumps(s.theirs),
    "two-for-one": lambda s: (
        s.trumps({s.action}) and sum(bool(s.trumps(s.may([seat]))) for seat in s.foes) == 2 <= len(s.trumps(s.theirs))
    ),
    "mate-void": lambda s, word, suit: s.is_mate(word) and suit == s.suit(s.action) and s.ruffers(s.friends, suit),
    "they-void": lambda s, suit: suit == s.suit(s.action) and s.ruffers(s.foes, suit),
    "cash": lambda s, card, number, suit: (
        card == s.action and not s.over(card, s.theirs) and number == len(s.of(s.unseen, suit)) and suit == s.suit(card)
    ),
    "cash-soon": lambda s, card, suit: card == s.action == "A" + suit and s.of(s.theirs, suit),
    "top-left": lambda s, card, suit: (
        card == s.action and suit == s.suit(card) and card[0] != "A" and not s.over(card, s.theirs)
    ),
    "avoid": lambda s, suit: s.of(s.kept, suit) and s.ruffers(s.foes, suit) and not s.ruffers(s.foes, s.suit(s.action)),
    "lone-card": lambda s, suit: s.of(s.mine, suit) == {s.action} and s.trumps(s.kept) and s.of(s.theirs, suit),
    "promote": _sets_up,
    "keep-winner": lambda s, card: card in s.kept and not s.over(card, s.unseen),
    "second-best": lambda s, card, by: card == s.action and s.over(card, s.unseen | s.mine) == {by},
    "none-left": lambda s, suit: suit == s.suit(s.action) != s.trump and not s.of(s.theirs, suit),
    "fresh-suit": lambda s, word, suit: (
        s.is_mate(word) and not s.of(s.gone, suit) and s.of(s.over(s.action, s.may(s.friends)), suit)
    ),
    "mate-may-win": lambda s, word, suit: s.is_mate(word) and s.of(s.over(s.action, s.may(s.friends)), suit),
}

CHECKS = ANY | BIDS | KEEPING | WINNING | LEADING
