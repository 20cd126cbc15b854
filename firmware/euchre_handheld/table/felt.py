"""Lays a hand out on the screen, with the viewer's seat at the bottom."""

from euchre.actions import REDEAL
from euchre.cards import LEFT_BOWER, NONE, RIGHT_BOWER, count, power
from euchre.table import DISCARDING

from ..graphics.cardface import (
    CHOSEN,
    GREYED,
    HEIGHT,
    NARROW,
    PERSON,
    PLAIN,
    PORTRAITS,
    SUIT_SIGNS,
    WIDTH,
    card_colour,
    card_item,
    card_name,
    sorted_cards,
    suit_colour,
)
from ..graphics.colours import GOLD, INK, MINT, OURS, SHADE, THEIRS
from ..graphics.items import item
from ..ui.bars import BAR, footer
from ..ui.names import bid_text, compass, is_ours, is_you, place_of, seat_name
from . import painters
from .layout import FIGURE_HEIGHT, PLATE_HEIGHT, PLATE_WIDTH, Landscape, Layout
from .score_bar import put_scores
from .slots import DEALER_BADGE, DECK, FIGURES, HAND, LEAD_TAG, MAKER_BADGE, PLATES, STATUS_LINE, TRICK, TRUMP, UP_NOTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..ui.screen import Screen


_CORNER_WIDTH = 82  # of trump, and of the note on the up card


