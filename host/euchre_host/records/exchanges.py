"""What a record's exchanges of cards mean. The notation has one list for going under and for partner's best."""

from typing import NamedTuple

from euchre.cards import NINES_AND_TENS, NONE, mask_of
from euchre.rules import Rules
from euchre.table import Table

from ..errors import UserError
from .card_names import CardNames
from .reader import Exchange, RecordedDeal

_SEATS = range(4)  # any other number stands for the kitty


class WentUnder(NamedTuple):
    seat: int
    received: int  # the cards from the kitty, as far as they are known


def _known(names: CardNames, listed: list[str], where: str) -> int:
    return mask_of([card for name in listed if (card := names.card(name, where)) != NONE])


def _is_with_the_kitty(exchange: Exchange) -> bool:
    return len(exchange.cards) == 3 and len({exchange.sender, exchange.receiver} & set(_SEATS)) == 1


def went_under(recorded: RecordedDeal, rules: Rules, names: CardNames, where: str) -> WentUnder:
    swaps = [exchange for exchange in recorded.exchanges if _is_with_the_kitty(exchange)]
    seats = {seat for swap in swaps for seat in (swap.sender, swap.receiver) if seat in _SEATS}
    if not seats:
        return WentUnder(NONE, 0)
    if len(seats) > 1 or not rules.go_under:
        cause = "only one seat may go under" if rules.go_under else "its rules do not allow going under"
        raise UserError(f"{where} swaps cards with the kitty, but {cause}.")
    [seat] = seats
    dealt = _known(names, recorded.dealt[seat], where) if seat < len(recorded.dealt) else 0
    for cards in (_known(names, swap.cards, where) for swap in swaps if swap.receiver == seat):
        # Three nines or tens might be those that were put down, unless the seat's hand shows otherwise.
        if cards & ~NINES_AND_TENS or (dealt and not dealt & cards):
            return WentUnder(seat, cards)
    return WentUnder(seat, 0)


def best_card(recorded: RecordedDeal, table: Table, names: CardNames, where: str) -> int:
    """The one that the loner's partner gave, or NONE if it is not known. Refuses any exchange of another kind."""
    best, maker = NONE, table.maker
    for exchange in recorded.exchanges:
        if _is_with_the_kitty(exchange):
            continue
        between = {exchange.sender, exchange.receiver} & set(_SEATS)
        if not (table.alone and len(exchange.cards) == 1 and maker in between and between <= {maker, maker ^ 2}):
            raise UserError(f"{where} has an exchange of cards that is neither going under nor partner's best.")
        if not table.rules.partners_best:
            raise UserError(f"{where} passes a card to the loner, but its rules do not allow partner's best.")
        if exchange.receiver == maker:  # or else it is the loner's discard, which the tricks show
            best = names.card(exchange.cards[0], where)
    return best
