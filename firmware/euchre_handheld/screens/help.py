"""The list of help topics."""

from ..ui.menu import Menu


class Help(Menu):
    section = "help"
    rows = ("rules", "game-types", "house-rules", "controls", "tips", "fair-deals", "about", "back")

    def choose(self, row: str) -> None:
        self.app.open("topic", "help-" + row)


SCREEN = Help
