"""The games in the history, newest first."""

from euchre.cards import NONE, cards_in
from euchre.game import winner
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

    def _last_hand(self, place: int) -> "tuple[history.PastHand | None, int]":
        """And how many hands the game has."""
        hands = history.records(self.app.files, self._games[place])
        return history.PastHand(hands[-1]) if hands else None, len(hands)

    def line(self, place: int) -> tuple[str, str]:
        say, number, (last, hands) = self.say, self._games[place], self._last_hand(place)
        if not last:
            return say("no-hands", number), ""
        sides, people = last.rules.sides, cards_in(last.people)
        ours, won = people[0] % sides if len(people) == 1 else 0, winner(last.rules, last.score[:sides])
        score = "-".join(str(last.score[(ours + side) % sides]) for side in range(sides))
        kind = "unfinished" if won == NONE else "together" if len(people) != 1 else "won" if won == ours else "lost"
        against = say("level" + str(last.opponents)) if len(people) == 1 else say("people", len(people))
        return say(kind, number, score), say(
            "game-note", say("game" + str(GAME_TYPES.index(last.rules.game))), against, hands
        )

    def open_at(self, place: int) -> None:
        if last := self._last_hand(place)[0]:
            self.app.open("past-hands" if last.people & last.people - 1 else "skill", self._games[place])
