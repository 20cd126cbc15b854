"""Viper twins of the inner loops in portable.py, for boards that can load machine code.

Viper keeps a function's first three variables in registers, so the busiest ones come first. It does
not allow `-> None`, so a function with no result is annotated as returning an object.
"""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from viper import ptr8, ptr16, ptr32


@micropython.viper
def add_packed_row(sums: ptr32, width: int, row: ptr8, number: int) -> object:
    if not number:
        for column in range(width):
            sums[column] = 0
    step = row[0] << 3
    while width:  # four at a time, and without `+=`, which takes viper twice as long
        sums[0] = ((row[1] & 15) - 8) * step + sums[0]
        sums[1] = ((row[1] >> 4) - 8) * step + sums[1]
        sums[2] = ((row[2] & 15) - 8) * step + sums[2]
        sums[3] = ((row[2] >> 4) - 8) * step + sums[3]
        sums, row = ptr32(int(sums) + 16), ptr8(int(row) + 2)
        width -= 4
    return None


@micropython.viper
def add_rows(sums: ptr32, width: int, rows: ptr8, levels: ptr32, first: int, count: int) -> object:
    if not first:
        for column in range(width):
            sums[column] = 0
    start, end = sums, int(sums) + 4 * width
    count += first
    while first < count:
        level = levels[first] + 64 >> 7
        if level > 0 and level < 0x400000:  # on a 64-bit PC, a negative sum reads as a huge one
            sums = start
            while int(sums) != end:
                sums[0] = (rows[0] - 128) * level + sums[0]
                sums[1] = (rows[1] - 128) * level + sums[1]
                sums[2] = (rows[2] - 128) * level + sums[2]
                sums[3] = (rows[3] - 128) * level + sums[3]
                sums, rows = ptr32(int(sums) + 16), ptr8(int(rows) + 4)
        else:
            rows = ptr8(int(rows) + width)
        first += 1
    return None


@micropython.viper
def find(lines: ptr8, key: ptr8) -> int:
    at = 0
    while lines[at]:  # MicroPython ends bytes and strings with a zero
        length = 0
        while lines[at + length] == key[length]:
            length += 1
        at += length
        if lines[at] == 61 and not key[length]:
            return at + 1
        while lines[at] and lines[at] != 10:
            at += 1
        if lines[at]:
            at += 1
    return -1


@micropython.viper
def note(
    inks: object,
    strokes: object,
    pixels: ptr16,
    x: int,
    y: int,
    width: int,
    height: int,
    colour: int,
    behind: int,
    ink: object,
) -> object:
    at = 12 * int(len(inks))  # type: ignore[arg-type]
    if at == int(len(strokes)):  # type: ignore[arg-type]
        strokes.extend(bytes(192))  # type: ignore[attr-defined]
    stroke = ptr16(int(ptr8(strokes)) + at)
    stroke[0] = x + 128
    stroke[1] = y + 128
    stroke[2] = 0 if width < 0 else x + width + 128
    stroke[3] = y + height + 128
    stroke[4] = pixels[colour]
    stroke[5] = pixels[behind]
    inks.append(ink)  # type: ignore[attr-defined]
    return None


@micropython.viper
def _fill(
    at: int, end: int, pixel: int, left: int, top: int, right: int, bottom: int, strip: ptr8, piece: ptr16
) -> object:
    """Takes `at` and `end` only to have them in registers."""
    if left < piece[0]:
        left = piece[0]
    if top < piece[1]:
        top = piece[1]
    if right > piece[2]:
        right = piece[2]
    if bottom > piece[3]:
        bottom = piece[3]
    pixel |= pixel << 16
    while top < bottom and left < right:
        at = int(strip) + 2 * ((top - piece[1]) * (piece[2] - piece[0]) + left - piece[0])
        end = at + 2 * (right - left) - 2
        ptr16(at)[0] = pixel  # the odd pixel at either end, so that the rest can go in pairs
        ptr16(end)[0] = pixel
        at = at + 2 & -4
        end -= 12
        while at < end:
            ptr32(at)[0] = pixel
            ptr32(at)[1] = pixel
            ptr32(at)[2] = pixel
            ptr32(at)[3] = pixel
            at += 16
        end += 12
        while at < end:
            ptr32(at)[0] = pixel
            at += 4
        top += 1
    return None


