"""The last two tricks with open cards, to find a card that is never better than the other one held."""

import numpy as np

from euchre.cards import NONE

from . import fast_rules as r
from .jit import Ints, count, jit, lowest_bit, uniform

# Scratch space: the seats still to play, in order; each seat's two cards; the result of each way to play them
_ORDER, _PAIRS, _RESULTS, ROOM = 0, 4, 12, 28
_FOLLOWS = np.equal(r.SUIT_OF[:, None, :], np.arange(4)[:, None])  # by trump, suit led and card
_STRENGTH = np.where(_FOLLOWS | np.equal(r.SUIT_OF, np.arange(4)[:, None])[:, None, :], r.POWER[:, None, :] + 1, 0)


@jit
def _line_up(state: Ints, room: Ints) -> int:
    """Lists the seats that have yet to play to trick four, and returns how many."""
    waiting, seat = 4 * state[r.ACTIVE] - state[r.PLAY_COUNT], state[r.TURN]
    for at in range(state[r.ACTIVE]):
        room[_ORDER + at] = seat
        seat = r.after(state, seat)
    return int(waiting)


@jit
def _hold(room: Ints, at: int, cards: int) -> None:
    """A single card stands as both of a pair."""
    room[_PAIRS + 2 * at] = lowest_bit(cards)
    room[_PAIRS + 2 * at + 1] = lowest_bit(cards & cards - 1 or cards)


@jit
def _play_every_way(state: Ints, room: Ints, waiting: int) -> None:
    """A way has a bit for each waiting seat's card, the first seat's highest. A higher result favours the makers."""
    trump, active, makers = state[r.TRUMP], state[r.ACTIVE], 0
    for at in range(active):
        makers |= r.allies(state, room[_ORDER + at], state[r.MAKER]) << at
    made = r.made_and_lost(state)[0]
    for way in range(1 << waiting):
        led = state[r.LED] if waiting < active else r.SUIT_OF[trump, room[_PAIRS + (way >> waiting - 1)]]
        best, winner, played = 0, 0, 0
        for at in range(waiting, active):
            if room[_ORDER + at] == state[r.WINNER]:
                best, winner = _STRENGTH[trump, led, state[r.BEST]], at
        for at in range(waiting):
            which = way >> waiting - 1 - at & 1
            if (
                _FOLLOWS[trump, led, room[_PAIRS + 2 * at + 1 - which]]
                > _FOLLOWS[trump, led, room[_PAIRS + 2 * at + which]]
            ):
                which = 1 - which  # it must follow suit
            played |= which << at
            if _STRENGTH[trump, led, room[_PAIRS + 2 * at + which]] > best:
                best, winner = _STRENGTH[trump, led, room[_PAIRS + 2 * at + which]], at
        led, best = r.SUIT_OF[trump, room[_PAIRS + 2 * winner + 1 - (played >> winner & 1)]], 0
        for at in range(active):
            best = max(best, _STRENGTH[trump, led, room[_PAIRS + 2 * at + 1 - (played >> at & 1)]] << 2 | at)
        tricks = made + (makers >> winner & 1) + (makers >> (best & 3) & 1)
        room[_RESULTS + way] = (tricks >= 3) + (tricks == 5) - (not tricks and state[r.SUPER_EUCHRE] != 0)


@jit
def foregone(state: Ints, room: Ints) -> bool:
    """Whether, in trick four, the hand's points are the same however it is played."""
    waiting = _line_up(state, room)
    for at in range(state[r.ACTIVE]):
        _hold(room, at, state[r.HELD + room[_ORDER + at]])
    _play_every_way(state, room, waiting)
    differences = 0
    for way in range(1 << waiting):
        differences |= room[_RESULTS + way] ^ room[_RESULTS]
    return not differences


@jit
def _deal_the_others(state: Ints, room: Ints, waiting: int) -> bool:
    """Gives the other seats cards that they could hold. False if that came to a dead end."""
    dealt = 0
    for at in range(1, state[r.ACTIVE]):
        seat, cards = room[_ORDER + at], 0
        possible = r.may_hold(state, seat) & ~dealt
        if seat == state[r.DEALER] and state[r.PICKED_UP] and not (state[r.ALONE] and state[r.PARTNERS_BEST]):
            cards = 1 << state[r.UP] & ~state[r.PLAYED]
        for _ in range(1 + (at < waiting) - count(cards)):
            rest = possible & ~cards
            if not rest:
                return False
            for _ in range(int(uniform() * count(rest))):
                rest &= rest - 1
            cards |= rest & -rest
        _hold(room, at, cards)
        dealt |= cards
    return True


@jit
def dominated(state: Ints, room: Ints, sample: int) -> int:
    """In trick four, the card that is sometimes worse and never better in a sample of layouts, or NONE.

    The seat to act must have a choice. Only what it can see is used. Once the cards have differed,
    four times the sample is tried.
    """
    waiting, worse, layouts = _line_up(state, room), 0, 0
    _hold(room, 0, state[r.HELD + state[r.TURN]])
    for _ in range(12 * sample):
        if not _deal_the_others(state, room, waiting):
            continue
        _play_every_way(state, room, waiting)
        for at in range(waiting - 1, 0, -1):
            making = r.allies(state, room[_ORDER + at], state[r.MAKER])
            for way in range(1 << at):
                one, other = room[_RESULTS + 2 * way], room[_RESULTS + 2 * way + 1]
                room[_RESULTS + way] = max(one, other) if making else min(one, other)
        if room[_RESULTS] != room[_RESULTS + 1]:
            worse |= 1 << ((room[_RESULTS] > room[_RESULTS + 1]) == r.allies(state, state[r.TURN], state[r.MAKER]))
        layouts += 1
        if worse == 3 or layouts == (4 * sample if worse else sample):
            break
    return int(room[_PAIRS + worse - 1]) if worse in (1, 2) else NONE
