"""Prints a digest of the pixels at each stop of a leg of the tour."""

import json
import os
from binascii import hexlify
from hashlib import sha256

from euchre_sim.tour.guide import tour


def main(leg, wiring, language, size, folder):
    os.mkdir(folder)
    for name, handheld in tour(leg, json.loads(wiring), language, folder, int(size == "large")):
        print(name, hexlify(sha256(handheld.board.panel.pixels).digest()[:8]).decode())
