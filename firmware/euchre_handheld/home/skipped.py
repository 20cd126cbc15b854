"""DOWN held at power-on leaves the board at the REPL, in case Ctrl-C cannot be sent in time."""

from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Skipped(Dialog):
    app: "App"
    message = "skipped"

    def first_focus(self) -> int:
        return -1

    def show(self) -> None:
        super().show()
        self.app.running = False
