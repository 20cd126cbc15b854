"""Says what a game code's house rules are, before its game starts."""

from ..graphics.canvas import CENTRE
from ..ui.dialog import Dialog
from ..ui.house_rules import in_force, named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules

    from ..app import App
    from ..ui.flow import Flow


class CodeRules(Dialog):
    app: "App"
    section = "home/code"
    across = ((1, 2), (3,))

    def __init__(self, app: "App", rules: "Rules", seed: int) -> None:
        super().__init__(app)
        self._rules, self._seed = rules, seed
        self.rows = ("play",) + ("explain",) * bool(in_force(rules)) + ("cancel",)

    def lay_out(self, flow: "Flow") -> None:
        flow.text(named(self.app, self._rules), align=CENTRE)

    def choose(self, row: str) -> None:
        if row == "play":
            from ..table.new_game import offer_game

            offer_game(self.app, 0, self._rules, self._seed)
        elif row == "explain":
            self.app.open(row, self._rules)
        else:
            self.leave()
