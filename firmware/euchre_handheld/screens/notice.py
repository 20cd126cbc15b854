"""Tells the player that something went wrong, and what was done about it."""

from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.navigation import Navigator


class Notice(Dialog):
    rows = ("ok",)

    def __init__(self, app: "Navigator", message: str) -> None:
        super().__init__(app)
        self.message = message

    def choose(self, row: str) -> None:
        self.app.close()


SCREEN = Notice