@micropython.viper
def _write(
    byte: int, out: int, source: int, x: int, y: int, font: ptr8, text: ptr8, palette: ptr16, strip: ptr8, piece: ptr16
) -> int:
    """Takes its first three arguments only to have them in registers."""
    index = 0
    while text[index]:
        byte = text[index]
        index += 1
        if byte >= 0xE0:
            byte = 128 + (text[index + 1] & 31)
            index += 2
        elif byte >= 0xC0:
            byte = (byte & 3) << 6 | text[index] & 63
            index += 1
        source = int(font) + ptr16(font)[byte - 32]
        left = x + ptr8(source)[1] - 8 - piece[0]
        row = y + ptr8(source)[2] - piece[1]
        across = ptr8(source)[3]
        rows = row + (ptr8(source)[4] & 127)
        x += ptr8(source)[0]
        shift = 2 - (ptr8(source)[4] >> 7)  # a byte holds two to this power of pixels
        stride = (across - 1 >> shift) + 1
        line = source + 5
        if row < 0:
            line -= row * stride
            row = 0
        if rows > piece[3] - piece[1]:
            rows = piece[3] - piece[1]
        width = piece[2] - piece[0]
        first = 0
        if left < 0:
            first -= left
        if left + across > width:
            across = width - left
        if shift == 2:  # the pixels to keep of a row's first byte, and of its last
            head = 255 << 2 * (first & 3)
            tail = 255 >> 2 * (0 - across & 3)
        else:
            head = 255 >> 4 * (first & 1)
            tail = 255 << 4 * (across & 1)
        while row < rows and first < across:
            source = line + (first >> shift)
            out = int(strip) + 2 * (row * width + left + (first >> shift << shift))
            last = line + (across - 1 >> shift)
            byte = ptr8(source)[0] & head
            while True:
                if source == last:
                    byte &= tail
                if shift == 2:
                    if byte & 3:
                        ptr16(out)[0] = palette[byte & 3]
                    if byte & 12:
                        ptr16(out)[1] = palette[byte >> 2 & 3]
                    if byte & 48:
                        ptr16(out)[2] = palette[byte >> 4 & 3]
                    if byte >> 6:
                        ptr16(out)[3] = palette[byte >> 6]
                    out += 8
                else:
                    if byte >> 4:
                        ptr16(out)[0] = palette[byte >> 4]
                    if byte & 15:
                        ptr16(out)[1] = palette[byte & 15]
                    out += 4
                if source == last:
                    break
                source += 1
                byte = ptr8(source)[0]
            line += stride
            row += 1
    return x


@micropython.viper
def _fade(ramp: ptr16, colour: int, behind: int) -> object:
    ramp[4] = colour
    ramp[5] = behind
    # Spread out like this, green in the high half, all three parts take one multiplication.
    colour = (colour << 8 | colour >> 8) & 0xFFFF
    behind = (behind << 8 | behind >> 8) & 0xFFFF
    colour = (colour | colour << 16) & 0x7E0F81F
    behind = (behind | behind << 16) & 0x7E0F81F
    shade = 1
    while shade < 4:
        share = 5 * shade + (shade >> 1)
        mixed = colour * share + behind * (16 - share) >> 4 & 0x7E0F81F
        mixed |= mixed >> 16
        ramp[shade] = mixed << 8 | mixed >> 8 & 255
        shade += 1
    return None


@micropython.viper
def _draw(strokes: ptr16, piece: ptr16, count: int, inks: object, strip: object, edges: object, ramp: object) -> object:
    index = 0
    while index < count:
        top = strokes[1]
        bottom = strokes[3]
        if top < piece[3] and bottom > piece[1]:
            left = strokes[0]
            right = strokes[2]
            ink = inks[index]  # type: ignore[index]
            if not right:
                if not ink[2] and ptr32(ramp)[2] != ptr32(strokes)[2]:
                    _fade(ramp, strokes[4], strokes[5])
                _write(0, 0, 0, left, top, ink[0], ink[1], ink[2] or ramp, strip, edges)
            elif not ink:
                _fill(0, 0, strokes[4], left, top, right, bottom, strip, edges)
            else:
                _fill(0, 0, strokes[4], left, top + 5, right, bottom - 5, strip, edges)
                corners = ("<", ">")  # MicroPython is slow to take a character from a string
                while True:
                    if top < piece[3] and top + 5 > piece[1]:
                        if ptr32(ramp)[2] != ptr32(strokes)[2]:
                            _fade(ramp, strokes[4], strokes[5])
                        _fill(0, 0, strokes[4], left + 5, top, right - 5, top + 5, strip, edges)
                        _write(0, 0, 0, left, top, ink, corners[0], ramp, strip, edges)
                        _write(0, 0, 0, right - 5, top, ink, corners[1], ramp, strip, edges)
                    if top == bottom - 5:
                        break
                    top = bottom - 5
                    corners = ("[", "]")
        strokes = ptr16(int(strokes) + 12)
        index += 1
    return None


_RAMP = bytearray(12)  # four shades, then the two colours that they were last made from


def draw(strokes: bytearray, inks: "list[Any]", strip: bytearray, piece: "array[int]") -> None:
    _draw(strokes, piece, len(inks), inks, strip, piece, _RAMP)


def measure(font: bytes, text: str) -> int:
    width: int = _write(0, 0, 0, 0, 0, font, text, font, font, b"\0\0\0\0\0\0\0\0")
    return width
