"""Chooses which seats are people, for a game on one handheld."""

from euchre.cards import count

from ..graphics.canvas import LEFT
from ..ui.bars import title
from ..ui.menu import TITLE_BAR, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Seats(Menu):
    """Its people are a bit for each of south, west, north and east."""

    app: "App"
    section = "home/people"
    align = LEFT

    def __init__(self, app: "App", people: int = 0) -> None:
        super().__init__(app)
        places = (0, 1, 2, 3) if app.settings.rules().seats == 4 else (0, 1, 3)
        self.rows = ("deal",) + tuple("seat" + str(place) for place in places) + ("back",)
        self._people = people or 1 | 1 << places[-2]

    def put_title(self) -> None:
        self.scene.put(TITLE_BAR, title(self.scene.width, self.say("one-handheld")))

    def value(self, row: str) -> str:
        return self.say("person" if self._people >> int(row[4]) & 1 else "computer") if row.startswith("seat") else ""

    def note(self, row: str) -> str:
        if row == "deal":
            return self.say("deal-note", self.say("game" + str(self.app.settings.game)), count(self._people))
        return "" if row == "back" else self.say("partners-note" if "seat2" in self.rows else "cutthroat-note")

    def adjust(self, row: str, step: int) -> None:
        self._people = self._people ^ 1 << int(row[4]) or self._people  # someone has to play
        self.app.trail[-1].arguments = (self._people,)
        self.show()

    def choose(self, row: str) -> None:
        from ..table.new_game import offer_game

        offer_game(self.app, self._people)
