"""Prints Expert's mean count of reads from flash for a decision, on littlefs as an ESP32 mounts it."""

import os

import vfs

from euchre.dealing import deal
from euchre.expert import WEIGHTS
from euchre.expert.player import Expert
from euchre.rules import Rules
from euchre_handheld.graphics.loops import add_packed_row, add_rows

BLOCK, BLOCKS = 4096, 128


class CountingFlash:
    def __init__(self):
        self.data, self.reads = memoryview(bytearray(BLOCK * BLOCKS)), 0

    def readblocks(self, block, buffer, offset=0):
        self.reads += 1
        buffer[:] = self.data[block * BLOCK + offset :][: len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        self.data[start : start + len(buffer)] = buffer

    def ioctl(self, request, _argument):
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)


def main(game, hands, _folder=""):
    flash = CountingFlash()
    vfs.VfsLfs2.mkfs(flash)
    vfs.mount(vfs.VfsLfs2(flash), "/flash")  # the ESP32 takes the defaults, which give a 128-byte cache
    os.mkdir("/flash/app")
    with open(WEIGHTS, "rb") as source, open("/flash/app/expert.bin", "wb") as copy:
        copy.write(source.read())
    expert, rules = (
        Expert("/flash/app/expert.bin", adders=(add_packed_row, add_rows), scratch=bytearray(2560)),
        Rules(game),
    )
    flash.reads = decisions = 0
    for seed in range(hands):
        hand = deal(rules, seed, 0)
        while hand.legal():
            view = hand.view([0] * rules.sides)
            decisions += len(view.legal) > 1 and not hand.table.decided()
            hand.apply(expert.choose(view))
    print(flash.reads // decisions)
