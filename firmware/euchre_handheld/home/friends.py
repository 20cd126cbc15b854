"""The ways to play with other people, as far as this handheld can."""

from ..ui.menu import Menu


class Friends(Menu):
    section = "home/people"
    columns = (1, 1)

    def show(self) -> None:
        self.rows = ("seats",) + ("cable",) * bool(self.app.hardware.link) + ("code", "back")
        super().show()

    def note(self, row: str) -> str:
        return self.say(row + "-note")
