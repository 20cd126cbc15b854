"""Prints what the narrator says at each stop of a leg of the tour."""

import json
import os

from euchre_sim.narrator import Narrator
from euchre_sim.tour.guide import tour


def main(leg, wiring, folder):
    os.mkdir(folder)
    for name, handheld in tour(leg, json.loads(wiring), "en", folder):
        print(name, Narrator(handheld.app).news())
