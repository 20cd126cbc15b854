"""The engine's rules on a flat array, for Numba. A test holds the two equal."""

import numpy as np

from euchre import cards
from euchre.actions import CALL, CALL_ALONE, DEFEND_ALONE, GO_UNDER, ORDER, ORDER_ALONE, PASS, REDEAL
from euchre.cards import ACES, HEARTS, JOKER, NINES_AND_TENS, NONE
from euchre.hand import Hand
from euchre.rules import HOUSE_RULES
from euchre.table import BIDDING, DEFENDING, DISCARDING, GIVING, GOING_UNDER, OVER, PLAYING, SHEDDING

from .jit import Ints, count, is_alone, jit, suit_made

# Fields of a state. The house rules are in the order of HOUSE_RULES.
SEATS, SIDES, HAS_JOKER, STICK, CANADIAN, LEFT_LEADS, MAY_DEFEND, FARMERS_HAND, MAY_GO_UNDER = range(9)
PARTNERS_BEST, LONER_RISKS_4, MUST_HOLD_TRUMP, ACE_NO_FACE, SUPER_EUCHRE, DEALER, UP, UP_SUIT, KITTY = range(9, 18)
PHASE, TURN, ROUND, ALONE, PICKED_UP, OUT, ACTIVE, PLAY_COUNT, PLAYED, TO_SWAP = range(18, 28)
TRUMP, MAKER, LONE_DEFENDER, WENT_UNDER, LED, BEST, WINNER = range(28, 35)
# Arrays: by side, by seat, or by play. YIELDED has a bit for each suit and a fifth for a ruff, as that input has.
NEEDS, HELD, PUT_AWAY, VOIDS, YIELDED, TRICKS, PLAYS, PLAYERS, STATE_SIZE = 35, 38, 42, 46, 50, 54, 58, 78, 98

_LONERS = 1 << ORDER_ALONE | 15 << CALL_ALONE | 1 << DEFEND_ALONE

SUIT_OF = np.array([[cards.suit_of(card, trump) for card in range(25)] for trump in range(4)])
ABOVE = np.array([[cards.above(card, trump) for card in range(25)] for trump in range(4)])
BEATING = np.array([[cards.beating(card, trump) for card in range(25)] for trump in range(4)])
POWER = np.array([[cards.power(card, trump) for card in range(25)] for trump in range(4)])
SUIT_CARDS = np.array([[cards.suit_cards(suit, trump) for suit in range(4)] for trump in range(4)])


def state_of(hand: Hand, score: list[int]) -> Ints:
    """The state of an engine hand as it was dealt."""
    table, state = hand.table, np.zeros(STATE_SIZE, np.int64)
    rules = table.rules
    state[SEATS:DEALER] = rules.seats, rules.sides, rules.joker, *(getattr(rules, name) for name in HOUSE_RULES)
    state[NEEDS : NEEDS + rules.sides] = [10 if rules.deals else max(1, rules.target - points) for points in score]
    state[KITTY] = hand.kitty
    state[HELD : HELD + rules.seats] = hand.dealt
    begin(state, table.dealer, table.up)
    return state


@jit
def begin(state: Ints, dealer: int, up: int) -> None:
    """Completes a zeroed state whose rules, needs, kitty and held cards are filled in."""
    state[DEALER], state[UP] = dealer, up
    state[UP_SUIT] = HEARTS if up == JOKER else up // 6
    state[TURN] = (dealer + 1) % state[SEATS]
    state[ROUND], state[ACTIVE] = 1, state[SEATS]
    for field in range(TRUMP, WINNER + 1):
        state[field] = NONE


@jit
def legal(state: Ints) -> int:
    """Table.legal() as a bit mask."""
    phase, held = state[PHASE], state[HELD + state[TURN]]
    if phase == PLAYING:
        following = 0 if state[LED] == NONE else held & SUIT_CARDS[state[TRUMP], state[LED]]
        return int(following if following else held)
    if phase == BIDDING:
        return _first_calls(state, held) if state[ROUND] == 1 else _second_calls(state, held)
    if phase == GOING_UNDER:
        low = held & NINES_AND_TENS
        return int(low if count(low) > state[TO_SWAP] else low & -low)
    if phase == DEFENDING:
        return 1 << PASS | 1 << DEFEND_ALONE
    return int(held & ~(1 << state[UP]) if phase == DISCARDING else held)


