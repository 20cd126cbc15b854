"""Reads the stored options. It is apart from settings.py so that it need not stay in the heap."""

from euchre.rules import choices_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .records import Records

LONGEST_CODE = 12


def is_language_code(code: bytes) -> bool:
    return 2 <= len(code) <= LONGEST_CODE and code.replace(b"-", b"").isalpha()


def parse_fields(records: "Records", fields: tuple[tuple[str, int], ...]) -> dict[str, int | str]:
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
    for (name, choices), value in zip(fields, content[1 + length :]):
        if value >= choices:
            raise ValueError(name)
        if name == "house_rules":
            choices_in(value)
        values[name] = value
    return values
