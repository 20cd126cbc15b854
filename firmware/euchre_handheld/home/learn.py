"""The ways to get better."""

from ..ui.menu import Menu


class Learn(Menu):
    section = "home/learn"
    rows = ("lesson", "practice", "ask", "past-games", "help", "back")

    def note(self, row: str) -> str:
        return self.say(row + "-note")

    def choose(self, row: str) -> None:
        self.app.open("course" if row == "lesson" else row)
