"""The house rules, as the commands name them."""

from euchre.rules import HOUSE_RULES, RULE_TABLE, Rules

LENGTHS = {name: values[1:] for name, values, _, _ in RULE_TABLE if name not in HOUSE_RULES}  # those that are numbers
EVERY_RULE = (*HOUSE_RULES, *LENGTHS)


def in_force(rules: Rules) -> dict[str, int]:
    """A target counts only if it is not the game type's own."""
    values = {name: getattr(rules, name) for name in EVERY_RULE}
    values["target"] *= rules.target != Rules(rules.game).target
    return {name: value for name, value in values.items() if value}
