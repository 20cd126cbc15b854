"""Says what a game code's house rules are, before its game starts."""

from ..ui.house_rules import add_rules
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules

    from ..app import App
    from ..ui.flow import Flow


class CodeRules(Menu):
    app: "App"
    section = "home/code"
    rows, docked, across = ("back", "play"), 2, ((2,), (4,))

    def __init__(self, app: "App", rules: "Rules", seed: int) -> None:
        super().__init__(app)
        self._rules, self._seed = rules, seed

    def heading(self) -> str:
        return self.say("rules-title")

    def first_focus(self) -> int:
        return 1

    def lay_out(self, flow: "Flow") -> None:
        add_rules(flow, self, self._rules)

    def choose(self, row: str) -> None:
        from ..table.new_game import offer_game

        offer_game(self.app, 0, self._rules, self._seed)
