"""What the results of a hand and of a game share."""

from ..graphics.canvas import CENTRE, TITLE
from ..graphics.colours import FELT, GOLD, PAPER
from ..graphics.scene import paint_label
from ..table.felt import put_scores
from ..ui.menu import HEAD, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Result(Menu):
    section = "results"
    font = "title"
    head_height = 134

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.session
        self.session = app.session
        self.guard()

    def put_title(self) -> None:
        put_scores(self, self.session, self.session.game.score())

    def put_headline(self, key: str, good: bool, x: int, y: int, width: int) -> None:
        text = self.say("headline-" + key)
        self.scene.put(HEAD, (x, y, width, 32, paint_label, text, TITLE, CENTRE, GOLD if good else PAPER, FELT))

    def play_once(self, tune: bytes) -> None:
        """Not again on coming back from another screen."""
        if self.focus < 0:
            self.app.defer(lambda: self.app.sound(tune))
