"""A lesson: a fixed deal at the real table, with notes before each of the player's turns and after the last."""

from euchre.actions import is_card
from euchre.cards import NONE
from euchre.game import Game
from euchre.table import OVER

from ..drivers import beeper
from ..game.guided import Guided
from ..table.play import TableScreen
from ..table.score_bar import put_scores
from ..table.tools import MENU, MORE
from ..ui.texts import Words
from .note import pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.view import View

    from ..game.session import Session
    from ..table.prompt import Prompt

_THINK_MS = 400  # slower than in a game, so that a newcomer can follow


class Lesson(TableScreen):
    note = ""  # the key of the one that is up

    def played(self) -> "Session":
        from .script import read_lesson

        settings = self.app.settings
        self._name, hand, self.actions, self._notes = read_lesson(settings.which_lesson)
        self._note_at = settings.lesson_note
        session = Guided(Game(hand.table.rules, 0), 0, 0)
        session.use(hand, self.actions[: max(0, settings.lesson - 1)])
        return session

    def _words(self, key: str) -> str:
        """The file is read each time, since a paused lesson is the fullest that the heap gets."""
        return Words(self.app.settings.language, "lessons/" + self._name)(key)

    def open_pause(self) -> None:
        self.app.open_sheet("side-pause", self.session, "leave-lesson")

    def keep(self) -> None:
        app, place = self.app, len(self.session.log) + 1
        settings = app.settings
        if (place, self._note_at) != (settings.lesson, settings.lesson_note):
            settings.lesson, settings.lesson_note = place, self._note_at
            settings.lessons_done |= (self.felt.table.phase == OVER) << settings.which_lesson
            app.defer(settings.save, app.files)

    def trick_waits(self) -> bool:
        """So that a newcomer sees who took it."""
        return True

    def choose(self, prompt: "Prompt") -> None:
        if prompt.action() == NONE or prompt.action() == self.actions[len(self.session.log)]:
            self._go_on()
        else:
            self.app.runs.calm()
            prompt.point_at(self.actions[len(self.session.log)])
            prompt.draw()
            self.app.answer(Words(self.app.settings.language, "lessons/lesson")("not-that"))

    def _run(self, dealing: bool) -> "Iterator[int]":
        yield from super()._run(dealing)
        self.felt.put_seats(NONE)
        self.put_contract()
        put_scores(self, self.session, self.session.game.score())
        self.app.sound(beeper.HAND_WON)
        yield from self._tell(self._notes[-1].split(), None)

    def _think(self, view: "View") -> "Generator[int, None, int]":
        yield self.motion.paced(_THINK_MS)
        return self.actions[len(self.session.log)]

    def _decide(self, view: "View") -> "Generator[int, None, int]":
        self.felt.put_hand(view.cards, view.legal if is_card(view.legal[0]) else None)
        return self._tell(self._notes[len(self.session.log)].split(), view)

    def _tell(self, keys: list[str], view: "View | None") -> "Generator[int, None, int]":
        """From the note that was up at power-off. With a view, the last page asks for the lesson's action."""
        for at in range(min(self._note_at, len(keys) - 1), len(keys)):
            self._note_at, self.note = at, keys[at]
            pages = pages_of(self.felt, self._words(self.note))
            for page in pages:
                self._show(page, view if at == len(keys) - 1 and page is pages[-1] else None)
                yield 0
                self._take_answer()
        self._note_at = 0
        return self.actions[len(self.session.log)] if view else NONE

    def _show(self, page: list[str], view: "View | None") -> None:
        prompt = self._prompt_for(view) if view else self.reading()
        prompt.note, prompt.tools = page, [NONE, NONE if view else MORE, MENU]
        if view:
            prompt.point_at(self.actions[len(self.session.log)])
        self._ask(prompt)

    def _finish(self) -> None:
        from .leaving import leave_lesson

        leave_lesson(self.app)
