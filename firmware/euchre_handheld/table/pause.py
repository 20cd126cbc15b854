"""The pause menu: help with the hand, and the ways to look back and out."""

from euchre import gamecode

from .pause_sheet import PauseSheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


class Pause(PauseSheet):
    app: "App"

    def __init__(self, app: "App", session: "Session", choosing: bool = False) -> None:
        """`choosing` if the player has a choice to make, and so could use a hint."""
        super().__init__(app)
        self._session, game = session, session.game
        self._code = "" if session.keeps_secrets() else self.say("code", gamecode.encode(game.rules, game.seed))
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
        if row in ("hint", "undo"):
            from .asking import ask_for

            ask_for(app, session, row)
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
