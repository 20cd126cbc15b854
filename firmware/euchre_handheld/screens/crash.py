"""Shown after an unexpected error. It leads to the menu, never straight back to what failed."""

from ..store.loading import load_session
from ..ui.dialog import Dialog


class Crash(Dialog):
    message = "crash"
    rows = ("back",)

    def label(self, row: str) -> str:
        return self.say("ok")

    def leave(self) -> None:
        app = self.app
        app.go("menu")  # first, so that an error below is reported and is not taken for this screen's
        app.session = load_session(app.files)  # the one in memory may be half changed
        app.go("menu")


SCREEN = Crash
