"""Expert's advice on the choice that the table is waiting for."""

from ..coach.advice import Advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


class Hint(Advice):
    rows = ("back",)

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session, session.view())

    def label(self, row: str) -> str:
        return self.say("got-it") if row == "back" else super().label(row)

    def leave(self) -> None:
        """The table's cursor goes to what was advised."""
        if self.reason:
            table = self.app.trail[-2]
            table.arguments, table.focus = (False, self.best), -1
        self.app.close()
