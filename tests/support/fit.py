"""Watches all that is drawn, for text that is cut, that overlaps other text, or that the font cannot draw."""

from itertools import combinations

from euchre_handheld.graphics.canvas import BOLD, Canvas
from euchre_handheld.graphics.portable import CORNERS
from euchre_handheld.graphics.scene import SLOTS, Scene
from euchre_handheld.table.slots import MOVING

_LEADING = 3  # the rows at the top and foot of a line that hold only accents and tails


class _Measuring(Canvas):
    """Keeps where one item's lines of text fall, and draws nothing."""

    def __init__(self, canvas, item, misfits):
        vars(self).update(vars(canvas), words=[], misfits=misfits)
        x, y, width, height, paint, details = item
        paint(self, x, y, width, height, *details)
        for words, left, top, right, bottom in self.words:
            if left < x or right > x + width or top < y or bottom > y + height:
                misfits.add(f"{words!r} is cut: it runs out of its place")

    def text(self, words, font, x, y, room, align, *_colours):
        wide = self.measure(words, font)
        if wide > room and words:
            self.misfits.add(f"{words!r} is cut: it is {wide} wide, in {room}")
        for character in words:
            if not self.measure(character, font) or (font <= BOLD and character in CORNERS):
                self.misfits.add(f"font {font} lacks {character!r}, in {words!r}")
        if words.strip() and font <= BOLD:
            x += (room - wide) * align // 2
            self.words.append((words, x, y + _LEADING, x + wide, y + self.lines[font] - _LEADING))

    def fill(self, *_):
        pass

    box = picture = fill


def _overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def misfits_in(scene, known):
    """`known` keeps the lines of items that have been measured."""
    misfits, lines, boxes = set(), [], []
    at_table = scene.items[0] and scene.items[MOVING - 13 : MOVING - 7] != [None] * 6
    for slot, item in enumerate(scene.items[SLOTS:] if scene.first else scene.items):
        if not item or (slot >= MOVING - 1 and (at_table or item[3] == 21)):  # cards and sparks on the move
            continue
        x, y, width, height = item[:4]
        key = repr(item[:4] + item[5:]) + item[4].__name__ + str(scene.canvas.large)
        if key not in known:
            known[key] = _Measuring(scene.canvas, item, misfits).words
        if min(x, y) < 0 or x + width > scene.width or y + height > scene.height:
            misfits.add(f"{[line[0] for line in known[key]] or item} is off the screen")
        # A later item may be meant to lie on an earlier one's ground, but never on its words.
        for words, *place in lines:
            if _overlap(place, (x, y, x + width, y + height)) and (
                not known[key] or item[4].__name__ == "_paint_message"
            ):
                misfits.add(f"{words!r} is covered by {[line[0] for line in known[key]] or item[4].__name__}")
        lines += known[key]
        boxes.append(item)
    for (words, *place), (others, *other) in combinations(lines, 2):
        if _overlap(place, other):
            misfits.add(f"{words!r} overlaps {others!r}")
    return misfits


def watch_text(monkeypatch):
    """Returns a set that gathers the complaints about every picture."""
    misfits, known, flush = set(), {}, Scene.flush

    def checked_flush(scene):
        misfits.update(misfits_in(scene, known))
        if scene.toast:
            _Measuring(scene.canvas, scene.toast, misfits)
        flush(scene)

    monkeypatch.setattr(Scene, "flush", checked_flush)
    return misfits
