"""Starts handhelds for the legs of the tour, and knows them all."""

import os

from ..board import Board, VirtualTime
from ..handheld import Handheld
from . import coach, course, games, house_rules, menus, people

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre_handheld.drivers.ports import Wiring
    from euchre_handheld.store.settings import Values

    from .stops import Stop

LEGS = {
    "menus": menus.stops,
    "games": games.stops,
    "house-rules": house_rules.stops,
    "course": course.stops,
    "coach": coach.stops,
    "people": people.stops,
}


def tour(leg: str, wiring: "Wiring", language: str, scratch: str, large_print: int = 0) -> "Iterator[Stop]":
    """`scratch` is an empty folder."""

    def start(seed: int, folder: str = "", **settings: int) -> Handheld:
        # Expert is left out, so that new weights change only the screens that quote it.
        chosen: Values = {"partner": 1, "speed": 3, "language": language, "large_print": large_print}
        chosen["print_offered"] = 1
        seeds = iter(range(seed, seed + 1000))
        chosen.update(settings)
        folder = folder or scratch + "/" + str(len(os.listdir(scratch)))
        handheld = Handheld(Board(wiring, VirtualTime()), folder, seed, chosen)
        handheld.app.new_seed = lambda: next(seeds)
        handheld.settle()
        return handheld

    return LEGS[leg](start)
