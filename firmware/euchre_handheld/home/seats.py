"""Chooses which seats are people, for a game on one handheld."""

from ..graphics.colours import MINT
from ..ui.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow
    from ..ui.picker import Option


class Seats(Picker):
    """Its people are a bit for each of south, west, north and east."""

    app: "App"
    section = "home/people"
    docked = 2

    def __init__(self, app: "App", people: int = 0) -> None:
        super().__init__(app)
        places = (0, 1, 2, 3) if app.settings.rules().seats == 4 else (0, 1, 3)
        self.rows = tuple("seat" + str(place) for place in places) + ("back", "deal")
        self._people = people or 1 | 1 << places[-2]

    def heading(self) -> str:
        return self.say("who-plays")

    def first_focus(self) -> int:
        return len(self.rows) - 1

    def lay_out(self, flow: "Flow") -> None:
        flow.text(self.say("partners" if "seat2" in self.rows else "cutthroat"), ink=MINT)
        self.add_tiles(flow)

    def options(self, row: str) -> "list[Option]":
        return [(self.say(key), "") for key in ("computer", "person") if row != "deal"]

    def picked(self, row: str) -> int:
        return self._people >> int(row[4]) & 1

    def pick(self, row: str, option: int) -> None:
        people = self._people & ~(1 << int(row[4])) | option << int(row[4])
        if people:
            self._people, self.app.trail[-1].arguments = people, (people,)
        else:
            self.app.defer(self.app.answer, self.say("nobody"))

    def choose(self, row: str) -> None:
        if row == "deal":
            from ..table.new_game import offer_game

            offer_game(self.app, self._people)
        else:
            super().choose(row)
