"""The table: runs a hand from the deal to the last trick.

The hand is one generator, which yields the milliseconds to wait before it goes on.
"""

from euchre.actions import PASS, REDEAL
from euchre.cards import NONE, cards_in, mask_of
from euchre.table import BIDDING, DISCARDING, OVER, PLAYING

from ..drivers import beeper
from ..drivers.keypad import BACK, OK
from ..drivers.memory import collect
from ..game.computers import EXPERT
from ..graphics.cardface import EDGED, FACE_DOWN
from ..graphics.colours import GOLD
from ..ui.screen import UNTIL_A_KEY, Screen
from .felt import CHOICES, DECK, HAND, MOVING, STATUS_LINE, TRICK, Felt
from .layout import BAR
from .prompts import CLAIM, BidPrompt, CardPrompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.view import View

    from ..app import App
    from ..game.session import Session
    from .prompt import Prompt

    Spot = tuple[int, int]

_PACES = (180, 100, 55, 0)  # per cent, by the speed setting
_FRAME_MS = 16
_DEAL_MS, _MOVE_MS, _THINK_MS, _CALL_MS, _READ_MS = 80, 140, 70, 400, 600
_SHORTEST_READ_MS = 350  # even at Instant, a finished trick is seen


class TableScreen(Screen):
    section = "table"
    font = "symbols"

    def __init__(self, app: "App", dealing: bool = False, pointing_at: int = NONE) -> None:
        """`pointing_at` is the action that the cursor starts on, after a hint or an undo."""
        super().__init__(app)
        self._pointing_at = pointing_at
        self.session = self.played()
        self.felt = Felt(self, self.session)
        self.prompt: Prompt | None = None
        self._script: Iterator[int] | None = self._run(dealing)
        self._began = self._wait = self._hurries = 0
        self._claimed: list[int] = []
        self._skipping = self._chosen = False
        app.trail[-1] = (app.trail[-1][0], (), -1)  # coming back from a menu does not deal again

    def played(self) -> "Session":
        assert self.app.session
        return self.app.session

    def show(self) -> None:
        self._go_on()

    def busy(self) -> bool:
        return (self._script is not None and not self.prompt) or super().busy()

    def tick(self) -> int:
        if self.prompt or not self._script:
            return UNTIL_A_KEY
        if self.app.clock.since(self._began) >= self._wait:
            self._go_on()
        return max(0, self._wait - self.app.clock.since(self._began))

    def press(self, key: int, fresh: bool) -> None:
        prompt = self.prompt
        if not prompt:
            self._hurry(key == OK)
        elif key == OK:
            self._confirm()
        elif key != BACK and prompt.move(key):
            prompt.draw()
        elif fresh:
            self.pause()

    def tap(self, x: int, y: int) -> None:
        prompt, slot = self.prompt, self.scene.slot_at(x, y)
        if not prompt:
            self._hurry(True)
        elif slot == STATUS_LINE or y < BAR + 8:
            self.pause()
        elif not self.busy():
            confirmed = prompt.tap(slot, x)
            prompt.draw()
            if confirmed:
                self._confirm()

    def pause(self) -> None:
        self.focus = self.prompt.focus if self.prompt else -1
        self.app.open("pause")

    def _confirm(self) -> None:
        if not self.busy():
            self._go_on()

    def _hurry(self, confirming: bool) -> None:
        self._hurries += 1
        self._wait = 0
        self._skipping |= confirming and bool(self.felt.table.out & 1)

    def _go_on(self) -> None:
        self._began = self.app.clock.now()
        try:
            self._wait = next(self._script) if self._script else 0
        except StopIteration:
            self._script = None
            self._finish()

    def _paced(self, ms: int) -> int:
        if self._skipping or self._claimed:
            return 0
        return ms * _PACES[self.app.settings.speed] // 100 >> min(2 * self._hurries, 8)

    def _reading_time(self) -> int:
        rushing = self._skipping or self._claimed or self._hurries
        return self._paced(_READ_MS) if rushing else max(self._paced(_READ_MS), _SHORTEST_READ_MS)

    def _run(self, dealing: bool) -> "Iterator[int]":
        felt, session = self.felt, self.session
        table = felt.table
        if table.phase == OVER:
            return
        if dealing:
            yield from self._deal()
        felt.put_contract()
        felt.put_trick()
        while table.phase != OVER:
            seat, phase = table.turn, table.phase
            felt.put_plates(seat)
            view = session.hand.view(session.game.score_before)
            if seat:
                felt.put_hand(0 if table.out & 1 else session.hand.held[0])
                felt.put_status(self.say("skip") if table.out & 1 else "")
                yield 0
                action = yield from self._think(view)
            else:
                action = yield from self._decide(view)
            yield from self._act(seat, phase, action, self._chosen and not seat)
        if table.maker == NONE:
            felt.put_status(self.say("farmer" if table.bids[-1] == REDEAL else "all-passed"), False, GOLD)
            yield self._reading_time()
        self._keep()

    def _think(self, view: "View") -> "Generator[int, None, int]":
        level, computers = self.session.level(view.seat), self.app.computers
        if level == EXPERT:
            yield from computers.preparing()
            collect()  # now, in the pause for thought, and not in the flight of the card
        action = computers.choose(level, view)
        yield self._paced(_THINK_MS if view.table.phase == PLAYING else _CALL_MS)
        return action

    def _decide(self, view: "View") -> "Generator[int, None, int]":
        felt = self.felt
        self._chosen = False
        if self._claimed:
            felt.put_hand(view.cards)
            return self._claimed[len(self._claimed) - len(view.legal)]
        if len(view.legal) == 1 and self.app.settings.auto_play and self.focus == self._pointing_at:
            felt.put_hand(view.cards, view.legal, view.legal[0])
            yield self._paced(_CALL_MS)
            return view.legal[0]
        prompt = BidPrompt(felt, view) if view.legal[0] >= PASS else CardPrompt(felt, view)
        if self.focus >= 0:
            prompt.focus = self.focus
        elif self._pointing_at != NONE:
            prompt.point_at(self._pointing_at)
        self.focus = self._pointing_at = NONE
        yield from self._ask(prompt)
        self._chosen = len(view.legal) > 1
        action = prompt.action()
        if isinstance(prompt, CardPrompt) and action == CLAIM:
            self._claimed = prompt.claim
            return prompt.claim[0]
        return action

    def _ask(self, prompt: "Prompt") -> "Iterator[int]":
        """Goes on only when the player confirms."""
        prompt.draw()
        self._keep()
        self.guard()
        self.prompt = prompt
        yield 0
        self.prompt, self._hurries = None, 0
        self.felt.clear(CHOICES, 5)

    def _act(self, seat: int, phase: int, action: int, chosen: bool) -> "Iterator[int]":
        felt, table = self.felt, self.felt.table
        start = felt.spot(seat)
        if action < PASS and not seat:
            index = felt.cards.index(action)
            start = felt.hand_spot(index)
            felt.clear(HAND + index)
        if phase == PLAYING:
            yield from self._move([(action, start, felt.trick_spot(seat))], _MOVE_MS)
            felt.put_card(TRICK + seat, action, felt.trick_spot(seat))
            if not (self._skipping or self._claimed):
                self.app.sound(beeper.CARD)
        elif phase == DISCARDING:
            yield from self._move([(FACE_DOWN, start, felt.layout.deck)], _MOVE_MS)
        if not seat:
            yield 0  # the answer to the key is drawn before anything slow
        self.session.act(action, chosen)
        if not seat:
            self._keep()
            felt.put_hand(self.session.hand.held[0] & ~(1 << table.up if table.phase == DISCARDING else 0))
        if phase == PLAYING:
            felt.put_trick(table.led == NONE)
            if table.led == NONE:
                yield from self._take_trick()
        elif phase != DISCARDING:
            yield from self._after_call(seat, action)

    def _after_call(self, seat: int, action: int) -> "Iterator[int]":
        felt, table = self.felt, self.felt.table
        if action == PASS and table.phase == BIDDING and seat == table.dealer:
            felt.put_card(DECK, FACE_DOWN, felt.layout.deck)
            yield self._paced(_CALL_MS)
        elif action != PASS and action != REDEAL:
            felt.put_plates(NONE)
            yield self._paced(_CALL_MS)
        if table.phase == OVER:
            felt.put_plates(NONE)
        felt.put_contract()
        if table.phase == DISCARDING:
            yield from self._move([(table.up, felt.layout.deck, felt.spot(table.dealer))], 2 * _MOVE_MS)

    def _take_trick(self) -> "Iterator[int]":
        felt, table = self.felt, self.felt.table
        winner = table.winner
        felt.put_plates(winner)
        felt.put_contract()
        felt.put_status(self.say("takes" if winner else "you-win", felt.names[winner]))
        if table.allies(0, winner) and not (self._skipping or self._claimed):
            self.app.sound(beeper.TRICK_WON)
        yield self._reading_time()
        felt.clear(TRICK, 4)
        yield from self._move([(FACE_DOWN, felt.trick_spot(winner), felt.spot(winner))], _MOVE_MS)

    def _deal(self) -> "Iterator[int]":
        felt, table = self.felt, self.felt.table
        seats, mine = table.rules.seats, cards_in(self.session.hand.dealt[0])
        felt.put_plates(NONE)
        felt.put_status(self.say("deals" if table.dealer else "you-deal", felt.names[table.dealer]))
        felt.put_card(DECK, FACE_DOWN, felt.layout.deck)
        yield 0
        for turn in range(2 * seats):
            seat = (table.dealer + 1 + turn) % seats
            size = 2 + (turn % seats + turn // seats + 1) % 2  # three and two, then two and three
            (x, y), (to_x, to_y) = felt.layout.deck, felt.spot(seat)
            packet = [(FACE_DOWN, (x, y), (to_x + 8 * card - 8, to_y)) for card in range(size)]
            yield from self._move(packet, _DEAL_MS)
            if not seat:
                felt.put_hand(mask_of(mine[:size] if turn < seats else mine))

    def _move(self, cards: "list[tuple[int, Spot, Spot]]", ms: int) -> "Iterator[int]":
        """Slides cards from one spot to another, slowing as they land."""
        clock, hurries = self.app.clock, self._hurries
        began, ms = clock.now(), self._paced(ms)
        while hurries == self._hurries and (left := ms - _FRAME_MS - clock.since(began)) > 0:
            left = left * (left + ms) * 128 // (ms * ms)  # of 256
            for slot, (card, (x, y), (to_x, to_y)) in enumerate(cards):
                spot = (to_x + ((x - to_x) * left >> 8), to_y + ((y - to_y) * left >> 8))
                self.felt.put_card(MOVING + slot, card, spot, EDGED)
            yield _FRAME_MS
        self.felt.clear(MOVING, len(cards))

    def _keep(self) -> None:
        self.app.defer(lambda: self.session.save(self.app.files))

    def _finish(self) -> None:
        self.app.go("game-result" if self.session.finished else "hand-result")
