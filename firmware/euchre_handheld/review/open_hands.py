"""Draws a moment of a hand with every seat's cards face up: a row for each seat, ending in what it has just done."""

from euchre.actions import is_card
from euchre.cards import NONE

from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL
from ..graphics.cardface import SUIT_SIGNS, card_colour, card_name, sorted_cards
from ..graphics.colours import FADED, FELT, GOLD, GREY, INK, MINT, OURS, PAPER, SHADE, THEIRS
from ..graphics.items import item
from ..ui.names import bid_text, is_ours, seat_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from ..game.session import Session
    from ..graphics.canvas import Canvas
    from ..ui.screen import Screen

_TILE, _TILE_PITCH, _TILE_HEIGHT = 34, 35, 22
_HAND_WIDTH, _LINE = 5 * _TILE_PITCH, 16


def _paint_tiles(
    canvas: "Canvas", x: int, y: int, _width: int, height: int, cards: list[int], faces: list[int], colours: int
) -> None:
    for card, face in zip(cards, faces):
        canvas.box(x, y, _TILE, height, face, FELT)
        ink = FADED if face == SHADE else card_colour(card, colours)
        canvas.text(card_name(card), BOLD, x, y + 1, _TILE, CENTRE, ink, face)
        x += _TILE_PITCH


def _paint_words(canvas: "Canvas", x: int, y: int, width: int, height: int, left: str, right: str, face: int) -> None:
    canvas.box(x, y, width, height, face, FELT)
    y, ink = y + (height - _LINE) // 2, INK if face == GOLD else MINT if face == FELT else PAPER
    canvas.text(left, SMALL, x + 3, y, width - 6 - canvas.measure(right, SMALL), LEFT, ink, face)
    canvas.text(right, SMALL, x + 3, y, width - 6, RIGHT, ink, face)


def _paint_call(canvas: "Canvas", x: int, y: int, width: int, _height: int, call: str, colour: int) -> None:
    canvas.text(call, SMALL, x, y + 3, width, CENTRE, colour, FELT)


def _contract(screen: "Screen", session: "Session", hand: "Hand") -> tuple[str, str]:
    say, table = screen.say, hand.table
    up = say("up-card" if table.round == 1 else "turned-down", card_name(table.up))
    if table.trump == NONE:
        return up, ""
    return say(
        "alone-by" if table.alone else "made-by", SUIT_SIGNS[table.trump], seat_name(say, session, table.maker)
    ), up


def _latest(hand: "Hand", seats: list[int]) -> list[int]:
    """What each seat has done in this trick or, before the first, in this round of the bidding."""
    table, done = hand.table, [NONE] * hand.table.rules.seats
    first = len(done) if table.round == 2 and len(hand.actions) > len(done) else 0
    if table.plays:
        first = len(hand.actions) - 1 - (len(table.plays) - 1) % table.active
    for at in range(first, len(hand.actions)):
        done[seats[at]] = hand.actions[at]
    return done


def put_hands(
    screen: "Screen", slot: int, y: int, session: "Session", hand: "Hand", seats: list[int], pick: int
) -> int:
    """`seats` took the hand's actions, and the card `pick` is lit. Returns where the rows end."""
    scene, say, table, colours = screen.scene, screen.say, hand.table, screen.app.settings.four_colours
    scene.put(slot, item(0, y, scene.width, _LINE, _paint_words, *_contract(screen, session, hand), FELT))
    wide, y = scene.width > scene.height, y + _LINE + 1
    trump, done = table.up_suit if table.trump == NONE else table.trump, _latest(hand, seats)
    acted = seats[len(hand.actions) - 1] if hand.actions else NONE
    for place in range(table.rules.seats):
        seat = (table.dealer + 1 + place) % table.rules.seats  # in the order of the bidding
        name, out = seat_name(say, session, seat), table.out >> seat & 1
        if seat == table.dealer:
            name = say("dealer-short" if wide else "dealer", name)
        face = GOLD if seat == acted else OURS if is_ours(session, seat) else THEIRS
        tricks = str(table.tricks[seat]) if table.plays and not out else ""
        if wide:
            plate, x = item(2, y, 78, _TILE_HEIGHT, _paint_words, name, tricks, face), 83
        else:
            aside = say("out") if out else tricks and say("tricks", tricks)
            plate, x, y = item(3, y, _HAND_WIDTH - 1, _LINE, _paint_words, name, aside, face), 3, y + _LINE + 1
        slot += 3
        scene.put(slot - 2, plate)
        cards = hand.dealt[seat]
        if seat == table.dealer and hand.discard != NONE:
            cards ^= 1 << table.up | 1 << hand.discard
        shown, held = sorted_cards(cards, trump), GREY if out else PAPER
        faces = [GOLD if card == pick else held if hand.held[seat] >> card & 1 else SHADE for card in shown]
        scene.put(slot - 1, item(x, y, _HAND_WIDTH, _TILE_HEIGHT, _paint_tiles, shown, faces, colours))
        x, action = x + _HAND_WIDTH, done[seat]
        if action == NONE:
            scene.put(slot, None)
        elif is_card(action):
            faces = [MINT if action == table.best else PAPER]
            scene.put(slot, item(x + 14, y, _TILE, _TILE_HEIGHT, _paint_tiles, [action], faces, colours))
        else:
            call, colour = bid_text(say, table, seat, action), GOLD if seat == acted else PAPER
            scene.put(slot, item(x, y, scene.width - x, _TILE_HEIGHT, _paint_call, call, colour))
        y += _TILE_HEIGHT + (2 if wide else 3)
    return y
