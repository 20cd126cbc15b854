"""The hands of a game in the history, each with its count of mistakes, and the way to review it."""

from euchre.cards import NONE
from euchre.points import MISTAKE

from ..coach.wording import points
from ..coach.working import revived
from ..graphics.cardface import SUIT_SIGNS
from ..ui.bars import title
from ..ui.menu import TITLE_BAR
from ..ui.names import seat_name, sides_in_order
from .listing import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App


class PastHands(Listing):
    def __init__(
        self, app: "App", number: int, page: list[int] | None = None, graded: dict[int, tuple[int, int]] | None = None
    ) -> None:
        """`graded` has the mistakes and the cost of the hands that Expert has been over."""
        super().__init__(app)
        self.page, self._graded, self._number = page or [0], graded or {}, number
        app.trail[-1].arguments = (number, self.page, self._graded)
        self._hands: list[bytes] = []
        self._labels = self._read()
        self.length, self.work = len(self._labels), self._grading()

    def _read(self) -> list[str]:
        from ..store import history

        say = self.say
        labels: list[str] = []
        self._hands = history.records(self.app.files, self._number)
        if session := self._hands and revived(self._hands[0]):  # for the names of the seats
            for past in map(history.PastHand, self._hands):
                call = say("no-call")
                if past.maker != NONE:
                    call = SUIT_SIGNS[past.trump] + " " + seat_name(say, session, past.maker)
                score = "-".join(str(past.score[side]) for side in sides_in_order(session))
                labels.append(f"{len(labels) + 1}. {call}, {score}")
        return labels

    def _grading(self) -> "Iterator[int]":
        for place in self.places():
            if place not in self._graded:
                grades = yield from self.grading_past(self._hands[place])
                if grades is None:
                    return
                costs = [cost for _, _, cost in grades]
                self._graded[place] = (sum(cost >= MISTAKE for cost in costs), sum(costs))
                self.show()
                yield 0

    def turn(self) -> None:
        super().turn()
        self.work = self._grading()

    def put_title(self) -> None:
        self.scene.put(TITLE_BAR, title(self.scene.width, self.say("game-title", self._number)))

    def line(self, place: int) -> tuple[str, str]:
        text = self._labels[place]
        if place not in self._graded:
            return text, ""
        mistakes, cost = self._graded[place]
        return text + f" ({mistakes})" * (mistakes > 0), self.say("hand-note", mistakes, points(self.say, cost))

    def open_at(self, place: int) -> None:
        if session := revived(self._hands[place]):
            self.app.open("review", session)
