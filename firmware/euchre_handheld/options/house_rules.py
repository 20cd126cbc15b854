"""The house rules that the chosen game type allows. A row is named by its rule's place in the table."""

from euchre.rules import GAME_TYPES, RULE_TABLE, choices_in, number_of

from .settings_menu import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.picker import Option


class HouseRules(SettingsMenu):
    name = "house-rules"
    columns = (1, 1)

    def show(self) -> None:
        self._game, self._rules = GAME_TYPES[self.app.settings.game], choices_in(self.app.settings.house_rules)
        offered = [at for at, (_, _, allowed, _) in enumerate(RULE_TABLE) if self._game in allowed]
        self.rows = tuple("rule" + str(at) for at in offered) + ("back",)
        super().show()

    def options(self, row: str) -> "list[Option]":
        _, values, _, always = RULE_TABLE[int(row[4:])]
        if self._game in always:
            return [(self.say("included"), self.say("included-note"))]
        return [(self.say("switch" + str(at)), "") for at in range(len(values))]

    def picked(self, row: str) -> int:
        name, values, _, always = RULE_TABLE[int(row[4:])]
        return 0 if self._game in always else values.index(self._rules[name])

    def change(self, row: str, option: int) -> None:
        name, values, _, always = RULE_TABLE[int(row[4:])]
        if self._game not in always:
            self._rules[name] = values[option]
            self.app.settings.house_rules = number_of(self._rules)
