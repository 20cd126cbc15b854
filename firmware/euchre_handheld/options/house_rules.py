"""The presets of house rules and, beneath them, the game's length and the ways to the single rules."""

from euchre.presets import PRESETS, preset_number, preset_of, with_rule
from euchre.rules import Rules

from ..graphics.colours import MINT
from .rule_group import GROUPS, rules_in
from .settings_menu import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.flow import Flow
    from ..ui.picker import Option

_LENGTHS = (("target", 5), ("target", 7), ("target", 10), ("target", 11), ("target", 15), ("target", 21))
_ROUNDS = (("deals", 8), ("deals", 12))


class HouseRules(SettingsMenu):
    name = "house-rules"

    def show(self) -> None:
        self._rules, self._preset = self.app.settings.rules(), preset_of(self.app.settings.house_rules)
        groups = tuple(group for group, _ in GROUPS if rules_in(group, self._rules.game))
        self.rows = tuple(name for name, _ in PRESETS) + ("length",) + groups + ("back",)
        super().show()

    def lay_out(self, flow: "Flow") -> None:
        self.add_tiles(flow, len(PRESETS), len(PRESETS) if flow.wide else 1, 0)
        if self.brief and self._preset:
            flow.text(self.say(self._preset + "-note"), ink=MINT, space=0)
        self.add_tiles(flow, columns=2)

    def has_a_brief_form(self) -> bool:
        """Only the preset in force has its note, which lies under them all."""
        return True

    def label(self, row: str) -> str:
        return super().label(row) + " ✓" * (row == self._preset)

    def value(self, row: str) -> str:
        return ""

    def note(self, row: str) -> str:
        if row == "length":
            return super().value(row)
        if row in dict(PRESETS):
            return self.say(row + "-note") * (not self.brief)
        in_force = sum(getattr(self._rules, name) for name in rules_in(row, self._rules.game))
        return self.say("some-on" if in_force else "none-on", in_force)

    def options(self, row: str) -> "list[Option]":
        return [(self.say("length-" + rule, value), "") for rule, value in (_LENGTHS + _ROUNDS) * (row == "length")]

    def picked(self, row: str) -> int:
        rules = self._rules
        return (_LENGTHS + _ROUNDS).index(("deals", rules.deals) if rules.deals else ("target", rules.target))

    def change(self, row: str, option: int) -> None:
        settings = self.app.settings
        if row != "length":
            settings.house_rules = preset_number(row)
            return
        rule, value = (_LENGTHS + _ROUNDS)[option]
        settings.house_rules = with_rule(settings.house_rules, rule, value)
        if settings.rules().target == Rules(self._rules.game).target:  # so that it goes on following the game type
            settings.house_rules = with_rule(settings.house_rules, "target", 0)

    def choose(self, row: str) -> None:
        if row == self._preset:
            self.app.answer(self.say("already-chosen"))
        elif row in dict(PRESETS):
            self.app.trail[-1].picked = (row, 0)
            if self.app.session:
                self.app.answer(self.say("next-game"))
        elif row == "length":
            super().choose(row)
        else:
            self.app.open("rule-group", row)
