"""One decision at the real table: the cards so far are played, the player chooses, and Expert answers."""

from euchre.cards import NONE
from euchre.points import MISTAKE
from euchre.table import PLAYING

from ..coach.wording import action_text, points
from ..drivers import beeper
from ..graphics.canvas import CENTRE
from ..graphics.colours import DARK, GOLD, MINT, PAPER
from ..graphics.items import fill
from ..store.settings import IN_PUZZLE
from ..table.go_on import GoOn
from ..table.play import TableScreen
from ..table.slots import FIGURES, NOTE
from ..ui.paragraph import LINE, paragraph, wrapped
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre.view import View

    from ..app import App
    from ..game.session import Session
    from ..table.felt import Felt
    from .drill import Drill

_FIRST_LOOK_MS, _BETWEEN_CARDS_MS = 1500, 250


class _Verdict(GoOn):
    """It lies over the top of the table."""

    def __init__(self, felt: "Felt", view: "View", drill: "Drill") -> None:
        super().__init__(view)
        self._felt, self._drill = felt, drill

    def draw(self) -> None:
        felt, drill, view = self._felt, self._drill, self.view
        scene, say = felt.scene, Words(felt.app.settings.language, "practice/puzzle", felt.app.say)
        cost, height = drill.costs[drill.answer], felt.layout.note_bottom
        key = "wrong" if cost >= MISTAKE else "right" if drill.answer == drill.best else "close"
        lines = [say(key, action_text(say, view.table, view.seat, drill.answer), points(say, cost))]
        if key != "right":
            lines.append(say("expert", action_text(say, view.table, view.seat, drill.best)))
        lines += wrapped(scene.canvas, drill.reason, scene.width - 12)
        top, colour = (height - LINE * len(lines)) // 2, PAPER if key == "wrong" else GOLD
        if felt.layout.figures[1][1] < height:
            felt.clear(FIGURES + 1, 3)  # or it would cut off their heads
        scene.put(NOTE, fill(0, 0, scene.width, height, DARK))
        scene.put(NOTE + 1, paragraph(lines, 2, top, scene.width - 4, CENTRE, colour, DARK))
        felt.put_status(say("next-tap" if felt.app.tapping else "next", drill.right, drill.asked), True, MINT)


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

    def pause(self) -> None:
        self.focus = self.prompt.focus if self.prompt else NONE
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
        yield from self._ask(_Verdict(felt, view, drill))

    def _answered(self, answer: int) -> None:
        app, drill = self.app, self.drill
        right = drill.costs[answer] < MISTAKE
        drill.answer, drill.asked, drill.right = answer, drill.asked + 1, drill.right + right
        app.trail[-2].arguments = ((drill.right, drill.asked),)  # for the Practice menu
        app.sound(beeper.HAND_WON if right else beeper.HAND_LOST)
        if right and drill.mistake:
            app.defer(self._forget)

    def _forget(self) -> None:
        from ..store import mistakes

        mistakes.remove(self.app.files, self.drill.mistake)

    def _finish(self) -> None:
        self.drill.answer = NONE
        if self.drill.kind == "mistakes" and not self.drill.mistakes:
            self.app.close()
        else:
            self.app.trail.pop()
            self.app.open("next-puzzle", self.drill)
