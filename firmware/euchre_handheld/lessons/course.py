"""The lessons of Learn to Play, with a tick on those that are finished."""

from ..graphics.canvas import LEFT
from ..store.settings import LESSONS, TABLE_LESSONS
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Course(Menu):
    app: "App"
    section = "lessons/course"
    rows = LESSONS[TABLE_LESSONS:] + LESSONS[:TABLE_LESSONS] + ("back",)  # the pictures come first

    def _is_done(self, row: str) -> bool:
        return row != "back" and bool(self.app.settings.lessons_done >> LESSONS.index(row) & 1)

    def first_focus(self) -> int:
        return min(at for at, row in enumerate(self.rows) if not self._is_done(row))

    def label(self, row: str) -> str:
        return (
            f"{self.rows.index(row) + 1}. {self.say(row)}" + " ✓" * self._is_done(row)
            if row in LESSONS
            else super().label(row)
        )

    def aligned(self, in_a_grid: bool) -> int:
        return LEFT

    def choose(self, row: str) -> None:
        app, settings = self.app, self.app.settings
        settings.which_lesson, settings.lesson, settings.lesson_note = LESSONS.index(row), 1, 0
        app.defer(settings.save, app.files)
        if settings.which_lesson < TABLE_LESSONS:
            app.open("lesson", True)
        else:
            app.open("primer")
