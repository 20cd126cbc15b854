"""One decision at the real table: the cards so far are played, and the player chooses."""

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
        super().__init__(app)
        app.defer(drill.save, app.files)
        app.note_place(IN_PUZZLE)

    def played(self) -> "Session":
        return self.drill.session

    def keep(self) -> None:
        pass

    def trick_waits(self) -> bool:
        return False

    def open_pause(self) -> None:
        self.app.open_sheet("puzzle-pause", self.drill)

    def _run(self, _dealing: bool) -> "Iterator[int]":
        felt, drill, session = self.felt, self.drill, self.session
        table = felt.table
        self.put_contract()
        felt.put_trick()
        for action in drill.actions[len(session.log) :]:
            felt.put_seats(table.turn)
            felt.put_hand(session.hand.held[session.viewer])
            felt.put_status("")
            yield self.motion.paced(_BETWEEN_CARDS_MS if table.plays else _FIRST_LOOK_MS)
            yield from self._act(table.turn, PLAYING, action)
        felt.put_seats(table.turn)
        drill.answer = yield from self._decide(session.view())

    def _finish(self) -> None:
        app, drill = self.app, self.drill
        drill.asked, drill.right = drill.asked + 1, drill.right + drill.is_right()
        app.sound(beeper.HAND_WON if drill.is_right() else beeper.HAND_LOST)
        app.defer(drill.save, app.files)
        app.trail.pop()
        app.open("verdict", drill)
