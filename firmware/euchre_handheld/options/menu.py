"""The options that shape a game, and the language."""

from ..languages import after, name_of
from ..ui.texts import Words
from .settings_menu import SettingsMenu


class Options(SettingsMenu):
    heading = "options"

    def show(self) -> None:
        partner = ("partner",) * (self.app.settings.rules().seats == 4)
        self.rows = ("game", "house-rules", "opponents") + partner + ("speed", "language", "comfort", "back")
        super().show()

    def value(self, row: str) -> str:
        return name_of(self.app.settings.language) if row == "language" else super().value(row)

    def note(self, row: str) -> str:
        if row == "language":  # the next one's name shows the row to someone who cannot read this one
            code = self.app.settings.language
            return name_of(code) + (" / " + name_of(after(code))) * (after(code) != code)
        return super().note(row + str(self.app.settings.game) if row == "game" else row)

    def change(self, row: str, step: int) -> None:
        app = self.app
        if row == "language":
            app.settings.language = after(app.settings.language, step)
            app.use_language()
            self.say = Words(app.settings.language, self.section, app.say)
        else:
            super().change(row, step)
