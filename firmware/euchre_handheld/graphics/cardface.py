"""How cards look."""

from euchre.cards import ACE, JACK, JOKER, TEN, cards_in, power, suit_of

from .canvas import CENTRE, LEFT, SMALL, SYMBOLS
from .colours import BLUE, FELT, GOLD, GREEN, GREY, INK, NAVY, PAPER, RED, SHADE
from .items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas
    from .items import Item

WIDTH, HEIGHT = 44, 64
NARROW = 38  # six cards this wide lie side by side
FACE_DOWN = 25
PLAIN, GREYED, CHOSEN, EDGED = range(4)  # EDGED lies over another card

SUIT_SIGNS = "♣♦♥♠"
# Characters of the symbols font, in tuples since MicroPython is slow to take one from a string.
RANKS, COURTS = ("9", "T", "J", "Q", "K", "A"), ("j", "q", "k")  # T is a narrow 10
PIPS, LARGE_PIPS, PORTRAITS = ("c", "d", "h", "s"), ("C", "D", "H", "S"), ("w", "n", "e")
JESTER, BACK, STAR, DISC, PERSON, HELD_CARD, TRICK_MARK = "y", "#", "*", "o", "p", "b", "t"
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


def card_item(
    card: int, x: int, y: int, four_colours: int, look: int = PLAIN, mark: str = "", width: int = WIDTH
) -> "Item":
    """`mark` is the letter on a bower."""
    rim, colour = int(look == CHOSEN), card_colour(card, four_colours)
    return item(x - rim, y - rim, width + 2 * rim, HEIGHT + 2 * rim, _paint_card, card, colour, look, mark)


def _paint_card(
    canvas: "Canvas", x: int, y: int, width: int, height: int, card: int, colour: int, look: int, mark: str
) -> None:
    paper = GREY if look == GREYED else PAPER
    if look == CHOSEN:
        canvas.box(x, y, width, height, GOLD, FELT)
        canvas.box(x + 3, y + 3, width - 6, height - 6, paper, GOLD)
        y += 1
    else:
        canvas.box(x, y, width, height, paper, FELT)
        if look == EDGED:
            canvas.fill(x, y + 3, 1, height - 6, SHADE)
    if card == FACE_DOWN:
        canvas.fill(x + 3, y + 3, width - 6, height - 6, NAVY)
        canvas.picture(BACK, x + (width - 28) // 2, y + 8, 0)
        return
    x += (width - NARROW) // 2  # the face is as wide as the narrowest card
    rank, suit = card % 6, card // 6
    if card == JOKER or JACK <= rank < ACE:
        palette = PICTURE_COLOURS.index(colour) + GREYED_PALETTES * (look == GREYED)
        canvas.picture(JESTER if card == JOKER else COURTS[rank - JACK], x + 1, y + 23 - 5 * (card == JOKER), palette)
    else:
        canvas.text(LARGE_PIPS[suit], SYMBOLS, x + 4, y + 27, 30, LEFT, colour, paper)
    canvas.text(STAR if card == JOKER else RANKS[rank], SYMBOLS, x + 1, y + 4, 23, LEFT, colour, paper)
    if card != JOKER:
        canvas.text(PIPS[suit], SYMBOLS, x + 22, y + 4, 16, LEFT, colour, paper)
    if mark:
        paint_disc(canvas, mark, x, y + 39, INK, PAPER if look == GREYED else GOLD, paper)


def paint_disc(canvas: "Canvas", text: str, x: int, y: int, colour: int, disc: int, behind: int) -> None:
    canvas.text(DISC, SYMBOLS, x, y, 16, LEFT, disc, behind)
    canvas.text(text, SMALL, x, y, 16, CENTRE, colour, disc)
