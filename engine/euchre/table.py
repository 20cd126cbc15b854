"""The public side of a hand: all that a spectator knows, and the rules that move it on."""

from .actions import CALL, DEFEND_ALONE, GO_UNDER, ORDER, ORDER_ALONE, PASS, REDEAL, is_alone, suit_made
from .cards import ACES, HEARTS, JOKER, NINES_AND_TENS, NONE, beating, cards_in, count, suit_cards, suit_of
from .rules import Rules
from .scoring import result

# DISCARDING is the dealer's. A loner's partner is GIVING a card, and the loner is then SHEDDING one.
BIDDING, GOING_UNDER, DEFENDING, DISCARDING, GIVING, SHEDDING, PLAYING, OVER = range(8)
FACE_DOWN_PHASES = (GOING_UNDER, DISCARDING, GIVING, SHEDDING)  # whose action is a card that the others do not see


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
        self.trump = self.maker = self.lone_defender = self.went_under = NONE
        self.to_swap = 0  # the cards that the seat going under has yet to put down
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
        phase = self.phase
        if phase == PLAYING:
            following = 0 if self.led == NONE else cards & suit_cards(self.led, self.trump)
            return cards_in(following or cards)
        if phase == BIDDING:
            return self._calls(cards)
        if phase == GOING_UNDER:
            low = cards_in(cards & NINES_AND_TENS)
            return low if len(low) > self.to_swap else low[:1]  # if they must all go, their order is no choice
        if phase in FACE_DOWN_PHASES:
            return cards_in(cards & ~(1 << self.up) if phase == DISCARDING else cards)
        return [PASS, DEFEND_ALONE] if phase == DEFENDING else []

    def _calls(self, cards: int) -> list[int]:
        rules, seat = self.rules, self.turn
        partners, named = rules.seats == 4, cards if rules.must_hold_trump else -1  # a suit needs one of these cards
        if self.round == 2:
            stuck, turned_down = rules.stick_the_dealer and seat == self.dealer, 63 << 6 * self.up_suit
            named = (named & ~turned_down & ~(1 << JOKER) or -stuck) & ~turned_down
            calls = [CALL + call for call in range(8 if partners else 4) if named >> 6 * (call & 3) & 63]
            return calls if stuck else [PASS] + calls
        actions, high = [PASS], cards & ~NINES_AND_TENS
        if named >> 6 * self.up_suit & 63:
            actions += [ORDER] * (not (rules.canadian_loner and seat == self.dealer ^ 2)) + [ORDER_ALONE] * partners
        if seat != self.went_under and (
            rules.ace_no_face and high & ACES and count(high) == 1 if high else rules.farmers_hand
        ):
            actions.append(REDEAL)
        if rules.go_under and self.went_under == NONE and count(cards ^ high) >= 3:
            actions.append(GO_UNDER)
        return actions

    def advance(self, action: int) -> None:
        """Moves on by an action that is known to be legal. A card that goes face down is not remembered."""
        phase = self.phase
        if phase == PLAYING:
            self._play(action)
        elif phase == GOING_UNDER:
            self.to_swap -= 1
            self.phase = phase if self.to_swap else BIDDING
        elif phase in FACE_DOWN_PHASES:
            self._exchange()
        elif action == GO_UNDER:
            self.phase, self.went_under, self.to_swap = GOING_UNDER, self.turn, 3
        else:
            self.bids.append(action)
            if phase == BIDDING:
                self._bid(action)
            else:
                self._answer_loner(action)

    def sits_out(self, seat: int) -> bool:
        """Whether it has nothing more to do in this hand."""
        to_give = self.phase <= GIVING and self.rules.partners_best and seat == self.maker ^ 2
        return bool(self.out >> seat & 1) and not to_give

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
        return self._result(made)[1] == self._result(made + 5 - sum(self.tricks))[1]

    def _result(self, taken: int) -> tuple[str, int]:
        return result(self.rules, taken, self.alone, self.lone_defender != NONE)

    def outcome(self) -> str:
        """Why a finished hand scored what it did: "redeal", "thrown-in", or a reason from scoring.py."""
        if self.maker == NONE:
            return "redeal" if self.bids[-1] == REDEAL else "thrown-in"
        return self._result(self.makers_tricks())[0]

    def points(self, *, early: bool = False) -> list[int]:
        """What each side scores: nothing until the hand is played out or, if `early`, decided."""
        sides = self.rules.sides
        if not (self.decided() if early else self.phase == OVER) or self.maker == NONE:
            return [0] * sides
        points = self._result(self.makers_tricks())[1]
        return [max(0, points if side == self.maker % sides else -points) for side in range(sides)]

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
        """Goes on to the next exchange that is due, or to the opening lead."""
        if self.phase < DISCARDING and self.round == 1 and not self.out >> self.dealer & 1:
            self.picked_up = True
            self.phase, self.turn = DISCARDING, self.dealer
        elif self.phase < GIVING and self.alone and self.rules.partners_best:
            self.phase, self.turn = GIVING, self.maker ^ 2
        elif self.phase == GIVING:
            self.phase, self.turn = SHEDDING, self.maker
        else:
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
