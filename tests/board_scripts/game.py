"""Plays a whole game by keys, and prints a checksum of the moves and of the pixels after each key."""

import json
from binascii import crc32

from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def main(wiring, settings, seed, folder):
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), folder, seed, json.loads(settings))
    while handheld.screen() not in ("game-result", "crash"):
        handheld.keys(next_key(handheld))
        print(handheld.screen(), crc32(handheld.app.session.log), crc32(handheld.board.panel.pixels))