class Felt:
    def __init__(self, screen: "Screen", session: "Session") -> None:
        self.app, self.scene, self.say, self.advise = screen.app, screen.scene, screen.say, screen.advise
        self.session, self.table = session, session.hand.table
        self.layout = Landscape if self.scene.width > self.scene.height else Layout
        self.colours = screen.app.settings.four_colours
        seats = range(self.table.rules.seats)
        self.places = [place_of(len(seats), seat, session.viewer) for seat in seats]
        self.names = [seat_name(screen.app.say, session, seat) for seat in seats]
        self.cards: list[int] = []  # the viewer's, from left to right
        self.status = ""
        self.proposed = NONE  # the suit that the cursor is on in round 2
        self._marks = (self.say("left-mark"), self.say("right-mark"))
        put_scores(screen, session, session.score())
        self._put_badge(DEALER_BADGE, self.table.dealer, PLATE_WIDTH - 15, self.say("dealer-mark"), INK)

    def trump(self) -> int:
        """The suit that the hand is sorted for: in round 1, the one proposed."""
        table = self.table
        return table.up_suit if table.round == 1 else table.trump

    def spot(self, seat: int) -> tuple[int, int]:
        """Where a card is when it leaves or reaches a seat."""
        if seat == self.session.viewer:
            x, y, width = self.layout.hand
            return x + (width - WIDTH) // 2, y
        x, y = self.layout.plates[self.places[seat]]
        return x + (PLATE_WIDTH - WIDTH) // 2, max(BAR, y + (PLATE_HEIGHT - HEIGHT) // 2)

    def trick_spot(self, seat: int) -> tuple[int, int]:
        return self.layout.trick[self.places[seat]]

    def hand_spot(self, index: int) -> tuple[int, int]:
        x, y, room = self.layout.hand
        gaps, width = len(self.cards) - 1, self._held_width()
        pitch = min(width + 3, (room - width) // max(gaps, 1))
        return x + (room - width - gaps * pitch) // 2 + index * pitch, y

    def _held_width(self) -> int:
        return NARROW if len(self.cards) > 5 else WIDTH

    def _mark(self, card: int, trump: int) -> str:
        strength = power(card, trump) if trump != NONE else 0
        return self._marks[strength - LEFT_BOWER] if LEFT_BOWER <= strength <= RIGHT_BOWER else ""

    def put_card(self, slot: int, card: int, spot: tuple[int, int], look: int = PLAIN) -> None:
        self.scene.put(slot, card_item(card, spot[0], spot[1], self.colours, look, self._mark(card, self.table.trump)))

    def clear(self, first: int, slots: int = 1) -> None:
        for slot in range(first, first + slots):
            self.scene.put(slot, None)

    def put_hand(self, cards: int, legal: list[int] | None = None, chosen: int = NONE) -> None:
        session = self.session
        hidden = session.covered or self.table.out >> session.viewer & 1
        self.cards = [] if hidden else sorted_cards(cards, self.trump())
        for index, card in enumerate(self.cards):
            self.put_held(index, legal is None or card in legal, card == chosen)
        self.clear(HAND + len(self.cards), 6 - len(self.cards))

    def put_held(self, index: int, playable: bool, chosen: bool) -> None:
        card, (x, y) = self.cards[index], self.hand_spot(index)
        mark = self._mark(card, self.trump() if self.proposed == NONE else self.proposed)
        look = CHOSEN if chosen else PLAIN if playable else GREYED
        y -= chosen * self.layout.lift
        self.scene.put(HAND + index, card_item(card, x, y, self.colours, look, mark, self._held_width()))

    def put_status(self, text: str, menu: bool = False, colour: int = MINT) -> None:
        self.status = text
        self.scene.put(STATUS_LINE, footer(self.app, text, menu, colour))

    def put_seats(self, acting: int) -> None:
        table, session = self.table, self.session
        calling = not table.plays
        for seat, place in enumerate(self.places):
            out = table.out >> seat & 1
            if out:
                face, call = SHADE, self.say("you-out" if is_you(session, seat) else "out")
            else:
                face = GOLD if seat == acting else OURS if is_ours(session, seat) else THEIRS
                call = self.call_of(seat) if calling else ""
            (x, y), name, tricks = self.layout.plates[place], self.names[seat], NONE if calling else table.tricks[seat]
            plate = item(x, y, PLATE_WIDTH, PLATE_HEIGHT, painters.paint_plate, name, face, call, tricks)
            self.scene.put(PLATES + place, plate)
            self.put_figure(seat, 0 if out else count(session.hand.held[seat]))

    def put_figure(self, seat: int, cards: int) -> None:
        if place := self.places[seat]:
            portrait = PERSON if self.session.is_person(seat) else PORTRAITS[(compass(self.session, seat) or 2) - 1]
            x, y = self.layout.figures[place]
            self.scene.put(
                FIGURES + place, item(x, y, PLATE_WIDTH, FIGURE_HEIGHT, painters.paint_figure, portrait, cards)
            )

    def _put_badge(self, slot: int, seat: int, across: int, sign: str, colour: int) -> None:
        x, y = self.layout.plates[self.places[seat]]
        self.scene.put(slot, item(x + across, y, 16, 16, painters.paint_badge, sign, colour))

    def call_of(self, seat: int) -> str:
        table = self.table
        seats = table.rules.seats
        if seat == table.lone_defender:
            return self.app.say("alone")
        index = (table.round - 1) * seats + (seat - table.dealer - 1) % seats
        made = (table.round - 1) * seats + (table.maker - table.dealer - 1) % seats
        if index >= len(table.bids) or (table.maker != NONE and index > made):
            return ""
        return bid_text(self.app.say, table, seat, table.bids[index])

    def up_card_lies(self) -> bool:
        table = self.table
        return (table.round == 1 and table.phase < DISCARDING) or table.bids[-1] == REDEAL

    def put_contract(self) -> None:
        """The up card or what became of it, and trump once it is made."""
        table, put = self.table, self.scene.put
        if self.up_card_lies():
            self.put_card(DECK, table.up, self.layout.deck)
        else:
            self.clear(DECK)
            fate = "turned-down" if table.round == 2 else "to-you" if is_you(self.session, table.dealer) else "to"
            note = self.say("dead" if table.round == 1 and not table.picked_up else fate, self.names[table.dealer])
            x, colour = self.scene.width - _CORNER_WIDTH - 2, card_colour(table.up, self.colours)
            put(UP_NOTE, item(x, BAR + 3, _CORNER_WIDTH, 37, painters.paint_up_note, card_name(table.up), colour, note))
        if table.trump != NONE:
            made = table.makers_tricks()
            rest = sum(table.tricks) - made
            tricks = f"{made}-{rest}" if table.allies(self.session.viewer, table.maker) else f"{rest}-{made}"
            colour = suit_colour(table.trump, self.colours)
            maker = self.say("is-alone") if table.alone else self.names[table.maker]
            put(TRUMP, item(2, BAR + 3, _CORNER_WIDTH, 36, painters.paint_trump, table.trump, colour, tricks, maker))
            self._put_badge(MAKER_BADGE, table.maker, -1, SUIT_SIGNS[table.trump], colour)

    def put_trick(self, finished: bool = False) -> None:
        """The cards on the table, with a tag on the one that was led and a gold rim on the one that is winning."""
        table = self.table
        first = len(table.plays) - (table.active if finished else len(table.plays) % table.active)
        for at in range(first, len(table.plays)):
            seat, card = table.players[at], table.plays[at]
            x, y = self.trick_spot(seat)
            self.put_card(TRICK + seat, card, (x, y), CHOSEN if card == table.best else PLAIN)
            if at == first:
                self.scene.put(
                    LEAD_TAG, item(x + 2, y + HEIGHT - 8, WIDTH - 4, 14, painters.paint_tag, self.say("led"))
                )
