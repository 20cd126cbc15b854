"""Prints checksums of random strokes, many of them partly off the strip, as the inner loops draw them."""

from array import array
from binascii import crc32

from euchre_handheld.graphics.canvas import ORIGIN, Canvas
from euchre_handheld.graphics.loops import draw

from .chance import Chance


def main(_folder):
    below, canvas = Chance(1).below, Canvas()
    canvas.use_font("symbols")
    for _ in range(400):
        width, height = 1 + below(70), 1 + below(30)
        strip = bytearray(2 * width * height)
        canvas.begin()
        for _ in range(3):
            canvas.fill(below(90) - 30, below(50) - 20, below(60), below(30), below(20))
            canvas.box(below(90) - 30, below(50) - 20, 10 + below(60), 11 + below(30), below(20), below(20))
            canvas.text("Opções ♣ Wg►", below(2), below(90) - 60, below(50) - 20, 80, below(3), below(20), below(20))
            canvas.picture("jqky#"[below(5)], below(90) - 40, below(70) - 45, below(5))
        draw(canvas.strokes, canvas.inks, strip, array("H", (ORIGIN, ORIGIN, ORIGIN + width, ORIGIN + height)))
        print(crc32(strip))
