"""Lays a hand out on the screen, with the viewer's seat at the bottom."""

from euchre.actions import PASS, REDEAL
from euchre.cards import NONE
from euchre.table import DISCARDING

from ..graphics.canvas import CENTRE, SMALL
from ..graphics.cardface import (
    CHOSEN,
    GREYED,
    NARROW,
    PERSON,
    PLAIN,
    PORTRAITS,
    WIDTH,
    WINNING,
    card_item,
    sorted_cards,
    suit_colour,
)
from ..graphics.colours import FELT, MINT, OURS, PAPER, SHADE, THEIRS
from ..graphics.items import item, label
from ..ui.names import compass, is_ours, place_of, seat_name
from ..ui.paragraph import message, wrapped
from . import painters
from .score_bar import caption, put_scores
from .slots import (
    FIGURE_HEIGHT,
    HAND,
    LIFT,
    SEAT_WIDTH,
    SEATS,
    TARGET,
    TRICK,
    WORDS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..graphics.items import Box
    from ..ui.screen import Screen


class Felt:
    def __init__(self, screen: "Screen", session: "Session") -> None:
        from .layout import arranged

        self.app, self.scene, self.say, self.advise = screen.app, screen.scene, screen.say, screen.advise
        self.session, self.table = session, session.hand.table
        self.layout = arranged(self.scene.width > self.scene.height, self.scene.canvas.large)
        self.line = self.scene.canvas.lines[SMALL]
        self.colours = screen.app.settings.four_colours
        seats = range(self.table.rules.seats)
        self.places = [place_of(len(seats), seat, session.viewer) for seat in seats]
        self.names = [seat_name(screen.app.say, session, seat) for seat in seats]
        self.cards: list[int] = []  # the viewer's, from left to right
        self.status = ""
        self.proposed = NONE  # the suit that the player has picked in round 2
        put_scores(screen, session, session.score())
        if len(seats) == 3:  # the bar is full, and nobody sits north
            x, y = self.layout.seats[2]
            self.scene.put(TARGET, label(caption(screen, session), SMALL, x, y, SEAT_WIDTH, CENTRE, MINT, FELT))

    def trump(self) -> int:
        """The suit that the hand is sorted for: in round 1, the one proposed."""
        table = self.table
        return table.up_suit if table.round == 1 else table.trump

    def spot(self, seat: int) -> tuple[int, int]:
        """Where a card is when it leaves or reaches a seat."""
        if seat == self.session.viewer:
            x, y, width = self.layout.hand
            return x + (width - WIDTH) // 2, y
        x, y = self.layout.seats[self.places[seat]]
        return x + (SEAT_WIDTH - WIDTH) // 2, y

    def trick_spot(self, seat: int) -> tuple[int, int]:
        return self.layout.trick[self.places[seat]]

    def hand_spot(self, index: int) -> tuple[int, int]:
        x, y, room = self.layout.hand
        gaps, width = len(self.cards) - 1, self.held_width()
        pitch = min(width + 3, (room - width) // max(gaps, 1))
        x += (room - width - gaps * pitch) // 2
        return (max(x, SEAT_WIDTH + 2) if self.table.tricks[self.session.viewer] else x) + index * pitch, y

    def held_width(self) -> int:
        return NARROW if len(self.cards) > 5 else WIDTH

    def put_card(self, slot: int, card: int, spot: tuple[int, int], look: int = PLAIN) -> None:
        self.scene.put(slot, card_item(card, spot[0], spot[1], self.colours, look, self.table.trump))

    def put_suit(self, slot: int, box: "Box", suit: int, face: int) -> None:
        """A button. Painted by a prompt, it would keep that prompt's code in the heap under the pause menu."""
        self.scene.put(slot, item(*box, painters.paint_suit, suit, suit_colour(suit, self.colours), face))

    def put_hand(self, cards: int, legal: list[int] | None = None, chosen: int = NONE) -> None:
        session = self.session
        hidden = session.covered or self.table.sits_out(session.viewer)
        self.cards = [] if hidden else sorted_cards(cards, self.trump())
        for index, card in enumerate(self.cards):
            self.put_held(index, legal is None or card in legal, card == chosen)
        self.scene.empty(HAND + len(self.cards), 6 - len(self.cards))

    def put_held(self, index: int, playable: bool, chosen: bool) -> None:
        (x, y), trump = self.hand_spot(index), self.trump() if self.proposed == NONE else self.proposed
        look = CHOSEN if chosen else PLAIN if playable else GREYED
        card = card_item(self.cards[index], x, y - chosen * LIFT, self.colours, look, trump, self.held_width())
        self.scene.put(HAND + index, card)

    def words_box(self) -> "Box":
        """All the room that there is for words, without covering anything."""
        return self.layout.bid_words if self.table.phase < DISCARDING else self.layout.play_words

    def put_status(self, text: str) -> None:
        """A line or two, over the hand or the bids."""
        self.status, (x, y, width, height) = text, self.words_box()
        width = min(width, self.layout.hand[2])
        lines = wrapped(self.scene.canvas, text, width - 4, SMALL, True)
        tall = self.line * len(lines)
        self.scene.put(WORDS, message(x, y + height - tall, width, tall, lines, PAPER, FELT, FELT) if lines else None)

    def put_seats(self, acting: int) -> None:
        """The viewer's own has a place only once it has a trick to show, by when the hand has made room."""
        table, session = self.table, self.session
        for seat, place in enumerate(self.places):
            out, tricks, (x, y) = table.sits_out(seat), table.tricks[seat], self.layout.seats[place]
            face = SHADE if out else PAPER if seat == acting else OURS if is_ours(session, seat) else THEIRS
            says = self.say("out") if out else self.say("pass") if self._has_passed(seat) else ""
            portrait = PERSON if session.is_person(seat) else PORTRAITS[(compass(session, seat) or 2) - 1]
            details = (portrait if place else "", says, self.names[seat], face, tricks)
            shown = item(x, y, SEAT_WIDTH, FIGURE_HEIGHT + self.line + 1, painters.paint_seat, *details)
            self.scene.put(SEATS + place, shown if place or tricks else None)

    def _has_passed(self, seat: int) -> bool:
        """In this round of the bidding, which is shown until the first card."""
        table = self.table
        first = (table.round - 1) * table.rules.seats
        before = (seat - table.dealer - 1) % table.rules.seats + 1
        return not table.plays and table.bids[first : first + before] == [PASS] * before

    def up_card_lies(self) -> bool:
        table = self.table
        return (table.round == 1 and table.phase < DISCARDING) or table.bids[-1] == REDEAL

    def put_trick(self, finished: bool = False) -> None:
        """The cards on the table, with a rim round the one that is winning."""
        table = self.table
        first = len(table.plays) - (table.active if finished else len(table.plays) % table.active)
        for seat, card in zip(table.players[first:], table.plays[first:]):
            self.put_card(TRICK + seat, card, self.trick_spot(seat), WINNING if card == table.best else PLAIN)
