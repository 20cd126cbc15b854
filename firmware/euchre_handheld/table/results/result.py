"""What the results of a hand and of a game share."""

from ...coach.working import Working
from ...graphics.canvas import CENTRE, TITLE
from ...graphics.colours import FELT, GOLD, PAPER
from ...graphics.items import label
from ...ui.menu import HEAD, Menu
from ..score_bar import put_scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...app import App

_SPARKS = HEAD + 8  # the first of the fanfare's slots


class Result(Working, Menu):
    app: "App"
    font = "title"

    def __init__(self, app: "App", fresh: bool = False) -> None:
        """`fresh` is for a result that has only just come about, and not one that the player comes back to."""
        super().__init__(app)
        assert app.session
        self.session, self._fresh = app.session, fresh
        self._fanfare: Iterator[int] | None = None
        self.work = self._working()
        app.trail[-1].arguments = ()

    def _working(self) -> "Iterator[int]":
        yield from self._fanfare or ()
        self._fanfare = None
        yield from self.going_over()

    def animating(self) -> bool:
        return self._fanfare is not None

    def going_over(self) -> "Iterator[int]":
        """Expert's work, which waits for the fanfare."""
        return self.catching_up({})

    def put_title(self) -> None:
        put_scores(self, self.session, self.session.game.score())

    def announce(self, key: str, good: bool, big: bool, tune: bytes, x: int, y: int, width: int) -> None:
        """Puts the headline. A fresh one has its tune and, if it is a big moment, a fanfare."""
        text = self.say("headline-" + key)
        self.scene.put(HEAD, label(text, TITLE, x, y, width, CENTRE, GOLD if good else PAPER, FELT))
        if self._fresh:
            self._fresh = False
            self.app.defer(self.app.sound, tune)
            if big:
                from .fanfare import fanfare

                self._fanfare = fanfare(self.scene, self.app.clock, _SPARKS, x, y, width, good)
