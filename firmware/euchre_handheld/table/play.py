"""The table: runs a hand from the deal to the last trick.

The hand is one generator, which yields the milliseconds to wait before it goes on.
"""

from euchre.actions import DEFEND_ALONE, GO_UNDER, PASS, REDEAL, is_card
from euchre.cards import NONE, count
from euchre.table import BIDDING, DISCARDING, GIVING, GOING_UNDER, OVER, PLAYING

from ..drivers import beeper
from ..drivers.keypad import BACK, OK
from ..game.computers import EXPERT
from ..graphics.cardface import FACE_DOWN, SUIT_SIGNS
from ..ui.bars import BAR
from ..ui.names import is_you
from ..ui.runs import OTHER_KEY
from ..ui.screen import UNTIL_A_KEY, Screen
from .felt import Felt
from .motion import MOVE_MS, Motion
from .slots import BIDS, DECK, HAND, TRICK
from .tools import CLAIM, HINT, MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.view import View

    from ..app import App
    from ..game.session import Session
    from .prompt import Prompt

_THINK_MS, _CALL_MS, _READ_MS = 70, 400, 1000
_INSTANT = 3  # of the speed settings


def _sure_winners(view: "View") -> list[int]:
    from euchre.claim import sure_winners

    return sure_winners(view)


