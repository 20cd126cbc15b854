"""The stored options: the language's code after its length, and then a byte for each of the others."""

from euchre.rules import GAME_TYPES, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .records import Records

# Each setting and how many values it has, in the order of the file. New ones go at the end.
FIELDS = (
    ("game", len(GAME_TYPES)),
    ("house_rules", 256),  # the low byte of their number
    ("opponents", 3),
    ("partner", 3),
    ("speed", 4),
    ("auto_play", 2),
    ("four_colours", 2),
    ("sound", 2),
    ("brightness", 5),
    ("lesson", 32),
    ("which_lesson", 8),
    ("lessons_done", 256),
    ("lesson_note", 16),
    ("place", 4),
    ("large_print", 2),
    ("trick_waits", 2),
    ("two_taps", 2),
    ("print_offered", 2),
    ("house_rules", 256),  # its high byte
)
_LOW_RULES, _HIGH_RULES = 1, 18  # places in that table
LONGEST_CODE = 12


def is_language_code(code: bytes) -> bool:
    return 2 <= len(code) <= LONGEST_CODE and code.replace(b"-", b"").isalpha()


def packed(settings: "Any") -> bytes:
    code: bytes = settings.language.encode()
    values = bytearray(getattr(settings, name) & 255 for name, _ in FIELDS)
    values[_HIGH_RULES] = settings.house_rules >> 8
    return bytes((len(code),)) + code + values


def parse_settings(records: "Records") -> dict[str, int | str]:
    content = records[0][1]
    if not content:
        return {}
    length = content[0]
    if length < 2:  # no code is so short: these are the numbers that releases up to 1.1.0 gave their two languages
        code, length = b"pt" if length else b"en", 0
    else:
        code = content[1 : 1 + length]
    if len(code) < length or not is_language_code(code):
        raise ValueError("language")
    values: dict[str, int | str] = {"language": code.decode()}
    stored = content[1 + length :]
    for (name, choices), value in zip(FIELDS, stored):
        if value >= choices:
            raise ValueError(name)
        values[name] = value
    house_rules = stored[_LOW_RULES : _LOW_RULES + 1] + stored[_HIGH_RULES : _HIGH_RULES + 1]
    values["house_rules"] = number = int.from_bytes(house_rules, "little")
    Rules.numbered(0, number)  # which refuses a number that no rules have
    return values
