"""The JSON of a record: parsing it within limits, and taking checked values out of it."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

from ..errors import UserError
from ..textfile import decode, read_bytes

_MOST_BYTES, _DEEPEST, _MOST_DIGITS = 25_000_000, 32, 100
_BINARY = re.compile(rb"[\0-\2]?\n.Euchre (Game|Match) Notation")  # a byte for the form, then Protobuf's first field
_KINDS = {dict: "an object", list: "a list", int: "a whole number", str: "text", bool: "true or false"}
_T = TypeVar("_T")


def parse(path: Path) -> object:
    def number(text: str) -> int | float:
        if len(text) > _MOST_DIGITS:
            raise UserError(f"{path} has a number of over {_MOST_DIGITS} digits, which no game record needs.")
        return int(text) if text.lstrip("-").isdigit() else float(text)

    data = read_bytes(path, _MOST_BYTES)
    if not data.strip():
        raise UserError(f"{path} is empty.")
    if data.startswith(b"PK"):
        raise UserError(f"{path} is a zip file, such as a backup: `euchre export` writes the records to review.")
    if _BINARY.match(data):
        raise UserError(f"{path} is in the notation's binary form (.egnb or .emnb): convert it to .egn or .emn first.")
    too_deep = UserError(f"{path} is nested over {_DEEPEST} deep, which is far more than any game record.")
    try:
        parsed: object = json.loads(decode(data), parse_int=number, parse_float=number)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise UserError(f"{path} is not JSON, as Euchre Game Notation is: {error}.") from None
    level = [parsed]
    for _ in range(_DEEPEST):
        lists = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        level = [item for items in lists for item in items]
    if level:
        raise too_deep
    return parsed


def printable(value: object) -> str:
    """Text or a number, fit for one line of a terminal. Anything else, such as null, is empty."""
    text = str(value) if type(value) in (str, int, float) else ""
    return "".join(character for character in " ".join(text[:128].split()) if character.isprintable())


def field(holder: dict[str, Any], name: str, kind: type[_T], where: str, default: _T | None = None) -> _T:
    value = default if holder.get(name) is None else holder[name]
    if value is None:
        raise UserError(f"{where} has no '{name}'.")
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise UserError(f"{where}: '{name}' must be {_KINDS[kind]}.")
    return value


def items(holder: dict[str, Any], name: str, kind: type[_T], where: str) -> list[_T]:
    found = field(holder, name, list, where, [])
    if any(type(item) is not kind for item in found):
        raise UserError(f"{where}: each item of '{name}' must be {_KINDS[kind]}.")
    return found
