"""The house rules that the chosen game type allows. A row is named by its rule's place in the table."""

from euchre.rules import GAME_TYPES, RULE_TABLE, choices_in, number_of

from .settings_menu import SettingsMenu


class HouseRules(SettingsMenu):
    heading = "rules"

    def show(self) -> None:
        self._game, self._choices = GAME_TYPES[self.app.settings.game], choices_in(self.app.settings.house_rules)
        offered = [at for at, (_, _, allowed, _) in enumerate(RULE_TABLE) if self._game in allowed]
        self.rows = tuple("rule" + str(at) for at in offered) + ("back",)
        super().show()

    def enabled(self, row: str) -> bool:
        if row == "back":
            return True
        _, _, _, always = RULE_TABLE[int(row[4:])]
        return self._game not in always

    def value(self, row: str) -> str:
        if row == "back":
            return ""
        name, values, _, _ = RULE_TABLE[int(row[4:])]
        return self.say("switch" + str(values.index(self._choices[name])) if self.enabled(row) else "included")

    def adjust(self, row: str, step: int) -> None:
        name, values, _, _ = RULE_TABLE[int(row[4:])]
        self._choices[name] = values[(values.index(self._choices[name]) + step) % len(values)]
        self.app.settings.house_rules = number_of(self._choices)
        self.keep()
