"""Asks which board to flash, since another board's pins could harm this one."""

import sys

from ..errors import UserError
from ..terminal import tell
from .catalogue import IN_ORDER, about

_WIDTH = max(map(len, IN_ORDER))
_BY_NUMBER = {str(number): name for number, name in enumerate(IN_ORDER, 1)}


def which_board() -> str:
    how = "Name the board, as in `make flash BOARD=cyd` or `euchre flash --board cyd`."
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError(f"{how} The names are {', '.join(IN_ORDER)}.")
    for number, name in _BY_NUMBER.items():
        tell(f"{number:>2}  {name:{_WIDTH}}  {about(name)}")
    while True:
        tell("Which board is it? Type its number or its name.")
        if not (line := sys.stdin.readline()):
            raise UserError(f"No board was chosen. {how}")
        answer = line.strip().lower().removesuffix(".")
        if (name := _BY_NUMBER.get(answer, answer)) in IN_ORDER:
            return name
        tell("That is not in the list.")
