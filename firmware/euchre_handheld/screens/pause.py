"""The pause menu: help with the hand, and ways of looking back."""

from euchre import gamecode
from euchre.table import OVER

from ..drivers.memory import borrow
from ..game.session import BY_CHOICE
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Pause(Menu):
    section = "pause"
    rows = ("resume", "hint", "undo", "last-trick", "bidding", "score-sheet", "options", "help", "menu")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.session
        self._session = app.session
        self._code = self.say("code", gamecode.encode(app.session.game.rules, app.session.game.seed))

    def enabled(self, row: str) -> bool:
        table = self._session.hand.table
        if row == "hint":
            return table.phase != OVER
        if row == "undo":
            return any(entry & BY_CHOICE for entry in self._session.log)
        return row != "last-trick" or len(table.plays) >= table.active

    def note(self, row: str) -> str:
        return self.say(row + "-note") if row in ("hint", "undo") else self._code

    def choose(self, row: str) -> None:
        app, session = self.app, self._session
        if row == "resume":
            app.close()
        elif row == "menu":
            app.go(row)
        elif row in ("hint", "undo"):
            session.assisted |= not session.scored_log
            if row == "hint":
                borrow("table.hint").give(app, session)
            else:
                last = max(at for at, entry in enumerate(session.log) if entry & BY_CHOICE)
                undone = session.log[last] & ~BY_CHOICE
                session.use(session.hand.rewound(), bytes(session.log[:last]))
                app.go("table", False, undone)
        else:
            app.open(row)


SCREEN = Pause
