"""The options that shape a game, the size of print and the language, and the ways to the rest."""

from ..languages import installed, name_of
from .settings_menu import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.picker import Option


class Options(SettingsMenu):
    name = "options"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._codes = installed()
        self._languages = [(name_of(code), "") for code in self._codes]

    def show(self) -> None:
        partner = ("partner",) * (self.app.settings.rules().seats == 4)
        self.rows = (
            ("game", "house-rules", "opponents") + partner + ("pace", "large_print", "language", "comfort", "back")
        )
        super().show()

    def options(self, row: str) -> "list[Option]":
        return self._languages if row == "language" else super().options(row)

    def picked(self, row: str) -> int:
        return self._codes.index(self.app.settings.language) if row == "language" else super().picked(row)

    def change(self, row: str, option: int) -> None:
        if row == "language":
            self.app.settings.language = self._codes[option]
            self.app.use_language()
        elif row != "large_print":
            super().change(row, option)
        elif option != self.app.settings.large_print:
            self.app.settings.set_large_print(option)

    def changed(self, row: str) -> None:
        if row in ("language", "large_print"):
            self.app.show()  # afresh, with other words or fonts
        else:
            super().changed(row)
