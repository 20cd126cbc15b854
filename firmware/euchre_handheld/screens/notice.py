"""Tells the player that something went wrong, and what was done about it."""

from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Notice(Dialog):
    rows = ("ok",)

    def __init__(self, app: "App", message: str) -> None:
        super().__init__(app)
        self.message = message
        self.guard()

    def choose(self, row: str) -> None:
        self.app.close()


SCREEN = Notice
