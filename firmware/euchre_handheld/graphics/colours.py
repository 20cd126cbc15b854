"""The colours, by number. Gold is the cursor, and sky blue the card that is winning."""

FELT, DARK, SHADE, MINT, PAPER, GOLD, SKY, INK, RED, BLUE, GREEN, GREY, SLATE, FADED = range(14)
PURE_RED, PURE_GREEN, PURE_BLUE, WHITE, BLACK, NAVY = range(14, 20)
OURS, THEIRS = 20, 21  # behind the names of the two sides
PALE_BLUE, PINK, CORAL = 22, 23, 24  # in the bars of the odds

RGB = (
    b"\x10\x5c\x3c" b"\x08\x28\x20" b"\x08\x44\x2c" b"\xa0\xd4\xb8" b"\xf8\xf8\xf0" b"\xf8\xcc\x48" b"\x58\xb0\xf8"
    b"\x18\x18\x20" b"\xb8\x10\x10" b"\x10\x40\xd8" b"\x00\x74\x78" b"\xb8\xc4\xb8" b"\x38\x48\x40" b"\x50\x84\x68"
    b"\xff\x00\x00" b"\x00\xff\x00" b"\x00\x00\xff" b"\xff\xff\xff" b"\x00\x00\x00" b"\x28\x40\x78"
    b"\x18\x38\x80" b"\x68\x18\x28" b"\xc0\xe0\xf8" b"\xf8\xd0\xc0" b"\xf0\x80\x70"
)  # fmt: skip
CLEAR = 0x1FF8  # a magenta that stands for "leave this pixel alone"


def pixel(red: int, green: int, blue: int) -> int:
    """RGB565 with its bytes swapped: framebuf stores the low byte first, and panels want the high."""
    return red & 0xF8 | green >> 5 | (green & 0x1C) << 11 | (blue & 0xF8) << 5
