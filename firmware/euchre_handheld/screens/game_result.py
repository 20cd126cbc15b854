"""Who won the game."""

from euchre import gamecode

from ..drivers import beeper
from ..drivers.memory import borrow
from ..graphics.canvas import CENTRE, TITLE
from ..graphics.colours import FELT, MINT, PAPER
from ..graphics.scene import paint_label
from ..table.felt import seat_name
from ..ui.menu import HEAD
from ..ui.paragraph import paragraph_item
from .result import Result


class GameResult(Result):
    rows = ("new-game", "score-sheet", "statistics", "menu")

    def note(self, row: str) -> str:
        return self.say("code", gamecode.encode(self.session.game.rules, self.session.game.seed))

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        game, say = self.session.game, self.say
        winner, seats = game.winner(), game.rules.seats
        self.play_once(beeper.GAME_LOST if winner else beeper.GAME_WON)
        y += (height - 110) // 2
        self.put_headline("lost" if winner else "won", not winner, x, y, width)
        score = "-".join(str(points) for points in game.score())
        self.scene.put(HEAD + 1, (x, y + 36, width, 32, paint_label, score, TITLE, CENTRE, PAPER, FELT))
        key = ("they-won" if winner else "we-won") if seats == 4 else "seat-won" if winner else "you-won"
        text = say(key, seat_name(say, seats, winner))
        self.scene.put(HEAD + 2, paragraph_item(self.scene.canvas, text, x, y + 76, width, CENTRE, MINT))

    def leave(self) -> None:
        app = self.app
        app.session = None
        app.defer(lambda: app.files.save_game(b""))
        app.go("menu")

    def choose(self, row: str) -> None:
        if row == "new-game":
            borrow("game.ledger").offer_game(self.app)
        elif row == "menu":
            self.leave()
        else:
            self.app.open(row)


SCREEN = GameResult
