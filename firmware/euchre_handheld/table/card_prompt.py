"""The player's turn to play or discard: a cursor over the cards."""

from euchre.cards import JOKER, NONE, suit_cards
from euchre.table import DISCARDING, PLAYING

from ..drivers.keypad import DOWN, RIGHT, UP
from ..graphics.cardface import HEIGHT, card_name
from ..ui.buttons import nearest
from ..ui.texts import Words
from .prompt import Prompt
from .slots import LIFT
from .tools import CLAIM, HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from .felt import Felt


class CardPrompt(Prompt):
    """Its focus is the card's place in the hand."""

    view: "View"
    section = "table/cards"  # of the texts

    def __init__(self, felt: "Felt", view: "View", claim: list[int]) -> None:
        super().__init__(felt)
        self.view, self._say = view, Words(felt.app.settings.language, self.section, felt.app.say)
        self.claim = claim
        self.offer(CLAIM if self.claim else HINT if len(view.legal) > 1 and felt.session.may_hint() else NONE)
        felt.put_hand(view.cards, view.legal)
        self._places = [index for index, card in enumerate(felt.cards) if card in view.legal]
        table = view.table
        self.focus = self._raised = self._places[0 if table.phase == PLAYING else -1]
        self._task = "discard" if table.phase == DISCARDING else "lead"
        if table.led != NONE:
            self._task = "follow" if view.cards & suit_cards(table.led, table.trump) else "any-card"
        self._why_not = ""  # said of the last tap

    def choice(self) -> int:
        return self.felt.cards[self.focus]

    def point_at(self, action: int) -> None:
        super().point_at(action)
        self.focus = self.felt.cards.index(action)

    def step(self, key: int) -> bool:
        places, self._why_not = self._places, ""
        if key not in (UP, DOWN):
            self.focus = places[(places.index(self.focus) + (1 if key == RIGHT else -1)) % len(places)]
        return key not in (UP, DOWN)

    def _place_at(self, x: int, y: int) -> int:
        felt = self.felt
        spots = [felt.hand_spot(index) for index in range(len(felt.cards))]
        return nearest([(left, top - LIFT, felt.held_width(), HEIGHT + LIFT) for left, top in spots], x, y)

    def aim(self, x: int, y: int) -> None:
        place = self._place_at(x, y)
        if place in self._places and not self.felt.app.settings.two_taps:
            self.focus, self.marked = place, True

    def touch(self, x: int, y: int) -> bool:
        app, place, self._why_not = self.felt.app, self._place_at(x, y), ""
        if place in self._places:
            lifted = self.marked and place == self.focus
            self.focus, self.marked = place, True
            app.runs.spend(0)  # a tremor is not the second tap
            return lifted or not app.settings.two_taps
        why_not = self._say("tap-a-card") if place < 0 else self._why_grey(self.felt.cards[place])
        if self.note or place < 0:
            app.answer(why_not)
        else:
            self._why_not = why_not
        return False

    def _why_grey(self, card: int) -> str:
        table = self.view.table
        if table.phase == DISCARDING:
            return self._say("grey-picked-up", card_name(card))
        if card != JOKER and card // 6 == table.led:
            return self._say("grey-bower", card_name(card))
        left = [each for each in self.view.legal if each != JOKER and each // 6 != table.led]
        if left and len(self.view.legal) == 1:
            return self._say("only-bower", card_name(left[0]), self._say("suit" + str(table.led)))
        return self._say("grey", self._say("suit" + str(table.led)))

    def put_choices(self) -> None:
        felt = self.felt
        if self._raised != self.focus:
            felt.put_held(self._raised, True, False)
            self._raised = self.focus
        felt.put_held(self.focus, True, self.tool == NONE and (self.marked or not felt.app.tapping))

    def advice(self) -> str:
        app = self.felt.app
        if app.tapping and self._why_not:
            return self._why_not
        return self.task(app.tapping and self.marked and bool(app.settings.two_taps))

    def task(self, lifted: bool) -> str:
        say, app, table = self._say, self.felt.app, self.view.table
        if lifted:
            return say("again-" + ("discard" if table.phase == DISCARDING else "play"), card_name(self.choice()))
        if self.claim:
            return say("may-claim")
        suit = "" if table.led == NONE else say("suit" + str(table.led))
        return say(self._task + "-tap" * app.tapping, suit)
