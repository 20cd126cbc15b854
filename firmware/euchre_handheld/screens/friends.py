"""The ways to play with other people."""

from ..ui.menu import Menu


class Friends(Menu):
    section = "people"
    rows = ("seats", "cable", "code", "back")

    def note(self, row: str) -> str:
        return "" if row == "back" else self.say(row + "-note")


SCREEN = Friends
