"""The ways into a game with a second handheld."""

from ..table.new_game import after_asking
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Cable(Menu):
    app: "App"
    section = "link/lobby"
    columns = (1, 1)

    def show(self) -> None:
        partners = self.app.settings.rules().seats == 4
        self.rows = ("partner",) * partners + ("opponent", "join", "back")
        super().show()

    def note(self, row: str) -> str:
        return self.say(row + "-note", self.say("game" + str(self.app.settings.game)))

    def choose(self, row: str) -> None:
        app = self.app
        depth = len(app.trail)

        def invite() -> None:
            del app.trail[depth:]  # the question, if there was one
            app.open("lobby", row)

        if row == "join":
            app.open("lobby")
        else:
            after_asking(app, invite)
