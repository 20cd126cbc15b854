"""The lessons of Learn to Play, with a star on those that are finished."""

from ..ui.bars import title
from ..ui.menu import TITLE_BAR, Menu
from .script import LESSONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Course(Menu):
    app: "App"
    section = "lessons/course"

    def show(self) -> None:
        self._done = [name for at, name in enumerate(LESSONS) if self.app.settings.lessons_done >> at & 1]
        self.rows = LESSONS + ("menu" if len(self._done) == len(LESSONS) else "back",)
        if self.focus < 0:
            self.focus = min(at for at, row in enumerate(self.rows) if row not in self._done)
        super().show()

    def put_title(self) -> None:
        self.scene.put(TITLE_BAR, title(self.scene.width, self.say("title"), f"✩ {len(self._done)}/{len(LESSONS)}"))

    def label(self, row: str) -> str:
        return self.say(row) + " ✩" * (row in self._done)

    def note(self, row: str) -> str:
        return "" if row == "back" else self.say(row + "-note")

    def choose(self, row: str) -> None:
        app = self.app
        if row == "menu":
            app.go(row)
        else:
            app.settings.which_lesson, app.settings.lesson, app.settings.lesson_note = LESSONS.index(row), 1, 0
            app.defer(app.settings.save, app.files)
            app.open("lesson", True)
