"""What the results of a hand and of a game share."""

from ..graphics.canvas import CENTRE, TITLE
from ..graphics.colours import FELT, GOLD, PAPER
from ..graphics.items import label
from ..table.felt import put_scores
from ..ui.menu import HEAD, Menu
from ..ui.screen import UNTIL_A_KEY
from .fanfare import fanfare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App

_SPARKS = HEAD + 8  # the first of the fanfare's slots


class Result(Menu):
    app: "App"
    section = "results"
    font = "title"

    def __init__(self, app: "App", fresh: bool = False) -> None:
        """`fresh` is for a result that has only just come about, and not one that the player comes back to."""
        super().__init__(app)
        assert app.session
        self.session, self._fresh = app.session, fresh
        self._fanfare: Iterator[int] | None = None
        app.trail[-1].arguments = ()

    def put_title(self) -> None:
        put_scores(self, self.session, self.session.game.score())

    def announce(self, key: str, good: bool, big: bool, tune: bytes, x: int, y: int, width: int) -> None:
        """Puts the headline. A fresh one has its tune and, if it is a big moment, a fanfare."""
        text = self.say("headline-" + key)
        self.scene.put(HEAD, label(text, TITLE, x, y, width, CENTRE, GOLD if good else PAPER, FELT))
        if self._fresh:
            self._fresh = False
            self.app.defer(lambda: self.app.sound(tune))
            if big:
                self._fanfare = fanfare(self.scene, self.app.clock, _SPARKS, x, y, width, good)

    def busy(self) -> bool:
        return self._fanfare is not None

    def tick(self) -> int:
        for wait in self._fanfare or ():
            return wait
        self._fanfare = None
        return UNTIL_A_KEY
