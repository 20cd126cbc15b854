"""The main menu."""

from euchre.rules import GAME_TYPES

from ..graphics.canvas import CENTRE, TITLE
from ..graphics.cardface import EDGED, card_item
from ..graphics.colours import FELT, GOLD
from ..graphics.items import label
from ..ui.menu import HEAD, Menu
from ..ui.names import sides_in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

# The logo font has just these cards, and the game's name as the glyph E.
_BOWERS = (8, 14)  # the jacks of diamonds and hearts


class MainMenu(Menu):
    app: "App"
    section = "home/menu"
    font = "logo"
    top = 0
    head_height = 70

    def show(self) -> None:
        session = self.app.session
        rows = ("new-game", "challenge", "learn", "friends", "statistics", "options")
        self.rows = ("continue",) + rows if session and not session.finished else rows
        if session:
            session.cover()
        self.app.note_place(0)
        super().show()

    def put_title(self) -> None:
        pass

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        scene, beside = self.scene, width > height
        left, top = (x + 8, y + 2) if beside else (x + 36, y + 48)
        for place, card in enumerate(_BOWERS):
            scene.put(HEAD + place, card_item(card, left + 42 * place, top + 2 * (1 - place), 0, EDGED))
        x, y, width = (x + 100, y + 19, width - 100) if beside else (x, y + 122, width)
        scene.put(HEAD + 2, label("E", TITLE, x, y, width, CENTRE, GOLD, FELT))

    def note(self, row: str) -> str:
        say, session, settings = self.say, self.app.session, self.app.settings
        if row == "continue" and session:
            score = " - ".join(str(session.game.score()[side]) for side in sides_in_order(session))
            return say("game" + str(GAME_TYPES.index(session.game.rules.game))) + ", " + score
        if row == "new-game":
            return say("new-game-note", say("game" + str(settings.game)), say("level" + str(settings.opponents)))
        return say(row + "-note")

    def choose(self, row: str) -> None:
        app = self.app
        if row == "new-game":
            from ..table.new_game import offer_game

            offer_game(app)
        elif row == "continue":
            app.go("table")
        else:
            app.open(row)
