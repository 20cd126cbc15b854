"""The player's turn to play or discard: a cursor over the cards."""

from euchre.cards import LEFT_BOWER, NONE, power, suit_cards
from euchre.claim import sure_winners
from euchre.table import DISCARDING

from ..drivers.keypad import DOWN, RIGHT, UP
from ..graphics.cardface import SUIT_SIGNS
from ..ui.bars import button
from .slots import BUTTON, CLAIM, HAND, HINT, ON_BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from .felt import Felt


class CardPrompt:
    """Its focus is the card's place in the hand."""

    def __init__(self, felt: "Felt", view: "View") -> None:
        self.view = view
        self.claim = sure_winners(view) if felt.session.may_claim() else []
        self._offer = CLAIM if self.claim else HINT if len(view.legal) > 1 and felt.session.may_hint() else NONE
        self._felt = felt
        felt.put_hand(view.cards, view.legal)
        self._places = [index for index, card in enumerate(felt.cards) if card in view.legal]
        table = view.table
        self.focus = self._drawn = self._places[-1 if table.phase == DISCARDING else 0]
        self._lying = felt.scene.items[HAND + self.focus]  # the card in focus, as it was before it rose
        if table.phase == DISCARDING or table.led == NONE:
            self._task = felt.say("discard" if table.phase == DISCARDING else "lead")
        else:
            following = view.cards & suit_cards(table.led, table.trump)
            self._task = felt.say("follow" if following else "any-card", SUIT_SIGNS[table.led])
        self._around: object = None  # what the button and the footer were last drawn for

    def action(self) -> int:
        return self._offer if self.focus & ON_BUTTON else self._felt.cards[self.focus]

    def point_at(self, action: int) -> None:
        self.focus = self._felt.cards.index(action)

    def move(self, key: int, _fresh: bool) -> bool:
        if self.focus & ON_BUTTON:
            self.focus -= ON_BUTTON * (key != DOWN)
        elif key == DOWN:
            self.focus += ON_BUTTON * (self._offer != NONE)
        elif key == UP:
            return False
        else:
            places = self._places
            self.focus = places[(places.index(self.focus) + (1 if key == RIGHT else -1)) % len(places)]
        return True

    def aim(self, slot: int, _x: int) -> bool:
        if slot == BUTTON:
            self.focus |= ON_BUTTON
        elif slot - HAND in self._places:
            self.focus = slot - HAND
        else:
            return False
        return True

    def draw(self) -> None:
        felt, on_button, place = self._felt, self.focus >= ON_BUTTON, self.focus & ~ON_BUTTON
        if self._drawn != place:
            felt.scene.put(HAND + self._drawn, self._lying)
            self._drawn, self._lying = place, felt.scene.items[HAND + place]
        felt.put_held(place, True, not on_button)
        bower = -1 if felt.app.tapping else max(-1, power(felt.cards[place], felt.table.trump) - LEFT_BOWER)
        around = (on_button, bower, felt.app.tapping, felt.status)
        if around != self._around:
            self._put_around(on_button, bower)
            self._around = around[:3] + (felt.status,)

    def _put_around(self, on_button: bool, bower: int) -> None:
        felt = self._felt
        if self._offer != NONE:
            name = felt.advise("claim" if self.claim else "hint")
            felt.scene.put(BUTTON, button(felt.layout.card_button, name, on_button))
        if on_button and not felt.app.tapping:
            hint = "ok-hint-apart" if felt.session.help_would_tell() else "ok-hint"
            felt.put_status(felt.say("ok-claim" if self.claim else hint))
        elif bower >= 0:
            felt.put_status(self._task + " " + felt.say("bower" + str(bower)), True)
        else:
            felt.put_status(self._task + " " + felt.advise("drop" if felt.table.phase == DISCARDING else "play"), True)
