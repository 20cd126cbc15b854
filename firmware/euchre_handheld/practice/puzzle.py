"""One decision at the real table: the cards so far are played, the player chooses, and Expert answers."""

from euchre.cards import NONE
from euchre.points import MISTAKE
from euchre.table import PLAYING

from ..drivers import beeper
from ..store.settings import IN_PUZZLE
from ..table.play import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..game.session import Session
    from .drill import Drill

_FIRST_LOOK_MS, _BETWEEN_CARDS_MS = 1500, 250


class Puzzle(TableScreen):
    def __init__(self, app: "App", drill: "Drill") -> None:
        self.drill = drill
        self._kept: int | None = None  # the answer that is stored
        super().__init__(app)

    def played(self) -> "Session":
        return self.drill.session

    def keep(self) -> None:
        if self._kept != self.drill.answer:
            self._kept = self.drill.answer
            self.app.defer(self.drill.save, self.app.files)
            self.app.note_place(IN_PUZZLE)

    def trick_waits(self) -> bool:
        return False

    def open_pause(self) -> None:
        self.app.open_sheet("puzzle-pause", self.drill)

    def _run(self, _dealing: bool) -> "Iterator[int]":
        felt, drill, session = self.felt, self.drill, self.session
        table = felt.table
        self.keep()
        felt.put_contract()
        felt.put_trick()
        for action in drill.actions[len(session.log) :]:
            felt.put_seats(table.turn)
            felt.put_hand(session.hand.held[session.viewer])
            felt.put_status("")
            yield self.motion.paced(_BETWEEN_CARDS_MS if table.plays else _FIRST_LOOK_MS)
            yield from self._act(table.turn, PLAYING, action)
        view = session.view()
        felt.put_seats(view.seat)
        if drill.answer == NONE:
            self._answered((yield from self._decide(view)))
        felt.put_hand(view.cards, view.legal if drill.best in felt.cards else None, drill.best)
        yield 0  # so that the prompt's code has left the heap when the coach's comes
        for page in self._verdict():
            self._show(page)
            yield 0
            self._take_answer()

    def _verdict(self) -> list[list[str]]:
        from ..table.note import pages_of
        from .verdict import verdict

        return pages_of(self.felt, verdict(self.app, self.drill))

    def _show(self, page: list[str]) -> None:
        from ..table.note import attach

        prompt = self.reading()
        prompt.may_be_hurried = False  # it comes straight after the answer, under a finger that may still be tapping
        attach(prompt, [page])
        self._ask(prompt)

    def _answered(self, answer: int) -> None:
        app, drill = self.app, self.drill
        right = drill.costs[answer] < MISTAKE
        drill.answer, drill.asked, drill.right = answer, drill.asked + 1, drill.right + right
        app.trail[-2].arguments = ((drill.right, drill.asked),)  # for the Practice menu
        app.sound(beeper.HAND_WON if right else beeper.HAND_LOST)

    def _finish(self) -> None:
        self.drill.leave_puzzle(self.app)
        if self.drill.kind == "mistakes" and not self.drill.mistakes:
            self.app.close()
        else:
            self.app.trail.pop()
            self.app.open("next-puzzle", self.drill)
