"""Normal: a sound club player, who works from rules of thumb and counts the cards."""

from .. import maxims
from ..actions import CALL, CALL_ALONE, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS
from ..cards import (
    ACE,
    KING,
    LEFT_BOWER,
    LOW_TRUMP,
    NONE,
    above,
    beating,
    cards_in,
    count,
    left_bower,
    mask_of,
    power,
    suit_cards,
    suit_of,
)
from ..maxims import by_house_rule, enemy_trumps, highest, lowest, sensible
from ..table import BIDDING, DEFENDING, DISCARDING
from ..view import View

# Hands are valued in twentieths of a trick. This is each card's share, by its power.
_WORTH = bytes((0, 0, 0, 0, 3, 7, 0, 0, 13, 13, 0, 13, 13, 14, 15, 20, 23))
# By place from the dealer's left: the worth that orders up, the worth that calls in round two, and what
# "next" is worth extra. The dealer's side turned down that colour, so its bowers are likely to lie elsewhere.
_TO_ORDER, _TO_CALL, _FOR_NEXT = (39, 37, 43, 42), (37, 35, 37, 37), (8, -1, 4, 0)
_FOR_WAITING = 7  # the first seat speaks first in round two, when its call gives the dealer no trump
_TO_CALL_UNAIDED, _TO_GO_ALONE, _TO_DEFEND_ALONE = 53, 59, 66
_FOR_PARTNERS_BEST, _FOR_EUCHRED_LONER = 12, 4  # what those house rules add to a loner's worth, and take off


def choose(view: View) -> int:
    table = view.table
    if len(view.legal) == 1:
        return view.legal[0]
    if (action := by_house_rule(view)) != NONE:
        return action
    if table.phase == BIDDING:
        return _bid(view)
    if table.phase == DEFENDING:
        strong = _worth(view.cards, table.trump) >= _TO_DEFEND_ALONE
        return DEFEND_ALONE if strong and DEFEND_ALONE in sensible(view) else PASS
    options = mask_of(view.legal)
    if table.phase == DISCARDING:
        return _discard(view.cards, options, table.trump)
    return _lead(view) if table.led == NONE else _follow(view, options)


def _worth(cards: int, trump: int) -> int:
    worth = sum(_WORTH[power(card, trump)] for card in cards_in(cards))
    if count(cards & suit_cards(trump, trump)) > 1:  # then a void is a chance to ruff
        worth += sum(4 for suit in range(4) if not cards & suit_cards(suit, trump))
    return worth


def _bid(view: View) -> int:
    table, legal, cards = view.table, sensible(view), view.cards
    if len(legal) == 1:
        return legal[0]
    rules, up, up_suit = table.rules, table.up, table.up_suit
    place = 3 if view.seat == table.dealer else (view.seat - table.dealer - 1) % rules.seats
    partners = rules.seats == 4
    for_next = _FOR_NEXT[place] if partners else 4
    others = [suit for suit in range(4) if (suit != up_suit if table.round == 1 else CALL + suit in legal)]
    _, suit = max((_worth(cards, suit) + for_next * (suit == 3 - up_suit), suit) for suit in others)
    if table.round == 2:
        worth, call, alone = _worth(cards, suit), CALL + suit, CALL_ALONE + suit
        bar = (_TO_CALL[place] if partners else _TO_CALL_UNAIDED - 4) - for_next * (suit == 3 - up_suit)
    else:
        if place == 3:
            cards ^= 1 << up | 1 << _discard(cards | 1 << up, cards, up_suit)
        worth, call, alone = _worth(cards, up_suit), ORDER, ORDER_ALONE
        if not place and _worth(cards, suit) + _FOR_WAITING > worth:
            return PASS
        bar = _TO_ORDER[place] if partners else _TO_CALL_UNAIDED
        if view.seat % rules.sides != table.dealer % rules.sides:
            bar += _WORTH[power(up, up_suit)] * 3 // 4
    if rules.joker:
        worth -= 3  # every other trump ranks one lower
    lone_worth = worth + rules.partners_best * _FOR_PARTNERS_BEST - rules.euchred_loner_scores_4 * _FOR_EUCHRED_LONER
    if alone in legal and lone_worth >= _TO_GO_ALONE - (4 if view.needs(1) <= 2 < view.needs() else 0):
        return alone
    rivals_need = min(view.needs(side) for side in range(1, rules.sides))
    if rivals_need <= 2:
        bar += 3 if rivals_need == 2 else -3  # a euchre would lose the game; at one, so might a pass
    if call not in legal:
        return alone if worth >= _TO_CALL_UNAIDED + 2 else PASS
    return call if worth >= bar or PASS not in legal else PASS


def _discard(cards: int, options: int, trump: int) -> int:
    """The card missed least: low, from a short suit with no ace."""
    costs = []
    for card in cards_in(options):
        strength = power(card, trump)
        suit = cards & suit_cards(suit_of(card, trump), trump)
        cost = strength + 20 if strength >= ACE else strength + (0 if count(suit) == 1 else 5)
        costs.append(cost << 5 | card)
    return min(costs) & 31