@jit
def _first_calls(state: Ints, held: int) -> int:
    seat, calls, high = state[TURN], 1 << PASS, held & ~NINES_AND_TENS
    if not state[MUST_HOLD_TRUMP] or held >> 6 * state[UP_SUIT] & 63:
        calls |= (not (state[CANADIAN] and seat == state[DEALER] ^ 2)) << ORDER | (state[SEATS] == 4) << ORDER_ALONE
    poor = (state[ACE_NO_FACE] != 0 and high & ACES != 0 and count(high) == 1) if high else state[FARMERS_HAND] != 0
    if poor and seat != state[WENT_UNDER]:
        calls |= 1 << REDEAL
    if state[MAY_GO_UNDER] and state[WENT_UNDER] == NONE and count(held ^ high) >= 3:
        calls |= 1 << GO_UNDER
    return calls


@jit
def _second_calls(state: Ints, held: int) -> int:
    stuck, others = state[STICK] != 0 and state[TURN] == state[DEALER], 15 & ~(1 << state[UP_SUIT])
    suits = others
    if state[MUST_HOLD_TRUMP]:
        for suit in range(4):
            suits &= ~((not held >> 6 * suit & 63) << suit)
    if stuck and not suits:
        suits = others
    return int((not stuck) << PASS | suits << CALL | (suits << CALL_ALONE if state[SEATS] == 4 else 0))


@jit
def sensible(state: Ints) -> int:
    """maxims.sensible() as a bit mask, with a redeal and going under left in."""
    options, seat = legal(state), state[TURN]
    if not options & _LONERS or (options >> ORDER & 3) == 2:  # the Canadian rule may leave no other call
        return options
    given_away = options >> ORDER_ALONE & (seat ^ state[DEALER]) & 1
    if given_away and not state[HELD + seat] & ABOVE[state[UP_SUIT], state[UP]]:
        return options & ~_LONERS
    pointless = state[NEEDS + seat % 2] <= 2 or (state[PHASE] == DEFENDING and state[LONER_RISKS_4] != 0)
    return options & ~_LONERS if pointless else options


