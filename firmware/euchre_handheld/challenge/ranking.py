"""The challenges that have been finished, from the best result down, and one of them by itself."""

from ..ui.dialog import Dialog
from ..ui.listing import Listing
from .deals import share_line, shown
from .results import GIVEN_UP, MARKED, Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.screen import Screen


def _told(screen: "Screen", entry: tuple[int, ...]) -> tuple[str, str, str]:
    """Its name, its best result, and its first."""
    (number, first, best), say = entry, screen.say
    marked = number >= MARKED
    tried = say("first-given-up") if first == GIVEN_UP else say("first-try-was", shown(first, marked))
    return (
        say("challenge-number", number % MARKED),
        say("out-of-100" if marked else "in-points", shown(best, marked)),
        tried,
    )


def _share(screen: "Screen", entry: tuple[int, ...]) -> tuple[int, str]:
    number, first, best = entry
    return number % MARKED, share_line(
        screen.app.settings.language, number % MARKED, best, number >= MARKED, first == best
    )


class ChallengeResults(Listing):
    app: "App"
    section = "challenge/menu"

    def __init__(self, app: "App", place: list[int] | None = None) -> None:
        super().__init__(app)
        results, self.place = Results(app.files), place or [0]
        app.trail[-1].arguments = (self.place,)
        self._entries = [entry for entry in map(results.entry, results.ranked()) if entry[2] != GIVEN_UP]
        self.length = len(self._entries)

    def heading(self) -> str:
        return self.say("results")

    def line(self, place: int) -> tuple[str, str, str]:
        return _told(self, self._entries[place])

    def share(self) -> tuple[int, str] | None:
        """The number and the result of the row that has the cursor."""
        row = self.choices[self.focus]
        return _share(self, self._entries[int(row) if row.isdigit() else self.place[0]]) if self._entries else None

    def choose(self, row: str) -> None:
        self.app.open("challenge-record", self._entries[int(row)])


class ChallengeRecord(Dialog):
    app: "App"
    section = "challenge/menu"
    rows, across = ("back", "play-it-again"), ((2,), (2,))

    def __init__(self, app: "App", entry: tuple[int, ...]) -> None:
        super().__init__(app)
        self._entry = entry

    def heading(self) -> str:
        return _told(self, self._entry)[0]

    def text(self) -> str:
        _, best, first = _told(self, self._entry)
        return (
            self.say("played-note", best)
            + " "
            + first
            + (" " + self.say("scored-by-points")) * (self._entry[0] < MARKED)
        )

    def share(self) -> tuple[int, str]:
        return _share(self, self._entry)

    def choose(self, row: str) -> None:
        from .start import offer_challenge

        offer_challenge(self.app, self._entry[0] % MARKED)
