"""How cards look."""

from euchre.cards import ACE, JACK, JOKER, TEN

from .canvas import CENTRE, LEFT, SMALL, SYMBOLS
from .colours import BLUE, FELT, GOLD, GREEN, GREY, INK, NAVY, PAPER, RED, SHADE, SLATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas
    from .scene import Item

WIDTH, HEIGHT = 44, 64
FACE_DOWN = 25
PLAIN, GREYED, CHOSEN, EDGED = range(4)  # EDGED lies over another card

SUIT_SIGNS = "♣♦♥♠"
# Characters of the symbols font. Its ranks are 9TJQKA, with a narrow 10 as T.
PIPS, LARGE_PIPS, COURTS, JESTER, BACK, STAR, DISC = "cdhs", "CDHS", "jqk", "y", "#", "*", "o"
# The pictures have a palette for each of these, in this order.
PICTURE_COLOURS = (INK, RED, BLUE, GREEN, SLATE)


def suit_colour(suit: int, four_colours: int) -> int:
    return ((INK, RED, RED, INK), (GREEN, BLUE, RED, INK))[four_colours][suit]


def card_colour(card: int, four_colours: int) -> int:
    return RED if card >= JOKER else suit_colour(card // 6, four_colours)


def card_name(card: int) -> str:
    if card == JOKER:
        return "✩"
    return ("10" if card % 6 == TEN else "9TJQKA"[card % 6]) + SUIT_SIGNS[card // 6]


def card_item(card: int, x: int, y: int, four_colours: int, look: int = PLAIN, mark: str = "") -> "Item":
    """`mark` is the letter on a bower."""
    rim = int(look == CHOSEN)
    return (
        x - rim,
        y - rim,
        WIDTH + 2 * rim,
        HEIGHT + 2 * rim,
        paint_card,
        card,
        card_colour(card, four_colours),
        look,
        mark,
    )


def paint_card(canvas: "Canvas", item: "Item") -> None:
    x, y, width, height, _, card, colour, look, mark = item
    paper = PAPER
    if look == GREYED:
        paper, colour = GREY, SLATE
    if look == CHOSEN:
        canvas.box(x, y, width, height, GOLD, FELT)
        canvas.box(x + 3, y + 3, width - 6, height - 6, paper, GOLD)
        x += 1
        y += 1
    else:
        canvas.box(x, y, width, height, paper, FELT)
        if look == EDGED:
            canvas.fill(x, y + 3, 1, height - 6, SHADE)
    if card == FACE_DOWN:
        canvas.fill(x + 3, y + 3, width - 6, height - 6, NAVY)
        canvas.picture(BACK, x + 8, y + 8, 0)
        return
    rank, suit = card % 6, card // 6
    if card == JOKER:
        canvas.text(STAR, SYMBOLS, x + 3, y + 3, 20, LEFT, colour, paper)
        canvas.picture(JESTER, x + 4, y + 18, PICTURE_COLOURS.index(colour))
    else:
        canvas.text("9TJQKA"[rank], SYMBOLS, x + 3, y + 4, 23, LEFT, colour, paper)
        canvas.text(PIPS[suit], SYMBOLS, x + 25, y + 4, 16, LEFT, colour, paper)
        if JACK <= rank < ACE:
            canvas.picture(COURTS[rank - JACK], x + 4, y + 23, PICTURE_COLOURS.index(colour))
        else:
            canvas.text(LARGE_PIPS[suit], SYMBOLS, x + 7, y + 27, 30, LEFT, colour, paper)
    if mark:
        paint_disc(canvas, mark, x + 2, y + 46, INK, PAPER if look == GREYED else GOLD, paper)


def paint_disc(canvas: "Canvas", text: str, x: int, y: int, colour: int, disc: int, behind: int) -> None:
    canvas.text(DISC, SYMBOLS, x, y, 16, LEFT, disc, behind)
    canvas.text(text, SMALL, x, y, 16, CENTRE, colour, disc)
