"""Counts the tricks that each side is sure of, so that odds show what is certain as certain.

It uses only the seat's view, and errs towards doubt: it does not work out that a seat must hold a suit.
"""

from ..actions import DEFEND_ALONE, ORDER, ORDER_ALONE, PASS, is_alone, is_card, makes_trump, suit_made
from ..cards import NONE, above, beating, cards_in, count, suit_cards, suit_of
from ..claim import running_order
from ..maxims import highest, lowest
from ..table import DEFENDING, GIVING, PLAYING
from .results import LONE_MARCH, MARCH, kinds, possible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View


def open_results(view: "View", action: int) -> int:
    """The set of results that can still follow the action."""
    table, rules = view.table, view.table.rules
    if table.phase == PLAYING:
        ours, theirs = _sure_in_play(view, action)
    elif table.trump != NONE or makes_trump(action):
        ours, theirs = _sure_before_play(view, action)
    else:
        found = possible(view, action)
        suits = [suit for suit in range(4) if table.round == 1 or suit != table.up_suit]
        against = view.outstanding | (table.round == 1) << table.up
        if action == PASS and not rules.defend_alone and all(_sure_trumps(view.cards, against, suit) for suit in suits):
            for side in range(1, rules.sides):
                found &= ~((1 << MARCH | (rules.seats == 4) << LONE_MARCH) << side * kinds(rules))
        return found
    made = 0 if table.trump == NONE else table.makers_tricks()
    if table.trump != NONE and not table.allies(view.seat, table.maker):
        ours, theirs = theirs, ours
    return possible(view, action, made + ours, 5 - sum(table.tricks) + made - theirs)


def _sure_trumps(cards: int, against: int, trump: int) -> int:
    """Each higher trump of the other side can take only one of these."""
    trumps, sure = cards & suit_cards(trump, trump), 0
    for card in cards_in(trumps):
        higher = above(card, trump)
        sure = max(sure, 1 + count(trumps & higher) - count(against & higher))
    return sure


def _sure_before_play(view: "View", action: int) -> tuple[int, int]:
    """The tricks that this seat's side is sure of, and those that the other side is."""
    table, me, calling = view.table, view.seat, makes_trump(action)
    if table.phase == GIVING or (table.phase == DEFENDING and action != DEFEND_ALONE):
        return 0, 0  # this seat sits out, or yet may
    trump, up, dealer = suit_made(action, table.up_suit) if calling else table.trump, 1 << table.up, table.dealer
    cards = view.cards ^ 1 << action if is_card(action) else view.cards
    leads = calling and me == table.after(dealer) and not (is_alone(action) and table.rules.loners_left_leads)
    if leads and running_order(cards, [view.outstanding | up * (table.round == 1)], trump):
        return 5, 0
    if table.round == 2 or (me == dealer and table.picked_up):
        return min(5, _sure_trumps(cards, view.outstanding, trump)), 0
    if me == dealer:
        return min(5, _sure_trumps(cards | up, view.outstanding, trump)), 0
    if table.rules.seats == 4 and me == dealer ^ 2:
        by_partner = (action == ORDER) * _sure_trumps(up, view.outstanding, trump)
        return max(_sure_trumps(cards, view.outstanding, trump), by_partner), 0
    dealer_plays = action == ORDER or (action == ORDER_ALONE and not table.rules.defend_alone)
    theirs = dealer_plays * _sure_trumps(up, view.outstanding | cards, trump)
    return _sure_trumps(cards, view.outstanding | up, trump), theirs


def _sure_in_play(view: "View", card: int) -> tuple[int, int]:
    """The same, of this trick and those after it."""
    table, me, dealer = view.table, view.seat, view.table.dealer
    trump, rest, on_table = table.trump, view.cards ^ 1 << card, len(table.plays) % table.active
    led = suit_of(card, trump) if table.led == NONE else table.led
    later = [rest if seat == me else view.may_hold(seat) for seat in range(table.rules.seats)]
    now, best_kept = later[:], later[:]
    now[me] = 1 << card
    for at in range(-on_table, 0):
        now[table.players[at]] = 1 << table.plays[at]
    seat, dealer_has_played = me, True
    for _ in range(table.active - 1 - on_table):
        seat = table.after(seat)
        dealer_has_played &= seat != dealer
        if following := later[seat] & suit_cards(led, trump):
            best_kept[seat] ^= 1 << lowest(following, trump)  # it follows suit, or has none
    may_be_shed = table.alone and table.rules.partners_best and table.maker == dealer
    up = 0 if may_be_shed or me == dealer else later[dealer] & 1 << table.up
    if up and not rest and not dealer_has_played:
        now[dealer] = up
    elif up and count(rest) == 1 and dealer_has_played:
        later[dealer] = best_kept[dealer] = up
    by_up_card = _sure_trumps(up, _against(view, dealer, now) | _against(view, dealer, later), trump)
    to_win = beating(card if not on_table or beating(table.best, trump) >> card & 1 else table.best, trump)
    ours = theirs = 5
    for winner in _winners(now, now, led, trump):
        kept, spent = best_kept, now[winner] & to_win
        if count(spent) == 1:  # it can win with only this card, which is then gone
            kept = [(later if seat == winner else best_kept)[seat] & ~spent for seat in range(len(later))]
        sure = _sure_after(view, winner, later, kept)
        side = not table.allies(dealer, me)
        sure[side] = max(sure[side], by_up_card - (table.allies(winner, dealer) and not dealer_has_played))
        sure[not table.allies(winner, me)] += 1
        ours, theirs = min(ours, sure[0]), min(theirs, sure[1])
    return ours, theirs


def _against(view: "View", seat: int, hands: list[int]) -> int:
    cards = 0
    for other, hand in enumerate(hands):
        cards |= 0 if view.table.allies(other, seat) else hand
    return cards


def _sure_after(view: "View", leader: int, hands: list[int], best_kept: list[int]) -> list[int]:
    """The same, of the tricks after this one. `hands` has the cards that each seat may then hold."""
    table, me = view.table, view.seat
    trump, rest = table.trump, hands[me]
    if not rest or (leader == me and running_order(rest, best_kept[:me] + best_kept[me + 1 :], trump)):
        return [count(rest), 0]
    if count(rest) > 1:
        return [_sure_trumps(rest, _against(view, me, best_kept), trump), 0]
    sure = [1, 1]
    for led in range(4):
        if leads := best_kept[leader] & suit_cards(led, trump):
            weakest, strongest = hands[:], best_kept[:]
            weakest[leader], strongest[leader] = hands[leader] & suit_cards(led, trump), leads
            for winner in _winners(strongest, weakest, led, trump):
                sure[table.allies(winner, me)] = 0
    return sure if sum(sure) < 2 else [0, 0]


def _winners(strongest: list[int], weakest: list[int], led: int, trump: int) -> list[int]:
    """The seats that could take a trick, each with its best of `strongest`, if the others play from `weakest`."""
    found = []
    for seat, cards in enumerate(strongest):
        if cards := cards & (suit_cards(led, trump) | suit_cards(trump, trump)):
            best, losers, players = highest(cards, trump), 0, 0
            for other, hand in enumerate(weakest):
                if hand and other != seat:
                    lower = hand & ~beating(best, trump)
                    if not lower:
                        break
                    losers, players = losers | lower, players + 1
            else:
                if count(losers) >= players:  # each of the others needs a losing card of its own
                    found.append(seat)
    return found
