"""The house rules that have a meaning in the chosen game type."""

from euchre.rules import HOUSE_RULES, Rules

from .settings_menu import SettingsMenu


class HouseRules(SettingsMenu):
    heading = "rules"

    def show(self) -> None:
        game = self.app.settings.game << 5
        self._included, offered = Rules.unpack(game).pack(), Rules.unpack(game | 31).pack()
        self.rows = tuple("rule" + str(bit) for bit in range(len(HOUSE_RULES)) if offered >> bit & 1) + ("back",)
        super().show()

    def enabled(self, row: str) -> bool:
        return row == "back" or not self._included >> int(row[4:]) & 1

    def value(self, row: str) -> str:
        if row == "back":
            return ""
        chosen = self.app.settings.house_rules >> int(row[4:]) & 1
        return self.say("switch" + str(chosen) if self.enabled(row) else "included")

    def adjust(self, row: str, step: int) -> None:
        self.app.settings.house_rules ^= 1 << int(row[4:])
        self.keep()


SCREEN = HouseRules
