"""Rules as they are stored: the game type's number, and 16 bits for house rules."""

from euchre.rules import HOUSE_RULES, Rules


def fields_of(rules: Rules) -> list[int]:
    return list(divmod(rules.pack(), 1 << len(HOUSE_RULES)))


def rules_from(game: int, house_rules: int) -> Rules:
    if house_rules >> len(HOUSE_RULES):
        raise ValueError("unknown house rule")
    return Rules.unpack(game << len(HOUSE_RULES) | house_rules)


def widened(content: bytes, at: int) -> bytes:
    """Format 1 had the rules in one byte, at that place, and one person, in the first seat."""
    return content[:at] + bytes((content[at] >> 5, content[at] & 31, 0, 1)) + content[at + 1 :]
