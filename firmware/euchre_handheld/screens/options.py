"""The options that shape a game, and the language."""

from ..ui.texts import Words
from .settings_menu import SettingsMenu


class Options(SettingsMenu):
    title = "options"
    rows = ("game", "rule0", "house-rules", "opponents", "partner", "speed", "language", "comfort", "back")

    def value(self, row: str) -> str:
        return self.say("switch" + str(self.app.settings.house_rules & 1)) if row == "rule0" else super().value(row)

    def note(self, row: str) -> str:
        return super().note(row + str(self.app.settings.game) if row == "game" else row)

    def choose(self, row: str) -> None:
        self.app.open(row)

    def adjust(self, row: str, step: int) -> None:
        app = self.app
        if row == "rule0":
            app.settings.house_rules ^= 1
            self.keep()
            return
        super().adjust(row, step)
        if row == "language":
            app.use_language()
            self.say = Words(app.settings.language, self.section, app.say)
            self.show()


SCREEN = Options
