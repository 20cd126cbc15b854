"""The player's turn to bid: a cursor over rows and, in round 2, over suits."""

from euchre.actions import CALL, DEFEND_ALONE, ORDER, PASS, REDEAL, is_alone, is_call
from euchre.table import DEFENDING

from ..drivers.keypad import DOWN, LEFT, RIGHT, UP
from ..graphics.canvas import BOLD, CENTRE, SYMBOLS
from ..graphics.cardface import HEIGHT, PIPS, SUIT_SIGNS, WIDTH, card_name, suit_colour
from ..graphics.colours import DARK, FELT, GOLD, INK, PAPER
from ..graphics.items import box, item
from ..ui.bars import button
from ..ui.names import bid_text
from .slots import BUTTON, CHIP_PITCH, CHOICES, DECK, HINT, ON_BUTTON, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from ..graphics.canvas import Canvas
    from .felt import Felt

_TALLEST_ROW = 34


def _paint_choice(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    height: int,
    label: str,
    focused: bool,
    suits: list[tuple[int, int]],
    picked: int,
) -> None:
    """A row of the bidding box. In round 2 it ends in the suits, with a ring round the one to be named."""
    row = GOLD if focused else DARK
    if focused:
        canvas.box(x, y, width, height, GOLD, DARK)
    room = width - CHIP_PITCH * len(suits) - 2
    middle = y + height // 2
    canvas.text(label, BOLD, x + 1, middle - 10, room, CENTRE, INK if focused else PAPER, row)
    for place, (suit, colour) in enumerate(suits):
        left, behind = x + room + 1 + CHIP_PITCH * place, row
        if place == picked:
            behind = INK if focused else GOLD
            canvas.box(left, middle - 14, CHIP_PITCH - 1, 28, behind, row)
        canvas.box(left + 3, middle - 11, CHIP_PITCH - 7, 22, PAPER, behind)
        canvas.text(PIPS[suit], SYMBOLS, left + 6, middle - 8, 16, CENTRE, colour, PAPER)


