"""The table: runs a hand from the deal to the last trick.

The hand is one generator, which yields the milliseconds to wait before it goes on.
"""

from euchre.actions import PASS, REDEAL, is_card
from euchre.cards import NONE, count
from euchre.table import BIDDING, DISCARDING, OVER, PLAYING

from ..drivers import beeper
from ..drivers.keypad import BACK, OK
from ..game.computers import EXPERT
from ..graphics.cardface import FACE_DOWN
from ..graphics.colours import GOLD
from ..ui.bars import on_menu
from ..ui.names import is_you, line_up
from ..ui.screen import UNTIL_A_KEY, Screen
from .felt import Felt
from .motion import MOVE_MS, Motion
from .slots import CHOICES, CLAIM, DECK, HAND, HINT, NOTE, PANEL, TRICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.view import View

    from ..app import App
    from ..game.session import Session
    from .prompt import Prompt

_THINK_MS, _CALL_MS = 70, 400


class TableScreen(Screen):
    app: "App"
    section = "table/table"
    font = "symbols"

    def __init__(self, app: "App", dealing: bool = False, pointing_at: int = NONE) -> None:
        """`pointing_at` is the action that the cursor starts on, after an undo."""
        super().__init__(app)
        self._pointing_at = pointing_at
        self.session = self.played()
        self.felt = Felt(self, self.session)
        self.motion = Motion(self.felt)
        self.prompt: Prompt | None = None
        self._script: Iterator[int] | None = self._run(dealing)
        self._began = self._wait = 0
        self._claimed: list[int] = []
        self._chosen = False
        if dealing or pointing_at != NONE:
            app.trail[-1].arguments = ()  # coming back from a menu does not do that again

    def played(self) -> "Session":
        assert self.app.session
        return self.app.session

    def show(self) -> None:
        self._go_on()

    def refresh(self) -> None:
        if self.prompt:
            self.focus = NONE
            self.prompt.draw()

    def busy(self) -> bool:
        return self._script is not None and not self.prompt

    def tick(self) -> int:
        if self.prompt or not self._script:
            return UNTIL_A_KEY
        if self.app.clock.since(self._began) >= self._wait:
            self._go_on()
        return max(0, self._wait - self.app.clock.since(self._began))

    def press(self, key: int, fresh: bool) -> None:
        prompt = self.prompt
        if not prompt:
            self.hurry(key == OK)
        elif key == OK:
            self._confirm(prompt)
        elif key != BACK and prompt.move(key, fresh):
            prompt.draw()
        elif fresh:
            self.pause()

    def point(self, x: int, y: int) -> None:
        if self.prompt and not on_menu(self.app, x, y):
            self.prompt.aim(self._slot_at(x, y), x)
            self.prompt.draw()

    def tap(self, x: int, y: int) -> None:
        prompt = self.prompt
        if not prompt:
            self.hurry()
        elif on_menu(self.app, x, y):
            self.pause()
        elif prompt.aim(self._slot_at(x, y), x):
            self._confirm(prompt)
        else:
            prompt.draw()

    def _slot_at(self, x: int, y: int) -> int:
        """A card rises when a finger lands on it, and still counts where it lay."""
        slot = self.scene.slot_at(x, y)
        return slot if slot >= 0 else self.scene.slot_at(x, y - self.felt.layout.lift)

    def hurry(self, confirming: bool = True) -> None:
        if not self.prompt:
            self.app.runs.spend()
            self.motion.hurries += 1
            self.motion.rushing |= confirming and self.session.only_watching()
            self._wait = 0

    def pause(self) -> None:
        self.focus = self.prompt.focus if self.prompt else NONE
        self.app.open_sheet("pause", self.session)

    def keep(self) -> None:
        self.app.defer(self.session.save, self.app.files)

    def _confirm(self, prompt: "Prompt") -> None:
        if prompt.action() == HINT:
            from .asking import give_hint, with_warning

            app = self.app  # and not this screen, which the question drops
            self.focus = prompt.focus
            with_warning(app, self.session, "hint", lambda: give_hint(app))
        else:
            self._go_on()

    def _go_on(self) -> None:
        self._began = self.app.clock.now()
        try:
            self._wait = next(self._script) if self._script else 0
        except StopIteration:
            self._script = None
            self._finish()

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
            seat, phase, view = table.turn, table.phase, session.view()
            felt.put_seats(seat)
            self._chosen = False
            if session.holds(seat):
                action = yield from self._decide(view)
            else:
                felt.put_hand(session.hand.held[session.viewer])
                self._put_waiting()
                if not (session.shared and session.is_person(seat)):
                    yield 0
                    action = yield from self._think(view)
                elif count(view.cards) == 1:  # not worth passing the handheld for
                    action = view.legal[0]
                else:
                    yield 0 if session.covered else self.motion.paced(_CALL_MS)
                    break
            yield from self._act(seat, phase, action)
        if table.phase == OVER and table.maker == NONE:
            felt.put_status(self.say("farmer" if table.bids[-1] == REDEAL else "all-passed"), False, GOLD)
            yield self.motion.reading_time()
        self.keep()

    def _deal(self) -> "Iterator[int]":
        from .deal import deal

        return deal(self.felt, self.motion)

    def _put_waiting(self) -> None:
        table = self.felt.table
        if self.session.only_watching():
            self.felt.put_status(self.advise("skip"))
        else:
            self.felt.put_status(
                line_up(self.app.say, self.session) if table.rules.seats == 3 and table.maker >= 0 else ""
            )

    def _think(self, view: "View") -> "Generator[int, None, int]":
        level, computers = self.session.level(view.seat), self.app.computers
        if level == EXPERT:
            yield from computers.preparing()
            self.app.loader.collect()  # now, in the pause for thought, and not in the flight of the card
        action = computers.choose(level, view)
        yield self.motion.paced(_THINK_MS if view.table.phase == PLAYING else _CALL_MS)
        return action

    def _decide(self, view: "View") -> "Generator[int, None, int]":
        felt = self.felt
        if self._claimed:
            felt.put_hand(view.cards)
            return self._claimed[len(self._claimed) - len(view.legal)]
        if len(view.legal) == 1 and self.app.settings.auto_play and self.focus == self._pointing_at:
            felt.put_hand(view.cards, view.legal, view.legal[0])
            yield self.motion.paced(_CALL_MS)
            return view.legal[0]
        prompt = self._prompt_for(view)
        if self.focus >= 0:
            prompt.focus = self.focus
        elif self._pointing_at != NONE:
            prompt.point_at(self._pointing_at)
        self.focus = self._pointing_at = NONE
        yield from self._ask(prompt)
        self._chosen = len(view.legal) > 1
        action = prompt.action()
        if action == CLAIM:
            self._claimed, self.motion.rushing = prompt.claim, True
            return prompt.claim[0]
        return action

    def _prompt_for(self, view: "View") -> "Prompt":
        """A prompt's code and a computer player's take turns in the heap."""
        self.app.computers.release()
        if not is_card(view.legal[0]):
            from .bid_prompt import BidPrompt

            return BidPrompt(self.felt, view)
        from .card_prompt import CardPrompt

        return CardPrompt(self.felt, view)

    def _ask(self, prompt: "Prompt") -> "Iterator[int]":
        """Goes on only when the player confirms."""
        felt = self.felt
        prompt.draw()
        self.keep()
        self.app.guard()
        self.prompt = prompt
        yield 0
        self.prompt, self.focus, self.motion.hurries, felt.proposed = None, NONE, 0, NONE
        felt.clear(PANEL)
        felt.clear(CHOICES, 5)
        felt.clear(NOTE, 2)
        if felt.up_card_lies():
            felt.put_contract()

    def _act(self, seat: int, phase: int, action: int) -> "Iterator[int]":
        felt, table, motion = self.felt, self.felt.table, self.motion
        start, own = felt.spot(seat), self.session.holds(seat)
        if is_card(action) and own:
            index = felt.cards.index(action)
            start = felt.hand_spot(index)
            felt.clear(HAND + index)
        if phase == PLAYING:
            yield from motion.slide([(action, start, felt.trick_spot(seat))])
            felt.put_card(TRICK + seat, action, felt.trick_spot(seat))
            self._sound(beeper.CARD)
        elif phase == DISCARDING:
            yield from motion.slide([(FACE_DOWN, start, felt.layout.deck)])
        if own:
            yield 0  # the answer to the key is drawn before anything slow
        self.session.act(action, self._chosen)
        if own:
            self.keep()
            felt.put_hand(self.session.hand.held[seat] & ~(1 << table.up if table.phase == DISCARDING else 0))
        if phase == PLAYING:
            felt.put_trick(table.led == NONE)
            if table.led == NONE:
                yield from self._take_trick()
        elif phase != DISCARDING:
            yield from self._after_call(seat, action)

    def _sound(self, tune: bytes) -> None:
        if not self.motion.rushing:
            self.app.sound(tune)

    def _after_call(self, seat: int, action: int) -> "Iterator[int]":
        felt, table = self.felt, self.felt.table
        if action == PASS and table.phase == BIDDING and seat == table.dealer:
            felt.put_card(DECK, FACE_DOWN, felt.layout.deck)
            yield self.motion.paced(_CALL_MS)
        elif action != PASS and action != REDEAL:
            felt.put_seats(NONE)
            self._put_waiting()
            yield self.motion.paced(_CALL_MS)
        if table.phase == OVER:
            felt.put_seats(NONE)
        felt.put_contract()
        if table.phase == DISCARDING:
            yield from self.motion.slide([(table.up, felt.layout.deck, felt.spot(table.dealer))], 2 * MOVE_MS)

    def _take_trick(self) -> "Iterator[int]":
        felt, winner = self.felt, self.felt.table.winner
        felt.put_seats(winner)
        felt.put_contract()
        felt.put_status(self.say("you-win" if is_you(self.session, winner) else "takes", felt.names[winner]))
        if felt.table.allies(self.session.viewer, winner):
            self._sound(beeper.TRICK_WON)
        yield self.motion.reading_time()
        felt.clear(TRICK, 5)  # and the tag
        yield from self.motion.slide([(FACE_DOWN, felt.trick_spot(winner), felt.spot(winner))])

    def _finish(self) -> None:
        if self.felt.table.phase != OVER:
            self.app.go("hand-over")
        elif self.session.finished:
            self.app.go("game-result")
        else:
            self.app.go("hand-result", bool(self.felt.status))  # nothing was drawn if the hand was over already
