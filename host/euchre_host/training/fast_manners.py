"""The twin of euchre.expert.manners, for Numba. A test holds the two equal."""

from euchre.actions import ORDER, PASS, REDEAL
from euchre.cards import ACE, JACK, NONE, SPADES
from euchre.expert import manners as m
from euchre.table import BIDDING, GIVING, PLAYING

from . import fast_rules as r
from .jit import Ints, count, is_alone, is_card, jit, lowest_bit, makes_trump, suit_made


@jit
def usual(state: Ints) -> int:
    """The sensible actions as a mask, with only the usual one of each set of equal cards."""
    options, trump = r.sensible(state), state[r.TRUMP]
    if options >> PASS or not options & options - 1:
        return options
    rivals = 0 if state[r.LED] == NONE else 1 << state[r.BEST]
    for seat in range(state[r.SEATS]):
        if seat != state[r.TURN]:
            rivals |= r.may_hold(state, seat)
    leading, kept, rest = state[r.PHASE] in (GIVING, PLAYING) and state[r.LED] == NONE, options, options
    while rest:
        card = lowest_bit(rest)
        higher = options & r.ABOVE[trump, card]
        while higher:
            other = lowest_bit(higher)
            if not (r.ABOVE[trump, card] ^ r.ABOVE[trump, other]) & rivals:
                kept &= ~(1 << (card if leading else other))
            higher &= higher - 1
        rest &= rest - 1
    return kept


@jit
def _surprises(state: Ints, action: int) -> bool:
    seat, trump = state[r.TURN], state[r.TRUMP]
    held = state[r.HELD + seat]
    if action == PASS:
        offered = state[r.PHASE] == BIDDING and state[r.ROUND] == 1 and seat == state[r.DEALER]
        return bool(offered and state[r.UP] % 6 == JACK and held >> (SPADES - state[r.UP_SUIT]) * 6 + JACK & 1)
    if makes_trump(action):
        suit = suit_made(action, state[r.UP_SUIT])
        return not held & r.SUIT_CARDS[suit, suit]
    if state[r.PHASE] != PLAYING or r.SUIT_OF[trump, action] != trump or not held & ~r.SUIT_CARDS[trump, trump]:
        return False
    if not state[r.PLAY_COUNT]:
        return not r.allies(state, seat, state[r.MAKER])
    return bool(
        state[r.LED] != NONE and r.POWER[trump, state[r.BEST]] == ACE and r.allies(state, seat, state[r.WINNER])
    )


@jit
def _is_hasty(state: Ints, card: int) -> bool:
    seat, trump = state[r.TURN], state[r.TRUMP]
    if state[r.SEATS] == 3:
        return bool(state[r.PLAY_COUNT] % 3 == 2 and r.allies(state, seat, state[r.WINNER]))
    if state[r.PLAY_COUNT] != 13 or state[r.OUT] or r.made_and_lost(state)[0] != 2:
        return False
    if r.allies(state, seat, state[r.MAKER]) or r.SUIT_OF[trump, card] == state[r.LED]:
        return False
    other, outstanding = lowest_bit(state[r.HELD + seat] ^ 1 << card), r.outstanding(state)
    return bool(r.ABOVE[trump, other] & outstanding and not r.ABOVE[trump, card] & outstanding)


@jit
def _may_donate(state: Ints, action: int) -> bool:
    side = state[r.TURN] % 2
    against_dealer = state[r.SEATS] == 4 and side != state[r.DEALER] % 2
    return bool(action == ORDER and against_dealer and state[r.NEEDS + side] <= 2 < state[r.NEEDS + 1 - side] <= 4)


@jit
def cost(state: Ints, action: int) -> int:
    if action == REDEAL:
        return m.REDEAL_COST
    total = m.SURPRISE_COST if _surprises(state, action) else 0
    picking_up = state[r.ROUND] == 1 and state[r.TURN] == state[r.DEALER]
    if total and action != PASS and not is_card(action) and not picking_up:
        return 0 if _may_donate(state, action) else m.PROHIBITIVE_COST
    if is_alone(action):
        by_rule = state[r.CANADIAN] * m.CANADIAN_COST + state[r.PARTNERS_BEST] * m.PARTNERS_BEST_COST
        return int(total + m.ALONE_COST + by_rule)
    if state[r.LED] == NONE:
        return total
    trump = state[r.TRUMP]
    winners = r.BEATING[trump, state[r.BEST]]
    if winners >> action & 1:
        return m.SLIGHT_COST if not total and _is_hasty(state, action) else total
    losers = r.legal(state) & ~winners
    if r.POWER[trump, action] < ACE:
        losers &= r.SUIT_CARDS[trump, r.SUIT_OF[trump, action]]
    while losers:
        if r.POWER[trump, lowest_bit(losers)] < r.POWER[trump, action]:
            return m.SLIGHT_COST if count(state[r.HELD + state[r.TURN]]) == 2 else m.WASTE_COST
        losers &= losers - 1
    return 0
