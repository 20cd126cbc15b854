"""The ways to get better."""

from ..ui.menu import Menu


class Learn(Menu):
    section = "home/learn"
    rows = ("lesson", "practice", "past-games", "help", "back")

    def note(self, row: str) -> str:
        return "" if row == "back" else self.say(row + "-note")