@jit
def after(state: Ints, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < state[SEATS] else 0
        if not state[OUT] >> seat & 1:
            return seat


@jit
def _drop_partner(state: Ints, seat: int) -> None:
    state[OUT] |= 1 << (seat ^ 2)
    state[ACTIVE] -= 1


@jit
def _exchange(state: Ints) -> None:
    dealer, maker, phase = state[DEALER], state[MAKER], state[PHASE]
    if phase < DISCARDING and state[ROUND] == 1 and not state[OUT] >> dealer & 1:
        state[PICKED_UP], state[PHASE], state[TURN] = 1, DISCARDING, dealer
        state[HELD + dealer] |= 1 << state[UP]
    elif phase < GIVING and state[ALONE] and state[PARTNERS_BEST]:
        state[PHASE], state[TURN] = GIVING, maker ^ 2
    elif phase == GIVING:
        state[PHASE], state[TURN] = SHEDDING, maker
    else:
        state[PHASE] = PLAYING
        state[TURN] = after(state, maker if state[ALONE] and state[LEFT_LEADS] else dealer)


@jit
def _put_down(state: Ints, seat: int, card: int) -> None:
    state[HELD + seat] &= ~(1 << card)
    state[HELD + state[MAKER] if state[PHASE] == GIVING else PUT_AWAY + seat] |= 1 << card
    if state[PHASE] != GOING_UNDER:
        _exchange(state)
        return
    state[TO_SWAP] -= 1
    if not state[TO_SWAP]:
        state[HELD + seat] |= state[KITTY]
        state[PHASE] = BIDDING


@jit
def _bid(state: Ints, seat: int, action: int) -> None:
    if action == REDEAL:
        state[PHASE] = OVER
        return
    if action == GO_UNDER:
        state[PHASE], state[WENT_UNDER], state[TO_SWAP] = GOING_UNDER, seat, 3
        return
    if action == PASS:
        if seat == state[DEALER]:
            if state[ROUND] == 2:
                state[PHASE] = OVER
            state[ROUND] = 2
        state[TURN] = after(state, seat)
        return
    state[MAKER] = seat
    state[TRUMP] = suit_made(action, state[UP_SUIT])
    if is_alone(action):
        state[ALONE] = 1
        _drop_partner(state, seat)
    if state[ALONE] and state[MAY_DEFEND]:
        state[PHASE], state[TURN] = DEFENDING, after(state, seat)
    else:
        _exchange(state)


@jit
def _play(state: Ints, seat: int, card: int) -> None:
    trump, done = state[TRUMP], state[PLAY_COUNT]
    suit = SUIT_OF[trump, card]
    if state[LED] == NONE:
        state[LED], state[BEST], state[WINNER] = suit, card, seat
    elif BEATING[trump, state[BEST]] >> card & 1:
        state[BEST], state[WINNER] = card, seat
    elif SUIT_OF[trump, state[BEST]] == state[LED] and not allies(state, seat, state[WINNER]):
        state[YIELDED + seat] |= 1 << (suit if suit == state[LED] else 4)
    if suit != state[LED]:
        state[VOIDS + seat] |= SUIT_CARDS[trump, state[LED]]
    state[HELD + seat] &= ~(1 << card)
    state[PLAYED] |= 1 << card
    state[PLAYS + done], state[PLAYERS + done], state[PLAY_COUNT] = card, seat, done + 1
    if done + 1 < (tricks_done(state) + 1) * state[ACTIVE]:
        state[TURN] = after(state, seat)
        return
    state[TRICKS + state[WINNER]] += 1
    state[TURN], state[LED] = state[WINNER], NONE
    if done + 1 == 5 * state[ACTIVE]:
        state[PHASE] = OVER


@jit
def apply(state: Ints, action: int) -> None:
    seat, phase = state[TURN], state[PHASE]
    if phase == PLAYING:
        _play(state, seat, action)
    elif phase == BIDDING:
        _bid(state, seat, action)
    elif phase != DEFENDING:
        _put_down(state, seat, action)
    else:
        if action == DEFEND_ALONE:
            state[LONE_DEFENDER] = seat
            _drop_partner(state, seat)
        state[TURN] = after(state, seat)
        if action == DEFEND_ALONE or state[TURN] == state[MAKER]:
            _exchange(state)


@jit
def side_of(state: Ints, seat: int) -> int:
    return seat & 1 if state[SIDES] == 2 else seat % 3


@jit
def allies(state: Ints, seat: int, other: int) -> bool:
    if state[SEATS] == 4:
        return not (seat ^ other) & 1
    return bool((seat == state[MAKER]) == (other == state[MAKER]))


@jit
def outstanding(state: Ints) -> int:
    """View.outstanding."""
    known = state[HELD + state[TURN]] | state[PUT_AWAY + state[TURN]] | state[PLAYED]
    if not state[PICKED_UP]:
        known |= 1 << state[UP]
    return int((1 << JOKER + state[HAS_JOKER]) - 1 & ~known)


@jit
def may_hold(state: Ints, seat: int) -> int:
    """View.may_hold()."""
    if state[OUT] >> seat & 1:
        return 0
    return int(outstanding(state) & ~state[VOIDS + seat] & ~(0 if seat == state[DEALER] else 1 << state[UP]))


@jit
def tricks_done(state: Ints) -> int:
    return int(state[TRICKS] + state[TRICKS + 1] + state[TRICKS + 2] + state[TRICKS + 3])


@jit
def made_and_lost(state: Ints) -> tuple[int, int]:
    """The makers' tricks and the defenders'."""
    maker = state[MAKER]
    made = state[TRICKS + maker] + (state[TRICKS + (maker ^ 2)] if state[SEATS] == 4 else 0)
    return made, tricks_done(state) - made
