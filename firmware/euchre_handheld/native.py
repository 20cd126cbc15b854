"""Viper twins of the two inner loops, for boards that can load machine code.

Each gives the same results as its portable twin: graphics.ink.write and
euchre.players.network.add_rows.
"""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from viper import ptr8, ptr16, ptr32


@micropython.viper
def write(strip: ptr16, width: int, height: int, font: ptr8, text: object, x: int, y: int, palette: ptr16) -> int:
    letters = ptr8(text)
    index = 0
    while letters[index]:  # MicroPython ends every string with a zero byte
        code = letters[index]
        index += 1
        if code >= 0xE0:
            code = 128 + (letters[index + 1] & 31)
            index += 2
        elif code >= 0xC0:
            code = (code & 3) << 6 | letters[index] & 63
            index += 1
        at = ptr16(font)[code - 32]
        left = x + font[at + 1] - 8
        top = y + font[at + 2]
        across = font[at + 3]
        bottom = top + font[at + 4]
        x += font[at]
        stride = across + 1 >> 1
        at += 5
        if top < 0:
            at -= top * stride
            top = 0
        if bottom > height:
            bottom = height
        first = 0
        if left < 0:
            first -= left
        if left + across > width:
            across = width - left
        while top < bottom:
            out = top * width + left
            column = first
            while column < across:
                shade = font[at + (column >> 1)]
                shade = shade & 15 if column & 1 else shade >> 4
                if shade:
                    strip[out + column] = palette[shade]
                column += 1
            at += stride
            top += 1
    return x


@micropython.viper
def add_rows(sums: ptr32, width: int, rows: ptr8, levels: ptr32, first: int, count: int) -> object:
    start = 0
    count += first
    while first < count:
        level = levels[first]
        if level:
            column = 0
            while column < width:
                sums[column] += level * (rows[start + column] - 128)
                column += 1
        start += width
        first += 1
    return None  # viper cannot be annotated as returning None
