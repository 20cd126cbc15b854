"""The list of help topics."""

from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules

    from ..ui.navigation import Navigator


class Help(Menu):
    section = "home/help"
    rows = ("rules", "glossary", "game-types", "house-rules", "controls", "tips", "fair-deals", "about", "back")

    def __init__(self, app: "Navigator", rules: "Rules | None" = None) -> None:
        """`rules` are those of a lesson or a challenge, which has its own."""
        super().__init__(app)
        self._rules = rules

    def choose(self, row: str) -> None:
        self.app.open("topic", "help-" + row, self._rules)
