"""A menu whose rows are settings."""

from euchre.rules import HOUSE_RULES

from ..store.settings_file import FIELDS
from ..ui.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.picker import Option

_FOR_NEW_GAMES = ("game", "opponents", "partner", "length")
# The stem of the keys of a row's values, where they are not Off and On.
_VALUES = (("game", "game"), ("opponents", "level"), ("partner", "level"), ("speed", "speed"), ("four_colours", "deck"))


class SettingsMenu(Picker):
    app: "App"
    section = "options/options"
    name = ""  # the key of its title

    def heading(self) -> str:
        return self.say(self.name)

    def options(self, row: str) -> "list[Option]":
        say, kind = self.say, dict(_VALUES).get(row, "switch")
        keys = [kind + str(at) for name, choices in FIELDS if name == row for at in range(choices)]
        return [(say(key), say(key + "-note") if kind in ("game", "level", "deck") else "") for key in keys]

    def about(self, row: str) -> str:
        later = self.app.session and (row in _FOR_NEW_GAMES or row in HOUSE_RULES)
        return (self.say(row + "-note") + " " + self.say("next-game") * bool(later)).strip()

    def picked(self, row: str) -> int:
        chosen: int = getattr(self.app.settings, row)
        return chosen

    def pick(self, row: str, option: int) -> None:
        self.change(row, option)
        self.app.defer(self.app.settings.save, self.app.files)

    def change(self, row: str, option: int) -> None:
        setattr(self.app.settings, row, option)
