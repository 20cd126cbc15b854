"""How the things on the felt look."""

from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL, SYMBOLS
from ..graphics.cardface import LARGE_PIPS, PIPS, paint_disc
from ..graphics.colours import AMBER, DARK, FADED, FELT, GOLD, INK, MINT, PAPER, SHADE
from .layout import PLATE_HEIGHT, PLATE_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.scene import Item

WAITING, ACTING, OUT = range(3)


def paint_scores(canvas: "Canvas", item: "Item") -> None:
    _, _, width, height, _, names, scores, target = item
    canvas.fill(0, 0, width, height, DARK)
    three = len(names) == 3
    x = 6
    for side, name in enumerate(names):
        score = str(scores[side])
        if side and not three:
            x = width - 10 - canvas.measure(name, SMALL) - canvas.measure(score, BOLD)
        canvas.text(name, SMALL, x, 5, 44, LEFT, MINT, DARK)
        x += canvas.measure(name, SMALL) + 4
        canvas.text(score, BOLD, x, 2, 24, LEFT, PAPER, DARK)
        x = 6 + (side + 1) * (width + 8) // 4
    canvas.text(target, SMALL, width - 50 if three else width // 2 - 22, 5, 44, RIGHT if three else CENTRE, MINT, DARK)


def paint_plate(canvas: "Canvas", item: "Item") -> None:
    """A seat: its name, its call or its tricks, and a disc each for the dealer and the maker."""
    x, y, _, _, _, name, state, call, tricks, dealer, trump, trump_colour = item
    x += 3
    y += 5
    plate = GOLD if state == ACTING else SHADE if state == OUT else DARK
    canvas.box(x, y, PLATE_WIDTH, PLATE_HEIGHT, plate, FELT)
    canvas.text(name, SMALL, x + 10, y + 2, PLATE_WIDTH - 20, CENTRE, (PAPER, INK, FADED)[state], plate)
    if call:
        canvas.text(call, SMALL, x, y + 17, PLATE_WIDTH, CENTRE, INK if state == ACTING else MINT, plate)
    elif tricks >= 0:
        won, to_win = (INK, AMBER) if state == ACTING else (GOLD, FELT)
        for trick in range(5):
            canvas.fill(x + 8 + trick * 10, y + 20, 6, 9, won if trick < tricks else to_win)
    if dealer:
        paint_disc(canvas, dealer, x + PLATE_WIDTH - 13, y - 5, INK, PAPER, FELT)
    if trump:
        paint_disc(canvas, trump, x - 3, y - 5, trump_colour, PAPER, FELT)


def paint_trump(canvas: "Canvas", item: "Item") -> None:
    x, y, width, _, _, suit, colour, tricks, alone = item
    canvas.box(x, y, 36, 36, PAPER, FELT)
    canvas.text(LARGE_PIPS[suit], SYMBOLS, x + 3, y + 3, 30, LEFT, colour, PAPER)
    canvas.text(tricks, BOLD, x + 38, y + (0 if alone else 8), width - 38, CENTRE, GOLD, FELT)
    canvas.text(alone, SMALL, x + 38, y + 20, width - 38, CENTRE, PAPER, FELT)


def paint_up_note(canvas: "Canvas", item: "Item") -> None:
    x, y, width, _, _, name, colour, fate = item
    canvas.box(x + width - 38, y, 38, 20, PAPER, FELT)
    canvas.text(name, BOLD, x + width - 38, y, 38, CENTRE, colour, PAPER)
    canvas.text(fate, SMALL, x, y + 21, width, RIGHT, MINT, FELT)


def paint_status(canvas: "Canvas", item: "Item") -> None:
    x, y, width, height, _, text, colour, menu = item
    canvas.fill(x, y, width, height, DARK)
    if menu:
        canvas.text(menu, SMALL, width - 50, y, 46, RIGHT, MINT, DARK)
        canvas.text(text, SMALL, 4, y, width - 56, LEFT, colour, DARK)
    else:
        canvas.text(text, SMALL, 2, y, width - 4, CENTRE, colour, DARK)


def paint_choice(canvas: "Canvas", item: "Item") -> None:
    """A row of the bidding box. In round 2 it ends in the suits, with the one to be named picked out."""
    x, y, width, height, _, label, focused, suits, picked = item
    row = GOLD if focused else DARK
    if focused:
        canvas.box(x, y, width, height, GOLD, DARK)
    room = width - 4 - 30 * len(suits)
    canvas.text(label, BOLD, x + 2, y + height // 2 - 10, room, CENTRE, INK if focused else PAPER, row)
    for place, (suit, colour) in enumerate(suits):
        left, chip = x + room + 4 + 30 * place, PAPER if place == picked else AMBER if focused else SHADE
        canvas.box(left, y + 2, 27, height - 4, chip, row)
        canvas.text(
            PIPS[suit], SYMBOLS, left + 5, y + height // 2 - 8, 16, LEFT, MINT if chip == SHADE else colour, chip
        )


def paint_button(canvas: "Canvas", item: "Item") -> None:
    x, y, width, height, _, label, focused = item
    face = GOLD if focused else DARK
    canvas.box(x, y, width, height, face, FELT)
    canvas.text(label, BOLD, x, y + height // 2 - 10, width, CENTRE, INK if focused else GOLD, face)
