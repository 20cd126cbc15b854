"""Cards and how they rank.

A card is `suit * 6 + rank`, or JOKER. A set of cards is a bit mask, which fits a small integer
on a board and so costs no memory.
"""

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)  # in this order, the suit of the same colour is 3 - suit
NINE, TEN, JACK, QUEEN, KING, ACE = range(6)
JOKER = 24
NONE = -1  # no card, suit or seat
EVERY_CARD = (1 << 25) - 1
NINES_AND_TENS, ACES = 0b000011_000011_000011_000011, 0b100000_100000_100000_100000

# Values of power(). A plain card's power is its rank, and a lesser trump's is LOW_TRUMP + rank.
LOW_TRUMP, LEFT_BOWER, RIGHT_BOWER, BEST_BOWER = 8, 14, 15, 16

# Each later suit as trump moves the left bower a suit down from this card. The functions below
# work that out for themselves, since a call to left_bower() costs a Pico 10 microseconds.
_LEFT_OF_CLUBS = SPADES * 6 + JACK


def left_bower(trump: int) -> int:
    return _LEFT_OF_CLUBS - 6 * trump


def suit_of(card: int, trump: int) -> int:
    """The suit that the card leads and follows as."""
    return trump if card == JOKER or card == _LEFT_OF_CLUBS - 6 * trump else card // 6


def suit_cards(suit: int, trump: int) -> int:
    """Every card that follows the suit, the joker included."""
    left = 1 << _LEFT_OF_CLUBS - 6 * trump
    return 63 << suit * 6 | left | 1 << JOKER if suit == trump else 63 << suit * 6 & ~left


def power(card: int, trump: int) -> int:
    """Orders the cards of a suit, and puts every trump above every plain card."""
    rank = card % 6
    if card // 6 == trump:
        return RIGHT_BOWER if rank == JACK else LOW_TRUMP + rank
    if card == JOKER:
        return BEST_BOWER
    return LEFT_BOWER if card == _LEFT_OF_CLUBS - 6 * trump else rank


def above(card: int, trump: int) -> int:
    """The cards that outrank this one in its own suit."""
    if card == JOKER:
        return 0
    right, left = trump * 6 + JACK, _LEFT_OF_CLUBS - 6 * trump
    if card == right:
        return 1 << JOKER
    if card == left:
        return 1 << JOKER | 1 << right
    higher = 63 << card // 6 * 6 & -2 << card
    return higher | 1 << JOKER | 1 << right | 1 << left if card // 6 == trump else higher & ~(1 << left)


def beating(card: int, trump: int) -> int:
    """The cards that would take a trick from this one."""
    higher = above(card, trump)
    return higher if suit_of(card, trump) == trump else higher | suit_cards(trump, trump)


def cards_in(cards: int) -> list[int]:
    found = []
    card = 0
    while cards:
        if not cards & 7:
            cards >>= 3
            card += 3
            continue
        if cards & 1:
            found.append(card)
        cards >>= 1
        card += 1
    return found


def mask_of(cards: list[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def count(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total
