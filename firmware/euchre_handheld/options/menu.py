"""The options that shape a game, and the language."""

from ..ui.texts import Words
from .settings_menu import SettingsMenu


class Options(SettingsMenu):
    heading = "options"

    def show(self) -> None:
        partner = ("partner",) * (self.app.settings.rules().seats == 4)
        self.rows = ("game", "house-rules", "opponents") + partner + ("speed", "language", "comfort", "back")
        super().show()

    def note(self, row: str) -> str:
        return super().note(row + str(self.app.settings.game) if row == "game" else row)

    def change(self, row: str, step: int) -> None:
        app = self.app
        super().change(row, step)
        if row == "language":
            app.use_language(step)
            self.say = Words(app.settings.language, self.section, app.say)
