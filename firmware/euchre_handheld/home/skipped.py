"""DOWN held at power-on leaves the board at the REPL, in case Ctrl-C cannot be sent in time."""

from ..graphics.canvas import CENTRE
from ..ui.paragraph import paragraph, wrapped
from ..ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Skipped(Screen):
    app: "App"
    section = "ui/messages"

    def show(self) -> None:
        scene, width = self.scene, self.scene.width - 40
        scene.put(0, paragraph(wrapped(scene.canvas, self.say("skipped"), width), 20, 80, width, CENTRE))
        self.app.running = False
