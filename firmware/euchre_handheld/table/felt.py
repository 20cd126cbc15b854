"""Lays a hand out on the screen."""

from euchre.actions import CALL, DEFEND_ALONE, PASS, REDEAL, is_alone
from euchre.cards import LEFT_BOWER, NONE, RIGHT_BOWER, cards_in, power, suit_of
from euchre.table import DISCARDING

from ..graphics.cardface import (
    CHOSEN,
    EDGED,
    GREYED,
    HEIGHT,
    PLAIN,
    SUIT_SIGNS,
    WIDTH,
    card_colour,
    card_item,
    card_name,
    suit_colour,
)
from ..graphics.colours import MINT
from . import painters
from .layout import BAR, PLATE_HEIGHT, PLATE_WIDTH, STATUS, Landscape, Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from ..game.session import Session
    from ..ui.screen import Screen
    from ..ui.texts import Words

# Slots of the scene.
SCORES, TRUMP, UP_NOTE, PLATES, DECK, TRICK, HAND, CHOICES, MOVING, STATUS_LINE = 0, 1, 2, 3, 7, 8, 12, 18, 23, 27


def seat_name(say: "Words", seats: int, seat: int) -> str:
    return say("seat" + str(3 if seat == 2 and seats == 3 else seat))


def side_names(say: "Words", seats: int) -> tuple[str, ...]:
    return (say("us"), say("them")) if seats == 4 else tuple(seat_name(say, 3, seat) for seat in range(3))


def bid_text(say: "Words", table: "Table", seat: int, bid: int) -> str:
    if bid in (PASS, DEFEND_ALONE, REDEAL):
        return say("pass" if bid == PASS else "alone" if bid == DEFEND_ALONE else "redeal")
    verb = "alone" if is_alone(bid) else "call" if bid >= CALL else "pick-up" if seat == table.dealer else "order"
    return say(verb) + " " + SUIT_SIGNS[table.up_suit if bid < CALL else bid & 3]


def sorted_cards(cards: int, trump: int) -> list[int]:
    """Trump first, then suits of alternating colour, each from high to low."""
    first = max(trump, 0)
    order = (first, first ^ 1, 3 - first, first ^ 2)
    keys = [
        order.index(suit_of(card, trump) if card < 24 else first) << 10 | 16 - power(card, trump) << 5 | card
        for card in cards_in(cards)
    ]
    return [key & 31 for key in sorted(keys)]


def put_scores(screen: "Screen", session: "Session", score: list[int]) -> None:
    rules, say = session.game.rules, screen.app.say
    target = say("unscored") if session.scored_log and not session.finished else say("target", rules.target)
    names = side_names(say, rules.seats)
    screen.scene.put(SCORES, (0, 0, screen.scene.width, BAR, painters.paint_scores, names, tuple(score), target))


