"""Waits for a friend's answer or invitation, and shows the rules of a game before it is accepted."""

from ..drivers.clock import random_number
from ..drivers.uart import open_uart
from ..graphics.canvas import BOLD, CENTRE
from ..table.new_game import after_asking, begin
from ..ui.dialog import Dialog
from ..ui.house_rules import in_force, named
from ..ui.screen import UNTIL_A_KEY
from .frames import Line
from .in_progress import linked_game
from .lobby import Lobby

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules

    from ..app import App
    from ..ui.flow import Flow


class LobbyScreen(Dialog):
    app: "App"
    section = "link/lobby"
    across = ((1, 2), (3,))

    def __init__(self, app: "App", role: str = "", lobby: Lobby | None = None) -> None:
        """`role` is "partner" or "opponent", to invite one. `lobby` outlasts a screen that is opened on top."""
        super().__init__(app)
        if not lobby:
            line, settings = Line(open_uart(app.hardware), app.clock), app.settings
            lobby = Lobby(line, random_number(), linked_game(app))
            app.rouse()  # a friend's rematch opens this screen with no key pressed
            if role:
                lobby.invite(settings.rules(), app.new_seed(), role == "partner", settings.opponents, settings.partner)
        app.trail[-1].arguments = (role, lobby)
        self._lobby, self._offer = lobby, b""

    def _news(self) -> str:
        lobby, trouble = self._lobby, self._lobby.line.trouble()
        if not self.app.hardware.link:
            return "no-pins"
        if lobby.declined:
            return "declined"
        if lobby.offer:
            return "accepted" if lobby.accepted else "offer"
        if trouble in ("noise", "version"):
            return trouble
        return "invited" if lobby.invitation else "busy" if trouble == "busy" else "listening"

    def show(self) -> None:
        self.message, self._offer = self._news(), self._lobby.offer
        self.waiting = self.message in ("invited", "listening", "busy", "accepted")  # for the other handheld
        self.rows = ("back",)
        if self.message == "offer":
            self.rows = ("accept",) + ("explain",) * bool(in_force(self._rules())) + ("decline",)
        super().show()

    def _rules(self) -> "Rules":
        return self._lobby.session_of(self._offer, False).game.rules

    def lay_out(self, flow: "Flow") -> None:
        if self.message != "offer":
            super().lay_out(flow)
            return
        say, session = self.say, self._lobby.session_of(self._offer, False)
        seats = range(session.game.rules.seats)
        level = say("level" + str(min(session.level(seat) for seat in seats if not session.is_person(seat))))
        flow.text(say("as-partner" if session.viewer == 2 else "as-opponent"), BOLD, CENTRE)
        flow.text(named(self.app, session.game.rules) + " " + say("levels", level), align=CENTRE)

    def tick(self) -> int:
        session = self._lobby.poll()
        if session:
            self.app.rouse()
            begin(self.app, session)
            return 0
        if self._news() != self.message or self._lobby.offer != self._offer:
            self.focus, self.page, self.choices = 0, 0, ()
            self.app.rouse()
            self.app.guard()
            self.show()
        return UNTIL_A_KEY

    def choose(self, row: str) -> None:
        app, lobby, terms = self.app, self._lobby, self._offer
        depth = len(app.trail)

        def accept() -> None:
            lobby.accept(terms)
            if len(app.trail) > depth:
                app.close()

        if row == "accept":
            after_asking(app, accept)
        elif row == "explain":
            app.open(row, self._rules())
        else:
            self.leave()

    def leave(self) -> None:
        if self._offer:
            self._lobby.decline()
        self.app.close()
