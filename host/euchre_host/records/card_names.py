"""What the names of a deal's cards stand for. A name with an unknown rank or suit stands for several cards."""

from collections.abc import Iterator

from euchre.cards import HEARTS, JACK, JOKER, NONE, SPADES, cards_in, left_bower, mask_of
from euchre.notation import RANKS, SUITS

from ..errors import UserError
from .reader import RecordedDeal

PASSES, ORDERS = ("PASS", "P"), ("ORDER", "O")
ANY_SUIT = ("X", "T")  # as a call: unknown, and the generic trump


def tidy(name: str) -> str:
    text = name.strip().upper().replace("10", "T") or "XX"
    return "9" + text[1:] if text[0] == "N" else text


class CardNames:
    def __init__(self, trump: int, suits: dict[str, int], joker: bool) -> None:
        self.trump, self._suits, self._joker = trump, suits, joker

    def cards(self, name: str, where: str) -> int:
        """The set of cards that it may be."""
        text = tidy(name)
        if text in ("R", "L") and self.trump != NONE:
            return 1 << (self.trump * 6 + JACK if text == "R" else left_bower(self.trump))
        if text == "B" and self._joker:
            return 1 << JOKER
        if text == "XX":
            return (1 << JOKER + self._joker) - 1
        if len(text) != 2 or text[0] not in RANKS + "X" or text[1] not in (*self._suits, "X"):
            raise UserError(f"{where}: {name[:20]!a} is not a card of this game.")
        ranks = range(6) if text[0] == "X" else [RANKS.index(text[0])]
        suits = range(4) if text[1] == "X" else [self._suits[text[1]]]
        cards = mask_of([suit * 6 + rank for suit in suits for rank in ranks])
        if text[0] == "X" and suits[0] == self.trump:  # an unknown trump may be any bower
            cards |= 1 << left_bower(self.trump) | self._joker << JOKER
        return cards

    def card(self, name: str, where: str) -> int:
        """NONE unless it is certain."""
        cards = cards_in(self.cards(name, where))
        return cards[0] if len(cards) == 1 else NONE


def readings(recorded: RecordedDeal, joker: bool, where: str) -> Iterator[tuple[CardNames, int]]:
    """Each trump and up card that the record leaves possible, which is one of each as a rule."""
    names = [recorded.up, recorded.discard, *(name for cards in recorded.dealt + recorded.tricks for name in cards)]
    letters = {tidy(name)[1:] for name in names}
    generic, real = bool(letters & set("TNG")), letters & set("CDS")
    call = next((call for call in (call.strip().upper() for call in recorded.calls) if call not in PASSES), "")
    named = tidy(recorded.up)[1:] if call in ORDERS else call
    if named in tuple(SUITS):
        trumps = [SUITS.index(named)]
    elif generic and not real and tidy(recorded.up) != "B":
        trumps = [SPADES]  # so that "h" is hearts, whichever it means
    else:
        trumps = list(range(4)) if generic or call in ORDERS + ANY_SUIT else [NONE]
    for trump in trumps:
        suits = {letter: suit for suit, letter in enumerate(SUITS)}
        if generic:
            greens = [suit for suit in range(4) if suit not in (trump, 3 - trump)]
            greens.sort(key=lambda suit: SUITS[suit] in real)
            suits |= {"T": trump, "N": 3 - trump, "G": greens[0]}
            if not any(SUITS[suit] in real for suit in greens) and not (call in ORDERS and named == "H"):
                suits["H"] = greens[1]  # not hearts, but the second suit of the other colour
        card_names = CardNames(trump, suits, joker)
        for up in cards_in(card_names.cards(recorded.up, where)):
            if call not in ORDERS or trump == (HEARTS if up == JOKER else up // 6):
                yield card_names, up
