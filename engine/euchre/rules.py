"""Game types and house rules."""

# Saves and game codes hold places in these two tables, so a new entry goes at the end.
GAME_TYPES = ("standard", "play-to-15", "railroad", "british", "cutthroat")

_SWITCH = (False, True)
_WITH_PARTNERS = ("standard", "play-to-15", "railroad", "british")

# A house rule's name, its values, the game types that allow it, and those that always have its last value.
# The first value is the default. Once a rule is released, its values are fixed.
RULE_TABLE = (
    ("stick_the_dealer", _SWITCH, GAME_TYPES, ()),
    ("canadian_loner", _SWITCH, _WITH_PARTNERS, ("british",)),
    ("loners_left_leads", _SWITCH, _WITH_PARTNERS, ()),
    ("defend_alone", _SWITCH, _WITH_PARTNERS, ()),
    ("farmers_hand", _SWITCH, GAME_TYPES, ()),
    ("deals", (0, 8, 12), GAME_TYPES, ()),
    ("target", (0, 5, 7, 10, 11, 15, 21), GAME_TYPES, ()),
    ("go_under", _SWITCH, GAME_TYPES, ()),
    ("partners_best", _SWITCH, _WITH_PARTNERS, ()),
    ("euchred_loner_scores_4", _SWITCH, _WITH_PARTNERS, ()),
    ("must_hold_trump", _SWITCH, GAME_TYPES, ()),
    ("ace_no_face", _SWITCH, GAME_TYPES, ()),
    ("super_euchre", _SWITCH, _WITH_PARTNERS, ()),
)
HOUSE_RULES = tuple(rule[0] for rule in RULE_TABLE if rule[1] == _SWITCH)  # those that are on or off


class Rules:
    """What is being played. A house rule that the game type does not allow is dropped."""

    stick_the_dealer: bool
    canadian_loner: bool
    loners_left_leads: bool
    defend_alone: bool
    farmers_hand: bool
    deals: int  # the hands of a round of fixed length, or 0
    target: int  # the points that win, or 0 in such a round
    go_under: bool
    partners_best: bool
    euchred_loner_scores_4: bool
    must_hold_trump: bool
    ace_no_face: bool
    super_euchre: bool

    def __init__(self, game: str = "standard", **house_rules: int) -> None:
        if game not in GAME_TYPES:
            raise ValueError("unknown game type " + repr(game))
        self.game = game
        self.seats = 4 if game in _WITH_PARTNERS else 3
        self.sides = 2 if game in _WITH_PARTNERS else 3  # a seat scores for side `seat % sides`
        self.joker = game in ("railroad", "british")
        if house_rules.get("deals") and house_rules.get("target"):
            raise ValueError("deals and target cannot go together")
        usual = 15 if game == "play-to-15" else 11 if game == "british" else 10
        # Each rule is a digit of the number, the first one lowest. So a new rule at its default changes no number.
        self._number, digit = 0, 1
        for name, values, allowed, always in RULE_TABLE:
            value = house_rules.pop(name, 0) or values[0]
            if value not in values:
                raise ValueError(f"{name} cannot be {repr(value)}")
            changes_nothing = game not in allowed or (name == "target" and value == usual)
            at = len(values) - 1 if game in always else 0 if changes_nothing else values.index(value)
            setattr(self, name, values[at])
            self._number, digit = self._number + at * digit, digit * len(values)
        for name in house_rules:
            raise TypeError("unknown house rule " + repr(name))
        self.target = 0 if self.deals else self.target or usual

    def numbers(self) -> tuple[int, int]:
        """The rules as they are stored: the game type's number, and one number for all the house rules."""
        return GAME_TYPES.index(self.game), self._number

    @staticmethod
    def numbered(game: int, house_rules: int) -> "Rules":
        if not 0 <= game < len(GAME_TYPES):
            raise ValueError("unknown game type")
        return Rules(GAME_TYPES[game], **choices_in(house_rules))


def choices_in(number: int) -> dict[str, int]:
    """The value of each house rule, whatever the game type."""
    choices: dict[str, int] = {}
    for name, values, _, _ in RULE_TABLE:
        choices[name] = values[number % len(values)]
        number //= len(values)
    if number:
        raise ValueError("unknown house rule")
    return choices
