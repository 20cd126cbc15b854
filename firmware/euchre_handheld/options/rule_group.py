"""One group of the house rules that are on or off, as far as the chosen game type allows them."""

from euchre.presets import with_rule
from euchre.rules import RULE_TABLE, Rules

from ..ui.texts import Words
from .settings_menu import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.picker import Option

GROUPS = (
    ("calling", ("stick_the_dealer", "must_hold_trump", "super_euchre")),
    ("loners", ("partners_best", "euchred_loner_scores_4", "defend_alone", "canadian_loner", "loners_left_leads")),
    ("poor-hands", ("go_under", "farmers_hand", "ace_no_face")),
)


def rules_in(group: str, game: str) -> tuple[str, ...]:
    allowed = [name for name, _, games, _ in RULE_TABLE if game in games]
    return tuple(name for name in dict(GROUPS)[group] if name in allowed)


class RuleGroup(SettingsMenu):
    """A row has its rule's name."""

    columns = (1, 1)

    def __init__(self, app: "App", group: str) -> None:
        super().__init__(app)
        self.name, self.say = group, Words(app.settings.language, "ui/house-rules", self.say)
        self._plain = Rules(app.settings.rules().game)
        self.rows = rules_in(group, self._plain.game) + ("back",)

    def _is_fixed(self, row: str) -> bool:
        return bool(getattr(self._plain, row))

    def note(self, row: str) -> str:
        return self.say(row + "-note")

    def options(self, row: str) -> "list[Option]":
        if self._is_fixed(row):
            return [(self.say("included"), self.say("included-note"))]
        return [(self.say("switch0"), ""), (self.say("switch1"), "")]

    def picked(self, row: str) -> int:
        return 0 if self._is_fixed(row) else int(getattr(self.app.settings.rules(), row))

    def change(self, row: str, option: int) -> None:
        if not self._is_fixed(row):
            self.app.settings.house_rules = with_rule(self.app.settings.house_rules, row, option)
