"""The ways to play with other people."""

from ..ui.dialog import Dialog


class Friends(Dialog):
    section = "home/people"
    rows = ("seats", "cable", "code", "back")
    message = "no-cable"

    def show(self) -> None:
        self.head_height = 0 if self.app.hardware.link else 84
        super().show()

    def enabled(self, row: str) -> bool:
        return row != "cable" or bool(self.app.hardware.link)

    def note(self, row: str) -> str:
        return "" if row == "back" else self.say(row + "-note")
