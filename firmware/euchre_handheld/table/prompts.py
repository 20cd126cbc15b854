"""The player's turn: a cursor over bids, or over cards."""

from euchre.actions import CALL, CALL_ALONE, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS
from euchre.cards import LEFT_BOWER, NONE, power, suit_cards
from euchre.claim import sure_winners
from euchre.table import DEFENDING, DISCARDING

from ..drivers.keypad import DOWN, LEFT, RIGHT, UP
from ..graphics.cardface import SUIT_SIGNS, card_name, suit_colour
from ..graphics.colours import DARK, FELT
from ..graphics.scene import paint_box
from .felt import CHOICES, HAND, bid_text
from .painters import paint_button, paint_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from .felt import Felt

CLAIM = 99  # in place of an action


class BidPrompt:
    """Its focus is row * 4 + the suit's place. In round 2, CALL and CALL_ALONE stand for their rows."""

    def __init__(self, felt: "Felt", view: "View") -> None:
        self.view = view
        self._felt = felt
        self._suits = [action - CALL for action in view.legal if CALL <= action < CALL_ALONE]
        self._rows = [
            action & ~3 if CALL <= action < DEFEND_ALONE else action
            for action in view.legal
            if not CALL <= action < DEFEND_ALONE or action & 3 == self._suits[0]
        ]
        self.focus = 0
        felt.put_hand(view.cards)

    def action(self) -> int:
        row = self._rows[self.focus >> 2]
        return row + self._suits[self.focus & 3] if CALL <= row < DEFEND_ALONE else row

    def point_at(self, action: int) -> None:
        if CALL <= action < DEFEND_ALONE:
            self.focus = self._rows.index(action & ~3) * 4 + self._suits.index(action & 3)
        else:
            self.focus = self._rows.index(action) * 4 + (self.focus & 3)

    def move(self, key: int) -> bool:
        """False if the key would leave by the top."""
        row, place = self.focus >> 2, self.focus & 3
        if key == UP and not row:
            return False
        row = min(row + (key == DOWN) - (key == UP), len(self._rows) - 1)
        self.focus = row * 4 + (place + (key == RIGHT) - (key == LEFT)) % (len(self._suits) or 1)
        return True

    def tap(self, slot: int, x: int) -> bool:
        """Moves the cursor there, and says whether that confirms it. Naming a suit takes its chip."""
        row = slot - CHOICES - 1
        if not 0 <= row < len(self._rows):
            return False
        left, _, width, _ = self._felt.layout.choices
        place = 2 - (left + width - 5 - x) // 30 if CALL <= self._rows[row] < DEFEND_ALONE else self.focus & 3
        self.focus = row * 4 + (min(place, 2) if place >= 0 else self.focus & 3)
        return place >= 0

    def draw(self) -> None:
        felt, table = self._felt, self.view.table
        say, (x, y, width, room) = felt.say, felt.layout.choices
        pitch = min(30, (room - 6) // len(self._rows))
        y += (room - 6 - pitch * len(self._rows)) // 2
        felt.scene.put(CHOICES, (x, y, width, 6 + pitch * len(self._rows), paint_box, DARK, FELT))
        chips = tuple((suit, suit_colour(suit, felt.colours)) for suit in self._suits)
        for index, row in enumerate(self._rows):
            naming = row in (CALL, CALL_ALONE)
            if naming:
                label = say("call" if row == CALL else "alone")
            elif row == ORDER and table.dealer:
                label = say("order-up") + " " + SUIT_SIGNS[table.up_suit]
            else:
                label = say("defend") if row == DEFEND_ALONE else bid_text(say, table, 0, row)
            suits, picked = (chips, self.focus & 3) if naming else ((), 0)
            item = (
                x + 3,
                y + 3 + index * pitch,
                width - 6,
                pitch,
                paint_choice,
                label,
                index == self.focus >> 2,
                suits,
                picked,
            )
            felt.scene.put(CHOICES + 1 + index, item)
        felt.put_status(self._advice(), not self.focus >> 2)

    def _advice(self) -> str:
        felt, table, action = self._felt, self.view.table, self.action()
        if table.phase == DEFENDING:
            return felt.say("loner", felt.names[table.maker])
        if table.round == 2:
            return felt.say("name-suit" if PASS in self._rows else "stuck")
        if action == PASS:
            return felt.say("proposed", card_name(table.up), SUIT_SIGNS[table.up_suit])
        if action == ORDER_ALONE:
            return felt.say("alone-only" if ORDER not in self._rows else "sits-out")
        return felt.say("would-take" if table.dealer else "you-take", card_name(table.up), felt.names[table.dealer])


class CardPrompt:
    """Its focus is the card's place in the hand, plus 8 while the offer to claim is picked."""

    def __init__(self, felt: "Felt", view: "View") -> None:
        self.view = view
        self.claim = sure_winners(view)
        self._felt = felt
        felt.put_hand(view.cards, view.legal)
        self._places = [index for index, card in enumerate(felt.cards) if card in view.legal]
        self.focus = self._drawn = self._places[-1 if view.table.phase == DISCARDING else 0]
        table = view.table
        if table.phase == DISCARDING or table.led == NONE:
            self._task = felt.say("discard" if table.phase == DISCARDING else "lead")
        else:
            following = view.cards & suit_cards(table.led, table.trump)
            self._task = felt.say("follow" if following else "any-card", SUIT_SIGNS[table.led])

    def action(self) -> int:
        return CLAIM if self.focus & 8 else self._felt.cards[self.focus]

    def point_at(self, action: int) -> None:
        self.focus = self._felt.cards.index(action)

    def move(self, key: int) -> bool:
        if self.focus & 8:
            self.focus &= 15 if key == DOWN else 7
        elif key == DOWN:
            self.focus |= 8 if self.claim else 0
        elif key == UP:
            return False
        else:
            places = self._places
            self.focus = places[(places.index(self.focus) + (1 if key == RIGHT else -1)) % len(places)]
        return True

    def tap(self, slot: int, _x: int) -> bool:
        if slot == CHOICES:
            self.focus |= 8
        elif slot - HAND in self._places:
            self.focus = slot - HAND
        else:
            return False
        return True

    def draw(self) -> None:
        felt, trump, claiming = self._felt, self.view.table.trump, self.focus > 7
        if self._drawn != self.focus & 7:
            felt.put_held(self._drawn, True, False)
        self._drawn = self.focus & 7
        felt.put_held(self._drawn, True, not claiming)
        if self.claim:
            felt.scene.put(CHOICES, felt.layout.claim + (paint_button, felt.say("claim"), claiming))
        strength = power(felt.cards[self._drawn], trump)
        if claiming:
            felt.put_status(felt.say("claim-note"))
        elif strength >= LEFT_BOWER:
            felt.put_status(felt.say("bower" + str(strength - LEFT_BOWER), SUIT_SIGNS[trump]), True)
        else:
            felt.put_status(self._task, True)
