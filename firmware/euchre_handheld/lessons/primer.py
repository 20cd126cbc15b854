"""A lesson in pictures. The settings keep which of its titled parts is up, since its pages depend on the screen."""

from ..graphics.canvas import BOLD, CENTRE
from ..store.settings import LESSONS
from ..ui.article import Article
from .leaving import leave_lesson

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Primer(Article):
    app: "App"
    style = (BOLD, CENTRE)
    centred = True

    def __init__(self, app: "App") -> None:
        super().__init__(app, "lessons/" + LESSONS[app.settings.which_lesson])
        self.paged()
        self.page, self.choices = self.starts[min(app.settings.lesson, len(self.starts)) - 1], ()

    def turn(self, step: int) -> None:
        super().turn(step)
        settings = self.app.settings
        settings.lesson = sum(start <= self.page for start in self.starts)
        settings.lessons_done |= (self.page == self.pages - 1) << settings.which_lesson
        self.app.defer(settings.save, self.app.files)

    def leave(self) -> None:
        leave_lesson(self.app)
