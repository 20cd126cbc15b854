"""The way out of any lesson."""

from ..ui.navigation import Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def leave_lesson(app: "App") -> None:
    if app.settings.lesson:
        app.settings.lesson = 0
        app.defer(app.settings.save, app.files)
    app.trail = [Stop("menu"), Stop("learn")]
    app.open("course")
