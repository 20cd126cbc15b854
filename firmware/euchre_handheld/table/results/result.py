"""What the results of a hand and of a game share. Their buttons are all at the foot, clear of a finger that hurries."""

from ...coach.working import Working
from ..score_bar import put_scores
from .headline import Announcing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...app import App


class Result(Working, Announcing):
    app: "App"

    def __init__(self, app: "App", fresh: bool = False) -> None:
        """`fresh` is for a result that has only just come about, and not one that the player comes back to."""
        super().__init__(app)
        assert app.session
        self.session, self.fresh = app.session, fresh
        self.work = self._working()
        app.trail[-1].arguments = ()

    def _working(self) -> "Iterator[int]":
        yield from self.fanfare or ()
        self.fanfare = None
        yield from self.going_over()

    def animating(self) -> bool:
        return self.fanfare is not None

    def going_over(self) -> "Iterator[int]":
        """Expert's work, which waits for the fanfare."""
        return self.catching_up({})

    def put_title(self) -> None:
        put_scores(self, self.session, self.session.game.score())
