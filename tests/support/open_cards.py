"""Trick four with open cards, in every layout that a seat's view allows. It shares no code with the trainer's."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from euchre.cards import NONE, beating, cards_in, mask_of, suit_of
from euchre.view import View

Cards = tuple[int, ...]


def _layouts(view: View, seats: list[int], taken: int = 0) -> Iterator[tuple[Cards, ...]]:
    if not seats:
        yield ()
        return
    table, seat = view.table, seats[0]
    possible = view.may_hold(seat) & ~taken
    known = possible & 1 << table.up
    for cards in combinations(cards_in(possible), 5 - table.players.count(seat)):
        if mask_of(list(cards)) & known == known:
            for rest in _layouts(view, seats[1:], taken | mask_of(list(cards))):
                yield cards, *rest


def never_better(view: View) -> int:
    """Of the two cards held, one that scores less in some layout and more in none; else NONE."""
    table, trump = view.table, view.table.trump
    on_table = len(table.plays) % table.active
    order = [table.players[-on_table] if on_table else view.seat]
    while len(order) < table.active:
        order.append(table.after(order[-1]))
    making, made = [table.allies(seat, table.maker) for seat in order], table.makers_tricks()

    @cache
    def winner(trick: Cards, leader: int) -> int:
        best = leader
        for at, card in enumerate(trick):
            best = at if beating(trick[best], trump) >> card & 1 else best
        return best

    def result(hands: tuple[Cards, ...], trick: Cards) -> int:
        """0 for a euchre, 1 for a point and 2 for a march, with the best play from here."""
        at = len(trick)
        if at == len(order):
            last = tuple(cards[cards[0] == card] for cards, card in zip(hands, trick, strict=True))
            tricks = made + making[winner(trick, 0)] + making[winner(last, winner(trick, 0))]
            return (tricks >= 3) + (tricks == 5)
        following = [card for card in hands[at] if suit_of(card, trump) == suit_of(trick[0], trump)]
        return (max if making[at] else min)(result(hands, (*trick, card)) for card in following or hands[at])

    played, mine, worse = tuple(table.plays[len(table.plays) - on_table :]), tuple(cards_in(view.cards)), set()
    for others in _layouts(view, order[:on_table] + order[on_table + 1 :]):
        before = [(card, *kept) for card, kept in zip(played, others, strict=False)]
        hands = (*before, mine, *others[on_table:])
        first, second = (result(hands, (*played, card)) for card in mine)
        if first != second:
            worse.add(mine[(first > second) == making[on_table]])
        if len(worse) == 2:
            return NONE
    return worse.pop() if worse else NONE