class BidPrompt:
    """Its focus is row * 4 + the suit's place. In round 2, CALL and CALL_ALONE stand for their rows."""

    def __init__(self, felt: "Felt", view: "View") -> None:
        self.view = view
        self.claim: list[int] = []
        self._felt = felt
        self._suits = [action - CALL for action in view.legal if is_call(action) and not is_alone(action)]
        self._rows = [
            action & ~3 if is_call(action) else action
            for action in view.legal
            if not is_call(action) or action & 3 == self._suits[0]
        ]
        self._hints = felt.session.may_hint()
        self.focus = 0
        self._around: object = None  # what _put_around() last drew for
        felt.put_hand(view.cards)

    def action(self) -> int:
        if self.focus & ON_BUTTON:
            return HINT
        row = self._rows[self.focus >> 2]
        return row + self._suits[self.focus & 3] if is_call(row) else row

    def point_at(self, action: int) -> None:
        if is_call(action):
            self.focus = self._rows.index(action & ~3) * 4 + self._suits.index(action & 3)
        else:
            self.focus = self._rows.index(action) * 4 + (self.focus & 3)

    def move(self, key: int, fresh: bool) -> bool:
        row, place = self.focus >> 2, self.focus & 3
        if self.focus & ON_BUTTON:
            self.focus -= ON_BUTTON * (key != DOWN)
        elif key == UP and not row:
            return False
        elif key == DOWN and row == len(self._rows) - 1:
            self.focus += ON_BUTTON * (fresh and self._hints)
        else:
            row += (key == DOWN) - (key == UP)
            self.focus = row * 4 + (place + (key == RIGHT) - (key == LEFT)) % (len(self._suits) or 1)
        return True

    def aim(self, slot: int, x: int) -> bool:
        """A tap on a suit only picks it. The row's name then calls it."""
        row = slot - CHOICES
        if slot == BUTTON:
            self.focus |= ON_BUTTON
        if not 0 <= row < len(self._rows):
            return slot == BUTTON
        left, _, width, _ = self._felt.layout.choices
        place = min(2, 2 - (left + width - 4 - x) // CHIP_PITCH) if is_call(self._rows[row]) else -1
        self.focus = row * 4 + (place if place >= 0 else self.focus & 3)
        return place < 0

    def draw(self) -> None:
        felt, place, on_button = self._felt, self.focus & 3, self.focus >= ON_BUTTON
        around = (place, on_button, felt.app.tapping)
        if around != self._around:
            self._around = around
            self._put_around(place, on_button)
        for index, (x, y, width, height, label, suits, picked) in enumerate(self._looks):
            focused = index == self.focus >> 2
            felt.scene.put(CHOICES + index, item(x, y, width, height, _paint_choice, label, focused, suits, picked))
        felt.put_status(self._advice(), self.focus < 4 or felt.app.tapping)

    def _put_around(self, place: int, on_button: bool) -> None:
        """All that stays as it is while the cursor moves between rows."""
        felt, rows = self._felt, self._rows
        x, y, width, room = felt.layout.choices
        pitch = min(_TALLEST_ROW, (room - 6) // len(rows))
        height = 6 + pitch * len(rows)
        if felt.up_card_lies():  # inside the box, where it cannot be taken for a seat's
            height = max(height, HEIGHT + 6)
        y += (room - height) // 2
        felt.scene.put(PANEL, box(x, y, width, height, DARK, FELT))
        if felt.up_card_lies():
            felt.put_card(DECK, felt.table.up, (x + 4, y + (height - HEIGHT) // 2))
            x, width = x + WIDTH + 5, width - WIDTH - 5
        y += (height - pitch * len(rows)) // 2
        chips = [(suit, suit_colour(suit, felt.colours)) for suit in self._suits]
        self._looks = []
        for index, row in enumerate(rows):
            suits, picked = (chips, place) if is_call(row) else ([], 0)
            label = self._label(row + self._suits[place] if suits else row)
            self._looks.append((x + 3, y + index * pitch, width - 6, pitch, label, suits, picked))
        if self._suits and felt.proposed != self._suits[place]:
            felt.proposed = self._suits[place]
            felt.put_hand(self.view.cards)
        if self._hints:
            felt.scene.put(BUTTON, button(felt.layout.bid_button, felt.advise("hint"), on_button))

    def _label(self, action: int) -> str:
        felt, table = self._felt, self.view.table
        if action == ORDER and table.dealer != self.view.seat:
            return felt.say("order-up") + " " + SUIT_SIGNS[table.up_suit]
        return felt.say("defend") if action == DEFEND_ALONE else bid_text(felt.app.say, table, self.view.seat, action)

    def _advice(self) -> str:
        """What OK will do now or, to a finger, what there is to decide."""
        felt, table, action = self._felt, self.view.table, self.action()
        say, sign = felt.say, SUIT_SIGNS[self._suits[self.focus & 3] if self._suits else table.up_suit]
        if felt.app.tapping:
            if table.phase == DEFENDING:
                return say("loner", felt.names[table.maker])
            return say("name-suit-tap" if self._suits else "proposed-tap", sign)
        if action == HINT:
            return say("ok-hint-apart" if felt.session.help_would_tell() else "ok-hint")
        if table.phase == DEFENDING:
            return say("ok-together" if action == PASS else "ok-defend")
        if action in (PASS, REDEAL):
            return say("ok-redeal" if action == REDEAL else "ok-pass-2" if self._suits else "ok-pass", sign)
        if is_alone(action):
            return say("ok-alone" if self._suits or ORDER in self._rows else "ok-alone-only", sign)
        if self._suits:
            return say("ok-call" if PASS in self._rows else "ok-stuck", sign)
        key = "ok-pick-up" if table.dealer == self.view.seat else "ok-order"
        return say(key, sign, card_name(table.up), felt.names[table.dealer])
