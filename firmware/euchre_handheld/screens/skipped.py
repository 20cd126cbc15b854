"""DOWN held at power-on leaves the board at the REPL, in case Ctrl-C cannot be sent in time."""

from ..graphics.canvas import CENTRE
from ..ui.paragraph import paragraph_item
from ..ui.screen import Screen


class Skipped(Screen):
    section = "messages"

    def show(self) -> None:
        scene = self.scene
        scene.put(0, paragraph_item(scene.canvas, self.say("skipped"), 20, 80, scene.width - 40, CENTRE))
        self.app.running = False

    def press(self, key: int, fresh: bool) -> None:
        pass


SCREEN = Skipped
