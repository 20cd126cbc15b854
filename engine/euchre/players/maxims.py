"""Ways of picking a card that Easy and Normal share."""

from ..cards import cards_in, power


def lowest(cards: int, trump: int) -> int:
    return min(power(card, trump) << 5 | card for card in cards_in(cards)) & 31


def highest(cards: int, trump: int) -> int:
    return max(power(card, trump) << 5 | card for card in cards_in(cards)) & 31