def _throw(view: View, options: int) -> int:
    """A card for a trick that this seat is not trying to win."""
    trump = view.table.trump
    plain = options & ~suit_cards(trump, trump)
    losers = plain & ~maxims.masters(view)
    if losers and view.cards & suit_cards(trump, trump):
        return _discard(view.cards, losers, trump)
    if plain and not losers:  # of its winners, it keeps the suit that is likeliest to be led
        return min((count(view.outstanding & suit_cards(card // 6, trump)), card) for card in cards_in(plain))[1]
    return lowest(losers or options, trump)


def _needs_both(view: View) -> bool:
    """Whether two tricks are left, and this side needs both to make its point, to march or to euchre."""
    table = view.table
    return count(view.cards) == 2 and table.makers_tricks() != (2 if table.allies(view.seat, table.maker) else 1)


def _lead(view: View) -> int:
    table, cards = view.table, view.cards
    trump = table.trump
    trumps = cards & suit_cards(trump, trump)
    plain, masters = cards & ~trumps, maxims.masters(view)
    if not plain:
        return highest(trumps, trump)
    if trumps and (card := _trump_to_lead(view, trumps, masters)) != NONE:
        return card
    aces = masters & plain
    if table.alone and not table.plays and view.seat != table.maker and count(aces) == 1 and aces != plain:
        plain ^= aces  # a lone ace is kept for the loner's last card; with two, one would have to go
    elif aces:
        return max((count(view.outstanding & suit_cards(card // 6, trump)), card) for card in cards_in(aces))[1]
    if trumps:
        return _discard(cards, plain, trump)
    return highest(plain, trump) if table.alone and view.seat == table.maker else lowest(plain, trump)


def _trump_to_lead(view: View, trumps: int, masters: int) -> int:
    """NONE where a plain card is the better lead."""
    table = view.table
    trump, against, plain = table.trump, enemy_trumps(view), view.cards & ~trumps
    top = highest(trumps, trump)
    sure = not against & above(top, trump)
    making, held = table.allies(view.seat, table.maker), count(view.cards)
    if _needs_both(view) and (sure or making):
        return top
    if not making:  # with a trick each, drawing a round of trump gives the side cards their chance of a euchre
        return top if sure and against and held == 3 and table.makers_tricks() == 1 else NONE
    unaided = table.alone or table.rules.seats == 3
    if sure and unaided and count(plain) == 1:
        return top  # the defenders must guess what to keep for the last trick
    if not against or (held == 2 and not sure):
        return NONE
    if table.alone and (sure or trumps != 1 << top):
        return top
    undrawn = all(suit_of(table.plays[at], trump) != trump for at in range(0, len(table.plays), table.active))
    if undrawn and view.seat != table.maker:
        return top
    ace = masters & plain  # trump is drawn before an ace is cashed
    if sure and (count(trumps) > 1 or (ace and (undrawn or held == 3))):
        return top
    if undrawn and count(trumps) > (1 if ace else 2):
        # High trumps force out the bower, and a low one may find it with partner.
        second = highest(trumps ^ 1 << top, trump)
        return top if unaided or power(second, trump) >= LOW_TRUMP + ACE else lowest(trumps, trump)
    return NONE


def _follow(view: View, options: int) -> int:
    table = view.table
    trump, best = table.trump, table.best
    winners = options & beating(best, trump)
    if not winners:
        return _throw(view, options)
    threats, ally_may_win, seat = 0, False, view.seat  # what enemies who have yet to play could follow with
    for _ in range(table.active - 1 - len(table.plays) % table.active):
        seat = table.after(seat)
        if table.allies(seat, view.seat):
            ally_may_win |= bool(view.may_hold(seat) & beating(best, trump))
        else:
            threats |= view.may_hold(seat)
    if not table.alone or view.seat != table.maker or not _can_ruff_high(view, winners):
        threats &= suit_cards(table.led, trump)
    safe = mask_of([card for card in cards_in(winners) if not threats & beating(card, trump)])
    ally_winning = table.allies(view.seat, table.winner)
    if ally_winning:
        strength = power(best, trump)
        if not safe or not threats & beating(best, trump) or strength == KING or strength >= LEFT_BOWER:
            return _throw(view, options & ~winners or options)
    card = lowest(safe or winners, trump)
    if options & ~winners and (ally_winning or ally_may_win) and _ducks(view, card, ally_winning):
        return _throw(view, options & ~winners)
    return card


def _can_ruff_high(view: View, winners: int) -> bool:
    """Whether top trumps are plentiful enough to spend one on shutting out an overruff."""
    trumps = winners & suit_cards(view.table.trump, view.table.trump)
    return count(trumps & maxims.masters(view)) > 1 and not view.cards & ~trumps & ~maxims.masters(view)


def _ducks(view: View, card: int, ally_winning: bool) -> bool:
    """Whether to keep a winning card, and leave the trick to an ally."""
    table = view.table
    trump, left = table.trump, left_bower(table.trump)
    if suit_of(card, trump) != trump:
        return False
    rest = view.cards ^ 1 << card
    trumps = rest & suit_cards(trump, trump)
    against, made, defending = enemy_trumps(view), table.makers_tricks(), not table.allies(view.seat, table.maker)
    if not (against & above(card, trump) or trumps or (rest & maxims.masters(view) and not against)):
        # The top trump is sure of a trick. Taken now, it leaves a loser to lead, and a euchre needs that trick too.
        return defending and 3 - count(rest) <= made < 3 and sum(table.tricks) < made + 2
    if defending and sum(table.tricks) > made:
        return False  # the march is stopped already, and a euchre needs every trick that can be had
    # Ruffing would leave the left bower bare, to fall to the right.
    bared = trumps == 1 << left and table.led != trump and against & above(left, trump)
    return bool(bared) and table.rules.seats == 4 and (ally_winning or power(table.best, trump) < ACE)
