"""Sets of house rules, as the numbers that stand for them."""

from .rules import RULE_TABLE, choices_in

PRESETS = (
    ("classic", ()),
    ("league-round", (("deals", 8), ("stick_the_dealer", True))),
    ("kitchen-table", (("farmers_hand", True), ("ace_no_face", True), ("go_under", True), ("partners_best", True))),
)


def with_rule(number: int, rule: str, value: int) -> int:
    """A game has one length, so a count of deals and a target each put the other back to its default."""
    choices = choices_in(number)
    if value and rule in ("deals", "target"):
        choices["deals"] = choices["target"] = 0
    choices[rule], number = value, 0
    for name, values, _, _ in reversed(RULE_TABLE):
        number = number * len(values) + values.index(choices[name])
    return number


def preset_number(name: str) -> int:
    number = 0
    for rule, value in dict(PRESETS)[name]:
        number = with_rule(number, rule, value)
    return number


def preset_of(number: int) -> str:
    """Its name, or "" if the rules are no preset's."""
    return "".join(name for name, _ in PRESETS if preset_number(name) == number)
