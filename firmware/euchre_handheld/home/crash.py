"""Shown after an unexpected error. It leads to the menu, never straight back to what failed."""

from ..game.restoring import load_session
from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Crash(Dialog):
    app: "App"
    message = "crash"
    rows = ("ok",)

    def choose(self, row: str) -> None:
        self.leave()

    def leave(self) -> None:
        app = self.app

        def reload() -> None:
            app.session = load_session(app.files)  # the one in memory may be half changed
            app.go("menu")

        app.go("menu")  # first, so that an error in reloading is reported and is not taken for this screen's
        app.defer(reload)
