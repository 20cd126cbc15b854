"""The public side of a hand: all that a spectator knows, and the rules that move it on."""

from .actions import CALL, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS, REDEAL, is_alone, suit_made
from .cards import HEARTS, JOKER, NONE, beating, cards_in, suit_cards, suit_of
from .rules import Rules

BIDDING, DEFENDING, DISCARDING, PLAYING, OVER = range(5)

_NINES_AND_TENS = 0b000011_000011_000011_000011


class Table:
    """Holds no hidden card, so it can be shown to any player."""

    def __init__(self, rules: Rules, dealer: int, up: int) -> None:
        self.rules = rules
        self.dealer = dealer
        self.up = up
        self.up_suit = HEARTS if up == JOKER else up // 6
        self.phase = BIDDING
        self.turn = (dealer + 1) % rules.seats
        self.round = 1
        self.bids: list[int] = []  # calls, then answers to "defend alone?"
        self.trump = self.maker = self.lone_defender = NONE
        self.alone = self.picked_up = False
        self.out = 0  # a bit for each seat that sits out
        self.active = rules.seats  # cards in a trick
        self.plays: list[int] = []
        self.players: list[int] = []  # who made each of the plays
        self.played = 0
        self.voids = [0] * rules.seats  # cards that each seat has shown it cannot hold
        self.tricks = [0] * rules.seats
        self.led = NONE  # the suit to follow; NONE between tricks
        self.best = self.winner = NONE  # of the open trick, or else of the last one

    def legal(self, cards: int) -> list[int]:
        """What the seat to act may do if it holds these cards, in ascending order."""
        phase, rules = self.phase, self.rules
        if phase == PLAYING:
            following = 0 if self.led == NONE else cards & suit_cards(self.led, self.trump)
            return cards_in(following or cards)
        if phase == DISCARDING:
            return cards_in(cards & ~(1 << self.up))
        if phase != BIDDING:
            return [PASS, DEFEND_ALONE] if phase == DEFENDING else []
        partners = rules.seats == 4
        if self.round == 1:
            actions = [PASS]
            if not (rules.canadian_loner and self.turn == self.dealer ^ 2):
                actions.append(ORDER)
            if partners:
                actions.append(ORDER_ALONE)
            if rules.farmers_hand and not cards & ~_NINES_AND_TENS:
                actions.append(REDEAL)
            return actions
        actions = [] if rules.stick_the_dealer and self.turn == self.dealer else [PASS]
        return actions + [CALL + call for call in range(8 if partners else 4) if call & 3 != self.up_suit]

    def advance(self, action: int) -> None:
        """Moves on by an action that is known to be legal. A discard is not remembered."""
        if self.phase == PLAYING:
            self._play(action)
        elif self.phase == DISCARDING:
            self._begin_play()
        else:
            self.bids.append(action)
            if self.phase == BIDDING:
                self._bid(action)
            else:
                self._answer_loner(action)

    def allies(self, seat: int, other: int) -> bool:
        """Whether two seats want the same result, once trump is made."""
        if self.rules.seats == 4:
            return not (seat ^ other) & 1
        return (seat == self.maker) == (other == self.maker)

    def after(self, seat: int) -> int:
        """The next seat clockwise that is in the hand."""
        while True:
            seat = (seat + 1) % self.rules.seats
            if not self.out >> seat & 1:
                return seat

    def makers_tricks(self) -> int:
        return self.tricks[self.maker] + (self.tricks[self.maker ^ 2] if self.rules.seats == 4 else 0)

    def decided(self) -> bool:
        """Whether play has gone so far that the points can no longer change."""
        if self.phase != PLAYING:
            return self.phase == OVER
        made = self.makers_tricks()
        lost = sum(self.tricks) - made
        return lost >= 3 or (made >= 3 and lost > 0)

    def points(self, *, early: bool = False) -> list[int]:
        """What each side scores: nothing until the hand is played out or, if `early`, decided."""
        sides = self.rules.sides
        if not (self.decided() if early else self.phase == OVER) or self.maker == NONE:
            return [0] * sides
        taken = self.makers_tricks()
        if taken < 3:
            makers, defenders = 0, 2 if self.lone_defender == NONE else 4
        else:
            makers, defenders = 1 if taken < 5 else 4 if self.alone else 3 if sides == 3 else 2, 0
        return [makers if side == self.maker % sides else defenders for side in range(sides)]

    def _bid(self, action: int) -> None:
        seat = self.turn
        if action == REDEAL or (action == PASS and seat == self.dealer and self.round == 2):
            self.phase = OVER
        elif action == PASS:
            self.round += seat == self.dealer
            self.turn = self.after(seat)
        else:
            self.maker = seat
            self.trump = suit_made(action, self.up_suit)
            self.alone = is_alone(action)
            if self.alone:
                self._drop_partner(seat)
            if self.alone and self.rules.defend_alone:
                self.phase, self.turn = DEFENDING, self.after(seat)
            else:
                self._exchange()

    def _answer_loner(self, action: int) -> None:
        if action == DEFEND_ALONE:
            self.lone_defender = self.turn
            self._drop_partner(self.turn)
        self.turn = self.after(self.turn)
        if self.turn == self.maker or action == DEFEND_ALONE:
            self._exchange()

    def _drop_partner(self, seat: int) -> None:
        self.out |= 1 << (seat ^ 2)
        self.active -= 1

    def _exchange(self) -> None:
        if self.round == 1 and not self.out >> self.dealer & 1:
            self.picked_up = True
            self.phase, self.turn = DISCARDING, self.dealer
        else:
            self._begin_play()

    def _begin_play(self) -> None:
        self.phase = PLAYING
        self.turn = self.after(self.maker if self.alone and self.rules.loners_left_leads else self.dealer)

    def _play(self, card: int) -> None:
        seat, trump = self.turn, self.trump
        suit = suit_of(card, trump)
        if self.led == NONE:
            self.led, self.best, self.winner = suit, card, seat
        elif beating(self.best, trump) >> card & 1:
            self.best, self.winner = card, seat
        if suit != self.led:
            self.voids[seat] |= suit_cards(self.led, trump)
        self.plays.append(card)
        self.players.append(seat)
        self.played |= 1 << card
        if len(self.plays) % self.active:
            self.turn = self.after(seat)
            return
        self.tricks[self.winner] += 1
        self.turn, self.led = self.winner, NONE
        if len(self.plays) == 5 * self.active:
            self.phase = OVER
