"""The main menu, whose tiles say where the player stands."""

from euchre.cards import count
from euchre.rules import Rules

from ..drivers.hardware import LOW_CHARGE
from ..graphics.canvas import CENTRE, TITLE
from ..graphics.cardface import EDGED, HEIGHT, card_item
from ..graphics.colours import FELT, GOLD
from ..graphics.items import label
from ..routes import part
from ..store.settings import LESSONS
from ..ui.menu import Menu
from ..ui.names import score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow

# The logo font has just these cards, and the game's name as the glyph E.
_BOWERS = (8, 14)  # the jacks of diamonds and hearts
_TILES = ("new-game", "challenge", "learn", "friends", "my-game", "options")


class MainMenu(Menu):
    app: "App"
    section = "home/menu"
    font = "logo"
    top = docked = 0
    columns = (2, 3)

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        session, self._charge = app.session, app.hardware.charge()
        going_on = ("continue",) * bool(session and not session.finished)
        self.rows = going_on + ("large-print",) * (not app.settings.print_offered) + _TILES
        self._standing = {"challenge": " ", "my-game": " "}  # until their files have been read
        if session:
            session.cover()
            session.cards_shown = True  # as they may be, in Past Games
        app.note_place(0)
        self._looked_up = False

    def first_focus(self) -> int:
        return 0 if self.rows[0] == "continue" else self.rows.index("new-game")

    def busy(self) -> bool:
        return not self._looked_up

    def tick(self) -> int:
        if not (self._looked_up or self.scene.dirty):
            self._looked_up = True
            streak = part("challenge-streak")(self.app.files)
            self._standing["challenge"] = self.say("streak", streak) if streak else self.say("challenge-note")
            self._standing["my-game"] = self._rating()
            self.show()
        return super().tick()

    def _rating(self) -> str:
        from ..coach.standing import HANDS_TO_SETTLE, ratings

        found, hands = ratings(self.app)
        key = "rating" if hands >= HANDS_TO_SETTLE else "rating-so-far" if found else "my-game-note"
        return self.say(key, *found[-1:])

    def has_a_brief_form(self) -> bool:
        """It has the game's name without the cards."""
        return True

    def lay_out(self, flow: "Flow") -> None:
        x, y, tall = self.scene.width // 2 - 108, flow.y, 32 if self.brief else HEIGHT + 4
        for place, card in enumerate(() if self.brief else _BOWERS):
            flow.put(card_item(card, x + 42 * place, y + 1 + 2 * (1 - place), 0, EDGED))
        flow.put(label("E", TITLE, x + (48 if self.brief else 94), y + (tall - 32) // 2, 120, CENTRE, GOLD, FELT))
        flow.y += tall
        low = 0 <= self._charge <= LOW_CHARGE
        flow.text(self.say("battery-warning") if low else self.app.hardware.legend, align=CENTRE, space=0)
        if first := len(self.rows) - len(_TILES):
            self.add_tiles(flow, first, first, 0 if self.brief or flow.wide else 6)
        self.add_tiles(flow, stretch=40)

    def put_title(self) -> None:
        self.put_gauge()

    def note(self, row: str) -> str:
        say, session, settings = self.say, self.app.session, self.app.settings
        if row == "continue" and session:
            return score_text(say, session, session.game.score())
        if row == "new-game":
            rules = settings.rules()
            if rules.target == Rules(rules.game).target:
                usual = rules.numbers() == Rules(rules.game, stick_the_dealer=rules.stick_the_dealer).numbers()
                return say("game" + str(settings.game) if usual else "own-rules")
            return say("hands", rules.deals) if rules.deals else say("points", rules.target)
        if row == "learn" and settings.lessons_done:
            return say("lessons-done", count(settings.lessons_done), len(LESSONS))
        return self._standing.get(row) or say(row + "-note")

    def choose(self, row: str) -> None:
        app = self.app
        if not app.settings.print_offered and row in ("continue", "new-game", "large-print"):
            app.settings.print_offered = 1
            app.defer(app.settings.save, app.files)
        if row == "new-game":
            from ..table.new_game import offer_game

            offer_game(app)
        elif row == "continue":
            app.go("table")
        elif row == "large-print":
            app.settings.set_large_print(1)
            app.go("menu")
            app.defer(app.answer, self.advise("large-print-on"), 6000)
        else:
            app.open(row)
