"""The games in the history, newest first."""

from euchre.cards import NONE, cards_in
from euchre.rules import GAME_TYPES

from ..store import history
from ..ui.listing import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class PastGames(Listing):
    app: "App"
    section = "review/past-games"

    def __init__(self, app: "App", place: list[int] | None = None) -> None:
        super().__init__(app)
        self.place = place or [0]
        app.trail[-1].arguments = (self.place,)
        self._games = history.games(app.files)[::-1]
        self.length = len(self._games)

    def line(self, place: int) -> tuple[str, str, str]:
        say, number = self.say, self._games[place]
        stored, name = history.stored(self.app.files, number), say("game-title", number)
        hands = [record for record in stored if record]
        if not hands:
            return name, "", say("no-hands")
        last = history.PastHand(hands[-1])
        sides, people, won = last.rules.sides, cards_in(last.people), last.winner()
        ours = people[0] % sides if len(people) == 1 else 0
        score = "-".join(str(last.score[(ours + side) % sides]) for side in range(sides))
        kind = "tied" if won == NONE else "together" if len(people) != 1 else "won" if won == ours else "lost"
        result = say(kind if last.ended_the_game() else "unfinished" if stored[-1] else "end-missing", score)
        if not all(history.with_gaps(stored)):
            return name, result, say("gap-note")
        against = say("level" + str(last.opponents)) if len(people) == 1 else say("people", len(people))
        return name, result, say("game" + str(GAME_TYPES.index(last.rules.game))) + ", " + against

    def choose(self, row: str) -> None:
        number = self._games[int(row)]
        if hands := history.records(self.app.files, number):
            people = history.PastHand(hands[-1]).people
            self.app.open("past-hands" if people & people - 1 else "skill", number)
        else:
            self.app.answer(self.say("no-hands"))
