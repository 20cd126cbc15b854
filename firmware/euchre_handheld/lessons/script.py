"""Reads the course's scripts, in scripts/. Each one's notes are in the file of the same name in text/.

A script names the dealer, each seat's cards and the up card. Then it has a line for each action,
and `end`. The keys of the notes that come first follow a colon; an action's last note asks for it.

The settings hold a place as a count of actions, so a lesson's actions must not change.
"""

from euchre.cards import mask_of
from euchre.hand import Hand
from euchre.notation import parse
from euchre.rules import Rules

from ..store.assets import read
from ..store.plain_text import plain
from ..store.settings import LESSONS

_SEATS = ("south", "west", "north", "east")


def read_lesson(number: int) -> tuple[str, Hand, bytes, list[str]]:
    """Its name, its deal, its actions, and the keys of the notes before each action and after the last."""
    name = LESSONS[number]
    text = plain(read(f"lessons/scripts/{name}.txt")).decode()
    lines = [[part.strip() for part in (line + ":").split(":")] for line in text.split("\n") if line.strip()]
    dealt = [mask_of([parse(card) for card in line[1].split()]) for line in lines[1:5]]
    hand = Hand(Rules(), _SEATS.index(lines[0][1]), dealt, parse(lines[5][1]))
    return name, hand, bytes(parse(line[0]) for line in lines[6:-1]), [line[1] for line in lines[6:]]
