"""Who won the game."""

from euchre.cards import NONE
from euchre.code_signs import encode

from ...drivers import beeper
from ...graphics.canvas import BOLD, CENTRE
from ...graphics.colours import MINT
from ...ui.names import compass, is_you, seat_name
from .headline import our_side
from .result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.flow import Flow


class GameResult(Result):
    section = "table/game-result"
    across = ((1, 2), (2, 3))

    def show(self) -> None:
        together = self.session.shared or self.session.linked
        self.rows = ("new-game", "past-hands" if together else "skill", "score-sheet", "my-game", "menu")
        super().show()
        self.announce(
            beeper.GAME_WON if self._good() else beeper.GAME_LOST, self._good(), self._good() and not self._tied()
        )

    def _good(self) -> bool:
        ours, score = our_side(self.session), self.session.game.score()
        return ours == NONE or score[ours] == max(score)

    def _tied(self) -> bool:
        return self.session.game.winner() == NONE

    def lay_out(self, flow: "Flow") -> None:
        session, game, say = self.session, self.session.game, self.say
        headline = "game-over" if our_side(session) == NONE else "won" if self._good() else "lost"
        self.add_headline(flow, "tied" if self._tied() else headline, self._good())
        flow.text(say("tied", max(game.score())) if self._tied() else self._who_won(), BOLD, CENTRE, space=8)
        flow.text(say("code", encode(game.rules, game.seed)), align=CENTRE, ink=MINT, space=10)

    def _who_won(self) -> str:
        session, game, say = self.session, self.session.game, self.say
        winners = list(range(game.winner(), game.rules.seats, game.rules.sides))
        winners.sort(key=lambda seat: -1 if is_you(session, seat) else compass(session, seat))
        key = "pair-won" if len(winners) == 2 else "you-won" if is_you(session, winners[0]) else "seat-won"
        best, second = sorted(game.score(), reverse=True)[:2]
        return say(key, best, second, *[seat_name(say, session, seat) for seat in winners])

    def leave(self) -> None:
        from ...game import ledger

        app = self.app
        app.session = None
        app.defer(ledger.drop_game, app.files, self.session)
        app.go("menu")

    def choose(self, row: str) -> None:
        if row == "new-game":
            from ..new_game import offer_game

            offer_game(self.app, self.session.people if self.session.shared else 0)
        elif row == "menu":
            self.leave()
        elif row == "score-sheet":
            self.app.open(row, self.session)
        elif row == "my-game":
            self.app.open(row)
        else:
            self.app.open(row, self.session.number)
