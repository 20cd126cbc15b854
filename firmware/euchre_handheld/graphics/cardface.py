"""How cards look."""

from euchre.cards import ACE, JACK, JOKER, LEFT_BOWER, NONE, TEN, cards_in, power, suit_of

from .canvas import CENTRE, LEFT, SYMBOLS
from .colours import BLUE, FELT, GOLD, GREEN, GREY, INK, NAVY, PAPER, RED, SHADE, SKY
from .items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas
    from .items import Item

WIDTH, HEIGHT = 44, 60
NARROW = 38  # six cards this wide lie side by side
FACE_DOWN = 25
PLAIN, GREYED, EDGED, CHOSEN, WINNING = range(5)  # EDGED lies over another card

SUIT_SIGNS = "♣♦♥♠"
# Characters of the symbols font, in tuples since MicroPython is slow to take one from a string.
RANKS, COURTS = ("9", "T", "J", "Q", "K", "A"), ("j", "q", "k")  # T is a narrow 10
PIPS, LARGE_PIPS, PORTRAITS = ("c", "d", "h", "s"), ("C", "D", "H", "S"), ("w", "n", "e")
DISC_PIPS = ("1", "2", "3", "4")  # on a bower's disc
JESTER, BACK, STAR, DISC, PERSON = "y", "#", "*", "o", "p"
# The cards' pictures have a palette for each of these, then each again greyed. The portraits' comes last.
PICTURE_COLOURS = (INK, RED, BLUE, GREEN)
GREYED_PALETTES, PORTRAIT_PALETTE = 4, 8


def suit_colour(suit: int, four_colours: int) -> int:
    return ((INK, RED, RED, INK), (GREEN, BLUE, RED, INK))[four_colours][suit]


def card_colour(card: int, four_colours: int) -> int:
    return RED if card >= JOKER else suit_colour(card // 6, four_colours)


def card_name(card: int) -> str:
    if card == JOKER:
        return "✩"
    return ("10" if card % 6 == TEN else RANKS[card % 6]) + SUIT_SIGNS[card // 6]


def sorted_cards(cards: int, trump: int) -> list[int]:
    """Trump first, then suits of alternating colour, each from high to low."""
    first = max(trump, 0)
    order = (first, first ^ 1, 3 - first, first ^ 2)
    keys = [
        order.index(suit_of(card, trump) if card < JOKER else first) << 10 | 16 - power(card, trump) << 5 | card
        for card in cards_in(cards)
    ]
    return [key & 31 for key in sorted(keys)]


def bower_of(card: int, trump: int) -> int:
    """Trump if the card is a bower, or else NONE."""
    return trump if trump != NONE and power(card, trump) >= LEFT_BOWER else NONE


def card_item(
    card: int, x: int, y: int, four_colours: int, look: int = PLAIN, trump: int = NONE, width: int = WIDTH
) -> "Item":
    """A bower wears the sign of `trump`."""
    rim, trump = int(look >= CHOSEN), bower_of(card, trump) if card != FACE_DOWN else NONE
    return item(x - rim, y - rim, width + 2 * rim, HEIGHT + 2 * rim, paint_card, card, four_colours, look, trump)


def paint_card(
    canvas: "Canvas", x: int, y: int, width: int, height: int, card: int, four_colours: int, look: int, bower: int
) -> None:
    paper, colour = GREY if look == GREYED else PAPER, card_colour(card, four_colours)
    if look >= CHOSEN:
        rim = GOLD if look == CHOSEN else SKY
        canvas.box(x, y, width, height, rim, FELT)
        canvas.box(x + 3, y + 3, width - 6, height - 6, paper, rim)
        y += 1
    else:
        canvas.box(x, y, width, height, paper, FELT)
        if look == EDGED:
            canvas.fill(x, y + 3, 1, height - 6, SHADE)
    if card == FACE_DOWN:
        canvas.fill(x + 3, y + 3, width - 6, height - 6, NAVY)
        canvas.picture(BACK, x + (width - 28) // 2, y + 6, 0)
        return
    x += (width - NARROW) // 2  # the face is as wide as the narrowest card
    rank, suit = card % 6, card // 6
    index = STAR if card == JOKER else RANKS[rank]
    if canvas.jumbo:
        canvas.text(index, SYMBOLS, x, y + 3, NARROW, CENTRE, colour, paper)
    else:
        canvas.text(index, SYMBOLS, x + 1, y + 3, 23, LEFT, colour, paper)
    if card == JOKER or (JACK <= rank < ACE and not canvas.jumbo):
        palette = PICTURE_COLOURS.index(colour) + GREYED_PALETTES * (look == GREYED)
        canvas.picture(JESTER if card == JOKER else COURTS[rank - JACK], x + 1, y + 20 - 5 * (card == JOKER), palette)
    elif bower != NONE:  # a jumbo one. Beside the J, its disc would make it look like a 10
        canvas.text(PIPS[suit], SYMBOLS, x, y + 28, 22, LEFT, colour, paper)
    else:
        canvas.text(LARGE_PIPS[suit], SYMBOLS, x + 4, y + 24 + 4 * canvas.jumbo, 30, LEFT, colour, paper)
    if card != JOKER and not canvas.jumbo:
        canvas.text(PIPS[suit], SYMBOLS, x + 22, y + 3, 16, LEFT, colour, paper)
    if bower != NONE:
        x, y, colour = x + 19 * canvas.jumbo, y + 38, suit_colour(bower, four_colours)
        canvas.text(DISC, SYMBOLS, x, y, 19, LEFT, colour, paper)
        canvas.text(DISC_PIPS[bower], SYMBOLS, x + 3, y + 3, 13, LEFT, PAPER, colour)
