"""The pause menu. It shares a file with its base class, since each file more makes it open later."""

from euchre.code_signs import encode

from ..drivers.hardware import LOW_CHARGE
from ..graphics.canvas import SMALL
from ..graphics.colours import DARK, MINT
from ..ui.paragraph import message
from ..ui.sheet import CAPTION, ROWS, Sheet
from .slots import WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


class PauseSheet(Sheet):
    """Resume first, and a line of words over the buttons."""

    section = "table/pause"
    across: "tuple[tuple[int, ...], ...]" = ((1, 2), (1, 3))

    def note(self, row: str) -> str:
        """While the row has the cursor."""
        return ""

    def show(self) -> None:
        scene = self.scene
        self._buttons_top, self._low = self.dock(self.rows) + 2, 0 <= self.app.hardware.charge() <= LOW_CHARGE
        self._top = self._buttons_top - scene.canvas.lines[SMALL] - 4
        if words := scene.first and scene.items[WORDS]:  # the table's, which are not left half covered
            self._top = min(self._top, words[1])
        self.focus = self.focus if 0 <= self.focus < len(self.rows) else 0
        self.put_rows(self._top)
        self.refresh()
        if not scene.first:
            from .backdrop import put_backdrop

            put_backdrop(self, ROWS + len(self.rows), self._top)

    def refresh(self) -> None:
        note = self.say("battery-low") if self._low and not self.focus else self.note(self.rows[self.focus])
        scene, top, lines = self.scene, self._top + 2, [note or self.say("title")]
        scene.put(CAPTION, message(0, top, scene.width, self._buttons_top - top, lines, MINT, DARK, DARK))

    def open_row(self, row: str) -> None:
        super().open_row("back" if row == "resume" else row)


class Pause(PauseSheet):
    """Help with the hand, and the ways to look back and out."""

    app: "App"

    def __init__(self, app: "App", session: "Session", choosing: bool = False) -> None:
        """`choosing` if the player has a choice to make, and so could use a hint."""
        super().__init__(app)
        self._session, game = session, session.game
        self._code = "" if session.keeps_secrets() else self.say("code", encode(game.rules, game.seed))
        helps = ("hint",) * (choosing and session.may_hint()) + ("undo",) * session.may_undo()
        helps += ("stand-in",) * (session.in_progress() and session.has_remote_friend())
        # Hint and Undo come and go, so they share no line with the rest, which then never move.
        self.across = ((1, len(helps), 2) if helps else (1, 2), (1 + len(helps), 2))
        self.rows = (
            ("resume",) + helps + ("look-back", "options", "help", "leave-replay" if session.scored_log else "menu")
        )

    def note(self, row: str) -> str:
        if row in ("hint", "undo") and self._session.help_would_tell():
            return self.say("helped-note")
        return self.say(row + "-note") if row in ("leave-replay", "stand-in") else self._code

    def choose(self, row: str) -> None:
        app, session = self.app, self._session
        if row == "menu":
            app.go(row)
        elif row == "look-back":
            app.open(row, session)
        elif row in ("hint", "undo", "leave-replay"):
            from .asking import ask_for

            ask_for(app, session, row)
        else:
            app.open(row)
