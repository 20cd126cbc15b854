"""The hands of a game in the history, each with its count of mistakes, and the way to review it."""

from euchre.cards import NONE
from euchre.points import MISTAKE

from ..coach.working import Working, revived
from ..graphics.cardface import SUIT_SIGNS
from ..ui.listing import Listing
from ..ui.names import seat_name, side_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..game.session import Session


class PastHands(Working, Listing):
    app: "App"
    section = "review/past-games"

    def __init__(
        self, app: "App", number: int, place: list[int] | None = None, graded: dict[int, int] | None = None
    ) -> None:
        """`graded` has the mistakes of the hands that Expert has been over."""
        super().__init__(app)
        self.place, self._graded, self._number = place or [0], graded or {}, number
        app.trail[-1].arguments = (number, self.place, self._graded)
        self._read()
        self._stories: dict[int, tuple[str, str]] = {}  # of the page
        self.length, self.work = len(self._hands) if self._hands and revived(self._hands[0]) else 0, self._grading()

    def _read(self) -> None:
        from ..store import history

        self._hands = history.records(self.app.files, self._number)

    def _told(self, record: bytes, session: "Session | None") -> tuple[str, str]:
        """Who called what, and who scored. The session gives the names of the seats."""
        from ..store.history import PastHand

        say, past = self.say, PastHand(record)
        if past.maker == NONE or not session:
            return say("no-call"), ""
        gains = [past.score[side] - past.score_before[side] for side in range(past.rules.sides)]
        scorers = [side_name(say, session, side) for side, gain in enumerate(gains) if gain]
        call = say("lone" if past.alone else "call", SUIT_SIGNS[past.trump], seat_name(say, session, past.maker))
        return call, (scorers[0] if len(scorers) == 1 else say("defenders")) + " +" + str(max(gains))

    def _grading(self) -> "Iterator[int]":
        for place in self.places():
            if place not in self._graded:
                grades = yield from self.grading_past(self._hands[place])
                if grades is None:
                    return
                self._graded[place] = sum(cost >= MISTAKE for _, _, cost, _ in grades)
                self.show()
                yield 0

    def turn(self, step: int) -> None:
        super().turn(step)
        self.work = self._grading()

    def heading(self) -> str:
        return self.say("game-title", self._number)

    def line(self, place: int) -> tuple[str, str, str]:
        if place not in self._stories:
            named = revived(self._hands[0])  # not kept, since Expert needs the room
            self._stories = {each: self._told(self._hands[each], named) for each in self.places()}
        mistakes = self._graded.get(place)
        note = "checking" if mistakes is None else f"mistakes{min(mistakes, 2)}"
        return self._stories[place] + (self.say("hand-note", place + 1, self.say(note, mistakes)),)

    def choose(self, row: str) -> None:
        if session := revived(self._hands[int(row)]):
            self.app.open("review", session)
