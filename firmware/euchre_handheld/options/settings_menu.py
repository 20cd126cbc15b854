"""A menu whose rows are settings."""

from ..graphics.canvas import LEFT
from ..store.settings import FIELDS
from ..ui.bars import title
from ..ui.menu import TITLE_BAR, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_NEW_GAMES_ONLY = ("game", "opponents", "partner", "house-rules")


class SettingsMenu(Menu):
    app: "App"
    section = "options/options"
    heading = ""  # the key of its title
    align = LEFT

    def value(self, row: str) -> str:
        for name, _ in FIELDS:
            if name == row:
                chosen = getattr(self.app.settings, name)
                kind = (
                    "level" if row in ("opponents", "partner") else "switch" if row in ("sound", "auto_play") else row
                )
                return self.say(kind + str(chosen))
        return ""

    def note(self, row: str) -> str:
        return "" if row == "back" else self.say(row + "-note")

    def adjust(self, row: str, step: int) -> None:
        self.change(row, step)
        self.keep()

    def change(self, row: str, step: int) -> None:
        settings = self.app.settings
        setattr(settings, row, (getattr(settings, row) + step) % dict(FIELDS)[row])

    def keep(self) -> None:
        self.app.defer(self.app.settings.save, self.app.files)
        self.show()

    def refresh(self) -> None:
        super().refresh()
        self.put_title()

    def put_title(self) -> None:
        row = self.rows[self.focus]
        later = self.app.session and (row in _NEW_GAMES_ONLY or row.startswith("rule"))
        self.scene.put(
            TITLE_BAR, title(self.scene.width, self.say(self.heading), self.say("next-game") if later else " ")
        )
