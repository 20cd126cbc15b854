"""The engine's rules on a flat array, for Numba. A test holds the two equal."""

import numpy as np

from euchre import cards
from euchre.actions import CALL, CALL_ALONE, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS
from euchre.cards import HEARTS, JOKER, NONE
from euchre.hand import Hand
from euchre.table import BIDDING, DEFENDING, DISCARDING, OVER, PLAYING

from .jit import Ints, is_alone, jit, suit_made

# Fields of a state. Those from NEEDS on are arrays: by side, by seat, or by play.
SEATS, SIDES, HAS_JOKER, STICK, CANADIAN, LEFT_LEADS, MAY_DEFEND, DEALER, UP, UP_SUIT = range(10)
PHASE, TURN, ROUND, ALONE, PICKED_UP, OUT, ACTIVE, PLAY_COUNT, PLAYED = range(10, 19)
TRUMP, MAKER, LONE_DEFENDER, DISCARD, LED, BEST, WINNER = range(19, 26)
NEEDS, HELD, VOIDS, TRICKS, PLAYS, PLAYERS, STATE_SIZE = 26, 29, 33, 37, 41, 61, 81

SUIT_OF = np.array([[cards.suit_of(card, trump) for card in range(25)] for trump in range(4)])
ABOVE = np.array([[cards.above(card, trump) for card in range(25)] for trump in range(4)])
BEATING = np.array([[cards.beating(card, trump) for card in range(25)] for trump in range(4)])
POWER = np.array([[cards.power(card, trump) for card in range(25)] for trump in range(4)])
SUIT_CARDS = np.array([[cards.suit_cards(suit, trump) for suit in range(4)] for trump in range(4)])


def state_of(hand: Hand, score: list[int]) -> Ints:
    """The state of an engine hand as it was dealt."""
    table, state = hand.table, np.zeros(STATE_SIZE, np.int64)
    rules = table.rules
    state[SEATS : MAY_DEFEND + 1] = (
        *(rules.seats, rules.sides, rules.joker, rules.stick_the_dealer),
        *(rules.canadian_loner, rules.loners_left_leads, rules.defend_alone),
    )
    state[NEEDS : NEEDS + rules.sides] = [max(1, rules.target - points) for points in score]
    state[HELD : HELD + rules.seats] = hand.dealt
    begin(state, table.dealer, table.up)
    return state


@jit
def begin(state: Ints, dealer: int, up: int) -> None:
    """Completes a zeroed state whose rules, needs and held cards are filled in."""
    state[DEALER], state[UP] = dealer, up
    state[UP_SUIT] = HEARTS if up == JOKER else up // 6
    state[TURN] = (dealer + 1) % state[SEATS]
    state[ROUND], state[ACTIVE] = 1, state[SEATS]
    for field in range(TRUMP, WINNER + 1):
        state[field] = NONE


@jit
def sensible(state: Ints) -> int:
    """View.sensible() as a bit mask. A farmer's redeal is left out: it is always taken."""
    seat, phase = state[TURN], state[PHASE]
    held = state[HELD + seat]
    if phase == PLAYING:
        following = 0 if state[LED] == NONE else held & SUIT_CARDS[state[TRUMP], state[LED]]
        return int(following if following else held)
    if phase == DISCARDING:
        return int(held & ~(1 << state[UP]))
    alone = state[SEATS] == 4 and state[NEEDS + seat % 2] > 2
    if phase == DEFENDING:
        return 1 << PASS | (1 << DEFEND_ALONE if alone else 0)
    if state[ROUND] == 1:
        if state[CANADIAN] and seat == state[DEALER] ^ 2:
            return 1 << PASS | 1 << ORDER_ALONE
        given_away = (seat ^ state[DEALER]) & 1 and not held & ABOVE[state[UP_SUIT], state[UP]]
        return 1 << PASS | 1 << ORDER | (1 << ORDER_ALONE if alone and not given_away else 0)
    suits = 15 & ~(1 << state[UP_SUIT])
    stuck = state[STICK] and seat == state[DEALER]
    return int((0 if stuck else 1 << PASS) | suits << CALL | (suits << CALL_ALONE if alone else 0))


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
def _begin_play(state: Ints) -> None:
    state[PHASE] = PLAYING
    state[TURN] = after(state, state[MAKER] if state[ALONE] and state[LEFT_LEADS] else state[DEALER])


@jit
def _exchange(state: Ints) -> None:
    dealer = state[DEALER]
    if state[ROUND] == 1 and not state[OUT] >> dealer & 1:
        state[PICKED_UP], state[PHASE], state[TURN] = 1, DISCARDING, dealer
        state[HELD + dealer] |= 1 << state[UP]
    else:
        _begin_play(state)


@jit
def _bid(state: Ints, seat: int, action: int) -> None:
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
    elif phase == DISCARDING:
        state[HELD + seat] &= ~(1 << action)
        state[DISCARD] = action
        _begin_play(state)
    else:
        if action == DEFEND_ALONE:
            state[LONE_DEFENDER] = seat
            _drop_partner(state, seat)
        state[TURN] = after(state, seat)
        if action == DEFEND_ALONE or state[TURN] == state[MAKER]:
            _exchange(state)


@jit
def allies(state: Ints, seat: int, other: int) -> bool:
    if state[SEATS] == 4:
        return not (seat ^ other) & 1
    return bool((seat == state[MAKER]) == (other == state[MAKER]))


@jit
def outstanding(state: Ints) -> int:
    """View.outstanding."""
    known = state[HELD + state[TURN]] | state[PLAYED]
    if state[TURN] == state[DEALER] and state[DISCARD] != NONE:
        known |= 1 << state[DISCARD]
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


@jit
def settled(state: Ints) -> bool:
    """Whether the hand's points can no longer change."""
    if state[PHASE] != PLAYING:
        return bool(state[PHASE] == OVER)
    made, lost = made_and_lost(state)
    return lost >= 3 or (made >= 3 and lost > 0)


@jit
def outcome(state: Ints) -> int:
    """A settled hand's points, four bits for each side."""
    if state[MAKER] == NONE:
        return 0
    lost, sides, packed = made_and_lost(state)[1], state[SIDES], 0
    if lost < 3:
        points = 1 if lost else 4 if state[ALONE] else 3 if sides == 3 else 2
        return int(points << 4 * (state[MAKER] % sides))
    for side in range(sides):
        if side != state[MAKER] % sides:
            packed |= (2 if state[LONE_DEFENDER] == NONE else 4) << 4 * side
    return packed
