"""A lesson: a fixed deal at the real table, with notes before each of the player's turns and after the last."""

from euchre.actions import is_card
from euchre.cards import NONE
from euchre.game import Game
from euchre.table import OVER

from ..drivers import beeper
from ..game.unaided import Guided
from ..graphics.canvas import CENTRE
from ..graphics.colours import DARK, FELT, GOLD, PAPER
from ..graphics.items import box
from ..table.go_on import GoOn
from ..table.play import TableScreen
from ..table.score_bar import put_scores
from ..table.slots import FIGURES, NOTE
from ..ui.bars import FOOTER_HEIGHT
from ..ui.navigation import Stop
from ..ui.paragraph import LINE, paragraph, wrapped
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.view import View

    from ..app import App
    from ..game.session import Session
    from ..table.prompt import Prompt

_THINK_MS = 400  # slower than in a game, so that a newcomer can follow
_LOW_NOTE_HEIGHT = 66


def leave_lesson(app: "App") -> None:
    if app.settings.lesson:
        app.settings.lesson = 0
        app.defer(app.settings.save, app.files)
    app.trail = [Stop("menu"), Stop("learn")]
    app.open("course")


class Lesson(TableScreen):
    note = ""  # the key of the one that is up

    def played(self) -> "Session":
        from .script import read_lesson

        settings = self.app.settings
        name, hand, self.actions, self._notes = read_lesson(settings.which_lesson)
        self._words = Words(settings.language, "lessons/" + name, Words(settings.language, "lessons/lesson"))
        self._note_at = settings.lesson_note
        session = Guided(Game(hand.table.rules, 0), 0, 0)
        session.use(hand, self.actions[: max(0, settings.lesson - 1)])
        return session

    def show(self) -> None:
        if self.app.settings.lesson:
            super().show()
        else:  # none is under way, so the player picks one
            self.app.trail.pop()
            self.app.open("course")

    def refresh(self) -> None:
        super().refresh()
        if self.prompt:
            self._put_note()

    def tap(self, x: int, y: int) -> None:
        if self.scene.slot_at(x, y) not in (NOTE, NOTE + 1):  # which can hide the bar that opens the menu
            super().tap(x, y)
        elif self.prompt and self.prompt.action() == NONE:
            self._go_on()

    def pause(self) -> None:
        self.app.open_sheet("side-pause", self.session, "leave-lesson")

    def keep(self) -> None:
        app, place = self.app, len(self.session.log) + 1
        settings = app.settings
        if (place, self._note_at) != (settings.lesson, settings.lesson_note):
            settings.lesson, settings.lesson_note = place, self._note_at
            settings.lessons_done |= (self.felt.table.phase == OVER) << settings.which_lesson
            app.defer(settings.save, app.files)

    def _confirm(self, prompt: "Prompt") -> None:
        if prompt.action() == NONE or prompt.action() == self.actions[len(self.session.log)]:
            self._go_on()
        else:
            prompt.draw()
            self.felt.put_status(self._words("not-that"), True, GOLD)

    def _run(self, dealing: bool) -> "Iterator[int]":
        yield from super()._run(dealing)
        self.felt.put_seats(NONE)
        self.felt.put_contract()
        put_scores(self, self.session, self.session.game.score())
        self.app.sound(beeper.HAND_WON)
        for key in self._unread(self._notes[-1].split()):
            yield from self._tell(key, GoOn(self.session.view()))

    def _think(self, view: "View") -> "Generator[int, None, int]":
        yield self.motion.paced(_THINK_MS)
        return self.actions[len(self.session.log)]

    def _decide(self, view: "View") -> "Generator[int, None, int]":
        felt, step, bidding = self.felt, len(self.session.log), not is_card(view.legal[0])
        keys = self._notes[step].split()
        felt.put_hand(view.cards, None if bidding else view.legal)
        for key in self._unread(keys):
            yield from self._tell(key, self._prompt_for(view) if key == keys[-1] else GoOn(view))
        return self.actions[step]

    def _unread(self, keys: list[str]) -> "Iterator[str]":
        """The notes of a turn, from the one that was up at power-off."""
        for at in range(min(self._note_at, len(keys) - 1), len(keys)):
            self._note_at = at
            yield keys[at]
        self._note_at = 0

    def _tell(self, key: str, prompt: "Prompt") -> "Iterator[int]":
        self.note, self.prompt = key, prompt
        self._put_note()
        yield from self._ask(prompt)
        self.felt.put_seats(NONE if self.felt.table.phase == OVER else self.session.viewer)

    def _put_note(self) -> None:
        felt, scene, key = self.felt, self.scene, self.note.lstrip("_")
        x, y, height = 0, 0, felt.layout.note_bottom
        if key != self.note:
            x, height = max(0, felt.layout.hand[0] - 6), _LOW_NOTE_HEIGHT
            y = scene.height - FOOTER_HEIGHT - height
        elif felt.layout.figures[1][1] < height:
            felt.clear(FIGURES + 1, 3)  # or it would cut off their heads
        width = scene.width - x
        lines = wrapped(scene.canvas, self._text(key), width - 10)
        scene.put(NOTE, box(x, y, width, height, DARK, FELT))
        y += (height - LINE * len(lines)) // 2
        scene.put(NOTE + 1, paragraph(lines, x + 5, y, width - 10, CENTRE, PAPER, DARK))
        if self.prompt and self.prompt.action() == NONE:
            felt.put_status(self._text("go-on"), True, GOLD)

    def _text(self, key: str) -> str:
        try:
            return self._words(key + "-tap" * self.app.tapping)
        except KeyError:  # only the notes that name keys have a twin
            return self._words(key)

    def _finish(self) -> None:
        leave_lesson(self.app)