class Felt:
    def __init__(self, screen: "Screen", session: "Session") -> None:
        self.scene, self.say, self.hand = screen.scene, screen.say, session.hand
        self.table = self.hand.table
        self.layout = Landscape if self.scene.width > self.scene.height else Layout
        self.colours = screen.app.settings.four_colours
        seats = self.table.rules.seats
        self.places = (0, 1, 2, 3) if seats == 4 else (0, 1, 3)
        self.names = [seat_name(screen.app.say, seats, seat) for seat in range(seats)]
        self.cards: list[int] = []  # the player's, from left to right
        self.status = ""
        self._words = screen.app.say
        self._marks = (self.say("left-mark"), self.say("right-mark"))
        self._dealer_mark, self._menu = self.say("dealer-mark"), self.say("menu")
        put_scores(screen, session, session.game.score_before)

    def trump(self) -> int:
        """The suit that the hand is sorted for: in round 1, the one proposed."""
        table = self.table
        return table.up_suit if table.round == 1 else table.trump

    def spot(self, seat: int) -> tuple[int, int]:
        """Where a card is when it leaves or reaches a seat."""
        if not seat:
            x, y, width = self.layout.hand
            return x + (width - WIDTH) // 2, y
        x, y = self.layout.plates[self.places[seat]]
        return x + (PLATE_WIDTH - WIDTH) // 2, max(BAR, y + (PLATE_HEIGHT - HEIGHT) // 2)

    def trick_spot(self, seat: int) -> tuple[int, int]:
        return self.layout.trick[self.places[seat]]

    def hand_spot(self, index: int) -> tuple[int, int]:
        x, y, width = self.layout.hand
        gaps = len(self.cards) - 1
        pitch = min(WIDTH + 3, (width - WIDTH) // max(gaps, 1))
        return x + (width - WIDTH - gaps * pitch) // 2 + index * pitch, y

    def put_card(self, slot: int, card: int, spot: tuple[int, int], look: int = PLAIN) -> None:
        strength = power(card, self.table.trump) if self.table.trump != NONE else 0
        if HAND <= slot < CHOICES:
            strength = power(card, self.trump())
        mark = self._marks[strength - LEFT_BOWER] if LEFT_BOWER <= strength <= RIGHT_BOWER else ""
        self.scene.put(slot, card_item(card, spot[0], spot[1], self.colours, look, mark))

    def clear(self, first: int, slots: int = 1) -> None:
        for slot in range(first, first + slots):
            self.scene.put(slot, None)

    def put_hand(self, cards: int, legal: list[int] | None = None, chosen: int = NONE) -> None:
        self.cards = sorted_cards(cards, self.trump())
        for index, card in enumerate(self.cards):
            self.put_held(index, legal is None or card in legal, card == chosen)
        self.clear(HAND + len(self.cards), 6 - len(self.cards))

    def put_held(self, index: int, playable: bool, chosen: bool) -> None:
        x, y = self.hand_spot(index)
        look = CHOSEN if chosen else GREYED if not playable else EDGED if len(self.cards) == 6 else PLAIN
        self.put_card(HAND + index, self.cards[index], (x, y - chosen * self.layout.lift), look)

    def put_status(self, text: str, menu: bool = False, colour: int = MINT) -> None:
        self.status = text
        scene, hint = self.scene, self._menu if menu else ""
        scene.put(
            STATUS_LINE, (0, scene.height - STATUS, scene.width, STATUS, painters.paint_status, text, colour, hint)
        )

    def put_plates(self, acting: int) -> None:
        table = self.table
        seats = table.rules.seats
        calling = not table.plays
        for seat in range(seats):
            out = table.out >> seat & 1
            call = self.say("out") if out else self.call_of(seat) if calling else ""
            state = painters.OUT if out else painters.ACTING if seat == acting else painters.WAITING
            x, y = self.layout.plates[self.places[seat]]
            self.scene.put(
                PLATES + seat,
                (
                    x - 3, y - 5, PLATE_WIDTH + 6, PLATE_HEIGHT + 5, painters.paint_plate,
                    self.names[seat], state, call, NONE if calling else table.tricks[seat],
                    self._dealer_mark if seat == table.dealer else "",
                    SUIT_SIGNS[table.trump] if seat == table.maker else "",
                    suit_colour(table.trump, self.colours) if seat == table.maker else 0,
                ),
            )  # fmt: skip

    def call_of(self, seat: int) -> str:
        table = self.table
        seats = table.rules.seats
        if seat == table.lone_defender:
            return self._words("alone")
        index = (table.round - 1) * seats + (seat - table.dealer - 1) % seats
        made = (table.round - 1) * seats + (table.maker - table.dealer - 1) % seats
        if index >= len(table.bids) or (table.maker != NONE and index > made):
            return ""
        return bid_text(self._words, table, seat, table.bids[index])

    def put_contract(self) -> None:
        """The up card or what became of it, and trump once it is made."""
        table, layout, put = self.table, self.layout, self.scene.put
        if (table.round == 1 and table.phase < DISCARDING) or table.bids[-1] == REDEAL:
            self.put_card(DECK, table.up, layout.deck)
        else:
            self.clear(DECK)
            fate = "turned-down" if table.round == 2 else "to-you" if not table.dealer else "to"
            if table.round == 1 and not table.picked_up:
                fate = "dead"
            name, colour = card_name(table.up), card_colour(table.up, self.colours)
            note = self.say(fate, self.names[table.dealer])
            put(UP_NOTE, layout.up_note + (80, 37, painters.paint_up_note, name, colour, note))
        if table.trump != NONE:
            made = table.makers_tricks()
            rest = sum(table.tricks) - made
            tricks = f"{made}-{rest}" if table.allies(0, table.maker) else f"{rest}-{made}"
            colour, alone = suit_colour(table.trump, self.colours), self.say("is-alone") if table.alone else ""
            put(TRUMP, (4, BAR + 5, 82, 36, painters.paint_trump, table.trump, colour, tricks, alone))

    def put_trick(self, finished: bool = False) -> None:
        """The cards on the table, with a gold rim on the one that is winning."""
        table = self.table
        lying = table.active if finished else len(table.plays) % table.active
        for at in range(len(table.plays) - lying, len(table.plays)):
            seat, card = table.players[at], table.plays[at]
            self.put_card(TRICK + seat, card, self.trick_spot(seat), CHOSEN if card == table.best else PLAIN)
