"""Draws what a seat knows as it chooses, since that is what a reason rests on."""

from euchre.actions import is_card, makes_trump, suit_made
from euchre.cards import NONE

from ..graphics.canvas import CENTRE, RIGHT, SMALL
from ..graphics.cardface import (
    CHOSEN,
    GREYED,
    HEIGHT,
    NARROW,
    PLAIN,
    SUIT_SIGNS,
    WIDTH,
    card_item,
    card_name,
    sorted_cards,
)
from ..graphics.colours import FELT, GOLD, GREY, MINT, PAPER, SKY
from ..ui.names import score_text, seat_name
from ..ui.tiles import TILE_HEIGHT, TILE_PITCH, paint_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from ..game.session import Session
    from ..graphics.canvas import Canvas
    from ..ui.flow import Flow
    from .shown import Shown

_PLAY_WIDTH = 79


def add_position(screen: "Shown", flow: "Flow") -> None:
    """The contract or the up card, the trick so far, and the hand, in which the best card is gold."""
    view, session, say, colours = screen.view, screen.session, screen.say, screen.app.settings.four_colours
    table, best = view.table, screen.best
    trump = suit_made(best, table.up_suit) if makes_trump(best) else table.up_suit if table.round == 1 else NONE
    trump = trump if table.trump == NONE else table.trump
    first = len(table.plays) - len(table.plays) % table.active
    plays = [(seat_name(say, session, seat), card) for seat, card in zip(table.players[first:], table.plays[first:])]
    squeezed = bool(plays and flow.wide and screen.brief and not first)
    if not squeezed:
        flow.text(_contract(screen, view, session), align=CENTRE, ink=MINT, space=0)
    if plays:
        aside = say("is-trump", SUIT_SIGNS[trump]) * squeezed
        details = (plays, table.best, colours, trump, aside)
        flow.put((1, flow.y, screen.scene.width - 2, TILE_HEIGHT + 1, _paint_trick, details))
        flow.y += TILE_HEIGHT + 1
    cards = sorted_cards(view.cards, trump)
    playable = view.legal if is_card(view.legal[0]) else cards
    if screen.brief:
        faces = [GOLD if card == best else PAPER if card in playable else GREY for card in cards]
        left = (screen.scene.width + 2 - TILE_PITCH * len(cards)) // 2
        flow.put((left, flow.y + 1, TILE_PITCH * len(cards), TILE_HEIGHT, paint_tiles, (cards, faces, colours, trump)))
        flow.y += TILE_HEIGHT + 1
        return
    width = NARROW if len(cards) > 5 else WIDTH
    pitch = min(width + 3, (flow.width + 4 - width) // max(1, len(cards) - 1))
    left = (screen.scene.width - width - pitch * (len(cards) - 1)) // 2
    for at, card in enumerate(cards):
        look = CHOSEN if card == best else PLAIN if card in playable else GREYED
        flow.put(card_item(card, left + at * pitch, flow.y + 3, colours, look, trump, width))
    flow.y += HEIGHT + 4


def _contract(screen: "Shown", view: "View", session: "Session") -> str:
    say, table = screen.say, view.table
    if table.trump != NONE:
        key = "went-alone" if table.alone else "called"
        text, sides = say(key, seat_name(say, session, table.maker), SUIT_SIGNS[table.trump]), table.rules.sides
        tricks = [sum(table.tricks[seat] for seat in range(side, table.rules.seats, sides)) for side in range(sides)]
        return text + " " + say("tricks-taken", score_text(say, session, tricks)) if any(tricks) else text
    text = say(
        "up-card" if table.round == 1 else "turned-down", seat_name(say, session, table.dealer), card_name(table.up)
    )
    score = session.game.score_before
    return f"{text} {score_text(say, session, score)}." if any(score) else text


def _paint_trick(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    height: int,
    plays: list[tuple[str, int]],
    winning: int,
    colours: int,
    trump: int,
    aside: str,
) -> None:
    room, top = _PLAY_WIDTH - TILE_PITCH + 1, y + (height - canvas.lines[SMALL]) // 2
    canvas.text(aside, SMALL, x + 3 * _PLAY_WIDTH, top, width - 3 * _PLAY_WIDTH - 2, RIGHT, MINT, FELT)
    x += 0 if aside else (width - _PLAY_WIDTH * len(plays)) // 2
    for name, card in plays:
        canvas.text(name, SMALL, x, top, room, RIGHT, PAPER, FELT)
        paint_tiles(canvas, x + room + 1, y, 0, height - 1, [card], [SKY if card == winning else PAPER], colours, trump)
        x += _PLAY_WIDTH
