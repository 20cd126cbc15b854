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
)
HOUSE_RULES = tuple(rule[0] for rule in RULE_TABLE)


class Rules:
    """What is being played. A house rule that the game type does not allow is dropped."""

    stick_the_dealer: bool
    canadian_loner: bool
    loners_left_leads: bool
    defend_alone: bool
    farmers_hand: bool

    def __init__(self, game: str = "standard", **house_rules: int) -> None:
        if game not in GAME_TYPES:
            raise ValueError("unknown game type " + repr(game))
        self.game = game
        self.seats = 4 if game in _WITH_PARTNERS else 3
        self.sides = 2 if game in _WITH_PARTNERS else 3  # a seat scores for side `seat % sides`
        self.joker = game in ("railroad", "british")
        self.target = 15 if game == "play-to-15" else 11 if game == "british" else 10
        for name in house_rules:
            if name not in HOUSE_RULES:
                raise TypeError("unknown house rule " + repr(name))
        for name, values, allowed, always in RULE_TABLE:
            value = house_rules.get(name) or values[0]
            if value not in values:
                raise ValueError(f"{name} cannot be {repr(value)}")
            setattr(self, name, values[-1] if game in always else value if game in allowed else values[0])

    def numbers(self) -> tuple[int, int]:
        """The rules as they are stored: the game type's number, and one number for all the house rules."""
        return GAME_TYPES.index(self.game), number_of({name: getattr(self, name) for name in HOUSE_RULES})

    @staticmethod
    def numbered(game: int, house_rules: int) -> "Rules":
        if not 0 <= game < len(GAME_TYPES):
            raise ValueError("unknown game type")
        return Rules(GAME_TYPES[game], **choices_in(house_rules))


def number_of(choices: dict[str, int]) -> int:
    """Each rule is a digit, with the first one lowest. So a new rule at its default changes no number."""
    number = 0
    for name, values, _, _ in reversed(RULE_TABLE):
        number = number * len(values) + values.index(choices[name])
    return number


def choices_in(number: int) -> dict[str, int]:
    """The value of each house rule, whatever the game type."""
    choices: dict[str, int] = {}
    for name, values, _, _ in RULE_TABLE:
        choices[name] = values[number % len(values)]
        number //= len(values)
    if number:
        raise ValueError("unknown house rule")
    return choices
