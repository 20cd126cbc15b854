"""Who won the game."""

from euchre import gamecode

from ...drivers import beeper
from ...graphics.canvas import CENTRE, TITLE
from ...graphics.colours import FELT, MINT, PAPER
from ...graphics.items import label
from ...ui.menu import HEAD
from ...ui.names import compass, is_you, seat_name, sides_in_order
from ...ui.paragraph import paragraph, wrapped
from .result import Result


class GameResult(Result):
    section = "table/game-result"
    head_height = 112

    def show(self) -> None:
        together = self.session.shared or self.session.linked
        self.rows = ("new-game", "past-hands" if together else "skill", "score-sheet", "statistics", "menu")
        super().show()

    def note(self, row: str) -> str:
        return self.say("code", gamecode.encode(self.session.game.rules, self.session.game.seed))

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        session, game, say = self.session, self.session.game, self.say
        sides, winner = sides_in_order(session), game.winner()
        good = session.shared or winner == sides[0]
        y += (height - 106) // 2
        headline = "game-over" if session.shared else "won" if good else "lost"
        self.announce(headline, good, good, beeper.GAME_WON if good else beeper.GAME_LOST, x, y, width)
        score = "-".join(str(game.score()[side]) for side in sides)
        self.scene.put(HEAD + 1, label(score, TITLE, x, y + 36, width, CENTRE, PAPER, FELT))
        winners = sorted(range(winner, game.rules.seats, game.rules.sides), key=lambda seat: compass(session, seat))
        key = "pair-won" if len(winners) == 2 else "you-won" if is_you(session, winner) else "seat-won"
        lines = wrapped(self.scene.canvas, say(key, *[seat_name(say, session, seat) for seat in winners]), width)
        self.scene.put(HEAD + 2, paragraph(lines, x, y + 74, width, CENTRE, MINT))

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
        elif row == "statistics":
            self.app.open(row)
        else:
            self.app.open(row, self.session.number)