class TableScreen(Screen):
    app: "App"
    section = "table/table"
    font = "symbols"

    def __init__(self, app: "App", dealing: bool = False, pointing_at: int = NONE) -> None:
        """`pointing_at` is the action that the cursor starts on, after an undo or a hint."""
        super().__init__(app)
        self._pointing_at = pointing_at
        self.session = self.played()
        self.felt = Felt(self, self.session)
        self.motion = Motion(self.felt)
        self.prompt: Prompt | None = None
        self._put_away: tuple[View, bool, list[str], list[int]] | None = None  # what remakes the prompt
        self._script: Iterator[int] | None = self._run(dealing)
        self._began = self._wait = 0
        self._claimed: list[int] = []
        self._chosen = False
        if dealing:
            self._expect_hurry()
        if dealing or pointing_at != NONE:
            app.trail[-1].arguments = ()  # coming back from a menu does not do that again

    def played(self) -> "Session":
        assert self.app.session
        return self.app.session

    def show(self) -> None:
        self._go_on()

    def refresh(self) -> None:
        self.fetch_prompt()
        if self.prompt:
            self.focus = NONE
            self.prompt.draw()

    def hides_cursor(self) -> bool:
        return bool(self.prompt and self.prompt.view and not self.prompt.marked)

    def put_contract(self, dealing: bool = False) -> None:
        from . import contract

        (contract.put_dealer if dealing else contract.put_contract)(self.felt)

    def put_prompt_away(self) -> None:
        """A tight heap has no room for its code beside that of a pause menu."""
        prompt = self.prompt
        if prompt and prompt.view and not self.app.loader.room:
            self.prompt, self.focus = None, prompt.focus
            self._put_away = (prompt.view, prompt.marked, prompt.note, prompt.tools)

    def fetch_prompt(self) -> None:
        if self._put_away:
            prompt = self.prompt = self._prompt_for(self._put_away[0])
            _, prompt.marked, prompt.note, prompt.tools = self._put_away
            prompt.focus, self._put_away = self.focus, None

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
            self.hurry()
        elif key == OK:
            self._confirm(prompt)
        elif key != BACK and prompt.move(key, fresh):
            prompt.draw()
        elif fresh:
            self.pause()

    def point(self, x: int, y: int) -> None:
        if self.prompt:
            self.prompt.tap(x, y, False)
            self.prompt.draw()

    def tap(self, x: int, y: int) -> None:
        prompt = self.prompt
        if not prompt:
            self.hurry()
        elif y < BAR:
            self.pause()
        elif prompt.tap(x, y, True):
            self._confirm(prompt)
        else:
            prompt.draw()

    def hurry(self) -> bool:
        app, prompt, runs = self.app, self.prompt, self.app.runs
        if not prompt or (app.guarded() and not self._on_open_felt()):
            runs.hurry()
        if not prompt:
            self.motion.hurries += 1
            self.motion.rushing |= runs.x != OTHER_KEY and self.session.only_watching()
            self._wait = 0
        elif prompt.may_be_hurried:
            if not (app.guarded(_READ_MS) if runs.trembled else app.guarded()):  # so that a tremor skips no note
                self._confirm(prompt)
        elif prompt.view and self._on_open_felt():
            self.tap(runs.x, runs.y)  # which only says where the choices are
        else:
            return False
        return True

    def _on_open_felt(self) -> bool:
        """Of the last press."""
        return BAR <= self.app.runs.y < self.felt.layout.open_to

    def _expect_hurry(self, at_any_speed: bool = False) -> None:
        """A finger that sets the cards going often stays to hurry them. At Instant it may be playing again."""
        if at_any_speed or self.app.settings.speed < _INSTANT:
            self.app.runs.hurry(True)

    def pause(self) -> None:
        self.focus = self.prompt.focus if self.prompt and self.prompt.view else NONE
        self.open_pause()
        self.put_prompt_away()

    def open_pause(self) -> None:
        view = self.prompt.view if self.prompt else None
        self.app.open_sheet("pause", self.session, bool(view and len(view.legal) > 1))

    def keep(self) -> None:
        self.app.defer(self.session.save, self.app.files)

    def _confirm(self, prompt: "Prompt") -> None:
        action = prompt.action()
        if action < HINT or action == CLAIM:
            if (prompt.view or prompt.may_be_hurried) and self.felt.table.phase != GOING_UNDER:
                self._expect_hurry(not prompt.view)
            self.choose(prompt)
            return
        prompt.tool = NONE
        prompt.draw()
        if action == MENU:
            self.pause()
        else:
            from .asking import ask_for

            self.focus = prompt.focus
            self.app.guard()
            ask_for(self.app, self.session, "hint" if action == HINT else "undo")

    def choose(self, prompt: "Prompt") -> None:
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
        self.put_contract()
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
            felt.put_status(self.say("farmer" if table.bids[-1] == REDEAL else "all-passed"))
            yield self.motion.reading_time()
        self.keep()

    def _deal(self) -> "Iterator[int]":
        from .deal import deal

        self.put_contract(True)
        return deal(self.felt, self.motion)

    def _put_waiting(self) -> None:
        self.felt.put_status(self.advise("skip") if self.session.only_watching() else "")

    def _think(self, view: "View") -> "Generator[int, None, int]":
        level = self.session.level(view.seat)
        if level == EXPERT:
            self.app.loader.collect()  # now, in the pause for thought, and not in the flight of the card
        action = yield from self.app.computers.thinking(level, view)
        yield self.motion.paced(_THINK_MS if view.table.phase in (PLAYING, GOING_UNDER) else _CALL_MS)
        return action

    def _decide(self, view: "View") -> "Generator[int, None, int]":
        felt = self.felt
        if self._claimed:
            felt.put_hand(view.cards)
            return self._claimed[len(self._claimed) - len(view.legal)]
        automatic = view.table.phase == GOING_UNDER or (self.app.settings.auto_play and is_card(view.legal[0]))
        if len(view.legal) == 1 and automatic and self.focus == self._pointing_at:
            felt.put_hand(view.cards, view.legal, view.legal[0])
            yield self.motion.paced(_CALL_MS)
            return view.legal[0]
        if self.app.deferred:  # such as entering a new game, whose code must not lie beside the prompt's
            yield 0
        self._ask_for_action(view)
        self._chosen = len(view.legal) > 1
        yield 0
        return self._take_answer()

    def _ask_for_action(self, view: "View") -> None:
        """No generator touches such a prompt, since it would go on holding the prompt's code."""
        prompt = self._prompt_for(view)
        if self.focus >= 0:
            prompt.focus = self.focus
        elif self._pointing_at != NONE:
            prompt.point_at(self._pointing_at)
        self.focus = self._pointing_at = NONE
        self._ask(prompt)

    def _prompt_for(self, view: "View") -> "Prompt":
        """A prompt's code and a computer player's take turns in the heap."""
        self.app.computers.release()
        leads = view.table.phase == PLAYING and view.table.led == NONE
        claim = _sure_winners(view) if leads and self.session.may_claim() else []
        self.app.loader.let_go()
        if not is_card(view.legal[0]):
            from .bid_prompt import BidPrompt

            return BidPrompt(self.felt, view)
        if view.table.phase in (DISCARDING, PLAYING):
            from .card_prompt import CardPrompt

            return CardPrompt(self.felt, view, claim)
        from .exchange_prompt import ExchangePrompt

        return ExchangePrompt(self.felt, view)

    def _ask(self, prompt: "Prompt") -> None:
        """The script must now yield. It goes on only when the player confirms, and then calls _take_answer()."""
        felt = self.felt
        prompt.draw()
        self.keep()
        self.app.guard()
        if prompt.view and BAR <= self.app.runs.lowest < felt.layout.open_to:
            self.app.runs.narrow()  # a finger that goes from the open felt straight to a choice means it
        self.prompt = prompt

    def _take_answer(self) -> int:
        felt, prompt = self.felt, self.prompt
        assert prompt
        self.prompt, self.focus, self.motion.hurries, felt.proposed = None, NONE, 0, NONE
        felt.scene.empty(BIDS, 7)  # and the tools
        felt.put_status("")
        if prompt.claim and prompt.action() == CLAIM:
            self._claimed, self.motion.rushing = prompt.claim, True
            return prompt.claim[0]
        return prompt.action()

    def _act(self, seat: int, phase: int, action: int) -> "Iterator[int]":
        felt, table, motion = self.felt, self.felt.table, self.motion
        start, own = felt.spot(seat), self.session.holds(seat)
        if is_card(action) and own:
            index = felt.cards.index(action)
            start = felt.hand_spot(index)
            felt.scene.put(HAND + index, None)
        if phase == PLAYING:
            yield from motion.slide([(action, start, felt.trick_spot(seat))])
            felt.put_card(TRICK + seat, action, felt.trick_spot(seat))
            self._sound(beeper.CARD)
        elif is_card(action):
            end = felt.spot(table.maker) if phase == GIVING else felt.layout.deck
            yield from motion.slide([(FACE_DOWN, start, end)])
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
        elif not is_card(action):
            yield from self._after_call(seat, action)
        elif phase == GIVING and self.session.viewer & 1 != seat & 1:
            felt.put_status(self.say("gives", felt.names[seat], felt.names[table.maker]))
            yield motion.reading_time()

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
            if not is_you(self.session, seat):
                key = "defends" if action == DEFEND_ALONE else "goes-alone" if table.alone else "makes"
                key = "goes-under" if action == GO_UNDER else key
                felt.put_status(self.say(key, felt.names[seat], SUIT_SIGNS[table.trump]))
            yield self.motion.paced(_CALL_MS) if self.session.holds(seat) else self.motion.reading_time()
            felt.put_status("")
        if table.phase == OVER:
            felt.put_seats(NONE)
        self.put_contract()
        if table.phase == DISCARDING:
            yield from self.motion.slide([(table.up, felt.layout.deck, felt.spot(table.dealer))], 2 * MOVE_MS)

    def _take_trick(self) -> "Iterator[int]":
        felt, winner = self.felt, self.felt.table.winner
        felt.put_seats(winner)
        felt.put_hand(self.session.hand.held[self.session.viewer])
        key, name = "you-win" if is_you(self.session, winner) else "takes", felt.names[winner]
        if felt.table.allies(self.session.viewer, winner):
            self._sound(beeper.TRICK_WON)
        if self.trick_waits():
            self._ask(self.reading(self.advise(key + "-waits", name)))
            yield 0
            self._take_answer()
        else:
            felt.put_status(self.say(key, name))
            yield self.motion.reading_time()
        felt.scene.empty(TRICK, 4)
        x, y = felt.layout.seats[felt.places[winner]]
        yield from self.motion.slide([(FACE_DOWN, felt.trick_spot(winner), (x + 4, min(y, felt.layout.hand[1])))])
        felt.put_status(self.say(key, name))

    def trick_waits(self) -> bool:
        return bool(self.app.settings.trick_waits) and not self.motion.rushing

    def reading(self, status: str = "") -> "Prompt":
        """A prompt with nothing to choose."""
        self.app.computers.release()
        from .prompt import Prompt

        return Prompt(self.felt, status)

    def _finish(self) -> None:
        if self.felt.table.phase != OVER:
            self.app.go("hand-over")
        elif self.session.finished:
            self.app.go("game-result")
        else:
            fresh = bool(self.felt.status)  # nothing was drawn if the hand was over already
            self.session.cards_shown &= not fresh
            self.app.go("hand-result", fresh)
