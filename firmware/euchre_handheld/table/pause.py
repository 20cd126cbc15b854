"""The pause menu: help with the hand, and the ways to look back and out."""

from euchre import gamecode

from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


class Pause(Menu):
    app: "App"
    section = "table/pause"

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self._session, game = session, session.game
        self._code = "" if session.keeps_secrets() else self.say("code", gamecode.encode(game.rules, game.seed))
        way_out = "leave-replay" if session.scored_log else "menu"
        helps: tuple[str, ...] = ("hint", "undo")
        if session.linked:
            helps = ("stand-in",) * (session.in_progress() and session.has_remote_friend())
        self.rows = ("resume",) + helps + ("look-back", "options", "help", way_out)

    def enabled(self, row: str) -> bool:
        return self._session.may_hint() if row == "hint" else row != "undo" or self._session.may_undo()

    def note(self, row: str) -> str:
        if row in ("hint", "undo") and self._session.help_would_tell():
            return self.say("apart-note")
        return self.say(row + "-note") if row in ("leave-replay", "stand-in") else self._code

    def choose(self, row: str) -> None:
        app, session = self.app, self._session
        if row in ("hint", "undo"):
            from .asking import ask_for

            ask_for(app, session, row)
        elif row == "resume":
            app.close()
        elif row == "menu":
            app.go(row)
        elif row == "leave-replay":
            session.leave_replay()
            app.defer(session.save, app.files)
            app.go("hand-result")
        elif row == "look-back":
            app.open(row, session)
        else:
            app.open(row)
