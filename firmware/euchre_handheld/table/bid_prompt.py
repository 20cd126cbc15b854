"""The player's turn to bid: a row of buttons over the hand.

Keys move along the calls, and in round 2 through the suits. A finger names the suit first, and is asked before it
goes alone.
"""

from euchre.actions import CALL, DEFEND_ALONE, GO_UNDER, OFFERS, ORDER, PASS, is_alone, is_call
from euchre.cards import NONE
from euchre.table import DEFENDING

from ..drivers.keypad import DOWN, LEFT, RIGHT, UP
from ..graphics.canvas import BOLD
from ..graphics.cardface import SUIT_SIGNS, card_name
from ..graphics.colours import GOLD, PAPER
from ..ui.buttons import PADDING, button, nearest, spread
from ..ui.texts import Words
from .prompt import Prompt
from .slots import BIDS
from .tools import HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from .felt import Felt

_CALLS, _SUITS, _NAMED, _SURE = range(4)  # what the buttons offer. A finger alone meets the last three
_SUIT, _BACK = 100, 104  # buttons that are not calls: the first is added to a suit
_APART = 7


class BidPrompt(Prompt):
    """Its focus is row * 4 + the suit's place. In round 2, CALL and CALL_ALONE stand for their rows."""

    view: "View"

    def __init__(self, felt: "Felt", view: "View") -> None:
        super().__init__(felt)
        self.view, self._say = view, Words(felt.app.settings.language, "table/bids", felt.app.say)
        self._suits = [action - CALL for action in view.legal if is_call(action) and not is_alone(action)]
        self._rows = [
            action & ~3 if is_call(action) else action
            for action in view.legal
            if action not in OFFERS and (not is_call(action) or action & 3 == self._suits[0])
        ]
        self.offer(HINT if len(view.legal) > 1 and felt.session.may_hint() else NONE)
        if offers := [action for action in view.legal if action in OFFERS]:  # at a first turn, with nothing to undo
            self.tools[:2] = (self.tools[:1] + offers)[-2:]
        self._stage = self._first_stage = _SUITS if self._suits and felt.app.tapping else _CALLS
        self._pressed = self._lit = NONE
        self._missed = self._named = False
        self._laid: list[int] = []  # the buttons that have their boxes
        felt.put_hand(view.cards)

    def _call(self, row: int) -> int:
        return row + self._suits[self.focus & 3] if is_call(row) else row

    def choice(self) -> int:
        return self._call(self._rows[self.focus >> 2])

    def point_at(self, action: int) -> None:
        super().point_at(action)
        self._stage, self._named = self._first_stage, is_call(action)
        if action in OFFERS:
            self.tool, self.marked = self.tools.index(action), False
        elif is_call(action):
            self.focus = self._rows.index(action & ~3) * 4 + self._suits.index(action & 3)
        else:
            self.focus = self._rows.index(action) * 4 + (self.focus & 3)

    def step(self, key: int) -> bool:
        row, place = (self.focus >> 2) + (key == DOWN) - (key == UP), self.focus & 3
        if not 0 <= row < len(self._rows):
            return False
        self._missed = key in (LEFT, RIGHT) and not self._suits
        self.focus = row * 4 + (place + (key == RIGHT) - (key == LEFT)) % (len(self._suits) or 1)
        self._named = is_call(self._rows[row])
        return True

    def buttons(self) -> list[int]:
        """From left to right."""
        calls = list(map(self._call, self._rows)) if self._suits else self._rows
        if self._stage == _SUITS:
            return [PASS] * (PASS in calls) + [_SUIT + suit for suit in self._suits]
        if self._stage == _SURE:  # Yes is as far as can be from where Alone was
            return [self.choice(), _BACK]
        return [_BACK] + calls[-2:] if self._stage == _NAMED else calls

    def button_for(self, action: int) -> int:
        """The place of the one that leads to an action."""
        buttons = self._laid
        if action not in buttons:
            action = _SUIT + (action & 3) if is_call(action) and self._stage == _SUITS else _BACK
        return buttons.index(action) if action in buttons else NONE

    def _button_at(self, x: int, y: int) -> int:
        layout = self.felt.layout
        at = nearest(self.boxes, x, y) if layout.open_to <= y < layout.hand[1] else NONE
        return NONE if at == NONE else self._laid[at]

    def aim(self, x: int, y: int) -> None:
        self._pressed = self._button_at(x, y)

    def touch(self, x: int, y: int) -> bool:
        tapped, stage, marked = self._button_at(x, y), self._stage, self.marked
        self._pressed, self._missed = NONE, False
        if tapped == NONE:
            self.felt.app.answer(self._say("tap-a-bid"))
            return False
        if tapped == _BACK:
            self._stage = _NAMED if stage == _SURE and self._first_stage == _SUITS else self._first_stage
            self.marked, self._named = False, self._stage == _NAMED
        elif tapped >= _SUIT:
            asked_for = marked and self._named and self._suits[self.focus & 3] == tapped - _SUIT
            self.point_at(self.choice() if asked_for else CALL + tapped - _SUIT)
            self.marked, self._stage = asked_for, _NAMED
        else:
            marked = marked and tapped == self.choice()
            self.point_at(tapped)
            self.marked, self._stage = marked, stage
            if stage == _SURE or not (is_alone(tapped) or tapped == DEFEND_ALONE):
                return True
            self._stage = _SURE
        self.felt.app.guard()
        return False

    def put_choices(self) -> None:
        felt, tapping = self.felt, self.felt.app.tapping
        if not tapping:
            self._stage = self._first_stage = _CALLS
        buttons, proposed = self.buttons(), self._suits[self.focus & 3] if self._named else NONE
        changed = range(len(buttons)) if buttons != self._laid else None
        if changed:
            self._laid, self._labels = buttons, [self._label(each) for each in buttons]
            needs = [felt.scene.canvas.measure(label, BOLD) + PADDING for label in self._labels]
            self.boxes = spread(needs, felt.layout.bids, _APART)
            felt.scene.empty(BIDS + len(buttons), 4 - len(buttons))
        lit = self.button_for(self.choice()) if self.tool == NONE and (self.marked or not tapping) else NONE
        lit = lit if self._pressed == NONE else self.button_for(self._pressed)
        for at in changed or (self._lit, lit):
            if at != NONE:
                self._put_button(at, at == lit)
        self._lit = lit
        if felt.proposed != proposed:
            felt.proposed = proposed
            felt.put_hand(self.view.cards)

    def _put_button(self, at: int, lit: bool) -> None:
        felt, suit = self.felt, self._laid[at] - _SUIT
        if 0 <= suit < 4:
            felt.put_suit(BIDS + at, self.boxes[at], suit, GOLD if lit else PAPER)
        else:
            felt.scene.put(BIDS + at, button(self.boxes[at], self._labels[at], lit))

    def _label(self, action: int) -> str:
        say = self._say
        if action >= _SUIT:
            return say("not-alone" if self._stage == _SURE else "back") if action == _BACK else ""
        if self._stage == _SURE:
            return say("yes-alone")
        if is_call(action):
            return say("alone" if is_alone(action) else "call") + " " + SUIT_SIGNS[action & 3]
        if action == ORDER:
            return say("pick-up" if self.view.table.dealer == self.view.seat else "order-up")
        return say("pass" if action == PASS else "defend" if action == DEFEND_ALONE else "alone")

    def advice(self) -> str:
        """What OK will do now or, to a finger, what there is to decide."""
        felt, table, action = self.felt, self.view.table, self.choice()
        stuck, only_alone = PASS not in self._rows, not self._suits and ORDER not in self._rows
        if self._rows == [PASS]:
            key = "none-held" if table.round == 1 else "no-other-held"
        elif self._missed:
            key = "use-down"
        elif table.phase == DEFENDING:
            key = "loner" if action == PASS or (felt.app.tapping and self._stage != _SURE) else "ok-defend"
        elif self._stage == _SURE:
            key = "sure"
        elif not felt.app.tapping and action != PASS:
            key = "ok-pick-up" if table.dealer == self.view.seat else "ok-order"
            key = "ok-alone" if is_alone(action) else "ok-stuck" if stuck else "ok-call" if self._suits else key
        elif GO_UNDER in self.view.legal and not only_alone:
            key = "may-go-under" if felt.app.tapping else "ok-pass-under"
        elif only_alone or not felt.app.tapping:
            key = "only-alone" if only_alone else "ok-pass-2" if self._suits else "ok-pass"
        else:
            key = "proposed" if self._stage != _SUITS else "stuck" if stuck else "name-suit"
        suit = self._say("suit" + str(self._suits[self.focus & 3] if self._suits else table.up_suit))
        return self._say(key, suit, card_name(table.up), felt.names[table.dealer], felt.names[table.maker])
