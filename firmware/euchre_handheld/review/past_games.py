"""The games in the history, newest first."""

from euchre.cards import NONE, cards_in
from euchre.rules import GAME_TYPES

from ..store import history
from .listing import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class PastGames(Listing):
    def __init__(self, app: "App", page: list[int] | None = None) -> None:
        super().__init__(app)
        self.page = page or [0]
        app.trail[-1].arguments = (self.page,)
        self._games = history.games(app.files)[::-1]
        self.length = len(self._games)

    def line(self, place: int) -> tuple[str, str]:
        say, number = self.say, self._games[place]
        stored = history.stored(self.app.files, number)
        hands = [record for record in stored if record]
        if not hands:
            return say("no-hands", number), ""
        last = history.PastHand(hands[-1])
        sides, people, won = last.rules.sides, cards_in(last.people), last.winner()
        ours = people[0] % sides if len(people) == 1 else 0
        score = "-".join(str(last.score[(ours + side) % sides]) for side in range(sides))
        kind = "unfinished" if won == NONE else "together" if len(people) != 1 else "won" if won == ours else "lost"
        label = say("end-missing" if won == NONE and not stored[-1] else kind, number, score)
        if not all(history.with_gaps(stored)):
            return label, say("gap-note", len(hands))
        against = say("level" + str(last.opponents)) if len(people) == 1 else say("people", len(people))
        return label, say("game-note", say("game" + str(GAME_TYPES.index(last.rules.game))), against, len(hands))

    def open_at(self, place: int) -> None:
        if hands := history.records(self.app.files, self._games[place]):
            people = history.PastHand(hands[-1]).people
            self.app.open("past-hands" if people & people - 1 else "skill", self._games[place])
