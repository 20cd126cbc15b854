"""One-colour shapes: suits, arrows, corners. The suits are drawn to differ at a glance."""

from math import cos, pi, sin

from PIL import Image

from .pen import Pen, curve, mirrored


def suit(number: int, size: int) -> Image.Image:
    pen = Pen(size, size, unit=size / 100)
    if number == 0:  # three leaves that stand well apart, so that it is never a spade
        for x, y in ((50, 23), (22, 59), (78, 59)):
            pen.oval(x, y, 21.5, 21.5)
            pen.line([(x, y), (50, 54)], 255, 15)
        pen.shape(mirrored(curve((53, 50), (53, 80), (58, 92), (70, 99)), 50))
    elif number == 1:
        pen.shape(mirrored(curve((50, 0), (60, 18), (75, 36), (90, 50), (75, 64), (60, 82), (50, 100)), 50))
    elif number == 2:
        pen.shape(mirrored(curve((50, 26), (58, -6), (98, -2), (98, 32), (98, 58), (64, 74), (50, 98)), 50))
    else:
        pen.shape(mirrored(curve((50, 0), (62, 22), (94, 38), (94, 61), (94, 85), (60, 88), (50, 66)), 50))
        pen.shape(mirrored(curve((52, 60), (53, 82), (58, 93), (68, 99)), 50))
    return pen.image()


def star(size: int) -> Image.Image:
    pen = Pen(size, size, unit=size / 100)
    reaches = [(23 if point % 2 else 52, point * pi / 5) for point in range(10)]
    pen.shape([(50 + reach * sin(angle), 54 - reach * cos(angle)) for reach, angle in reaches])
    return pen.image()


def arrow(quarter_turns: int, size: int) -> Image.Image:
    """Points up, then left, down and right."""
    pen = Pen(size, size, unit=size / 100)
    pen.shape([(50, 8), (100, 92), (0, 92)])
    return pen.image().rotate(90 * quarter_turns)


def tick(size: int) -> Image.Image:
    pen = Pen(size, size, unit=size / 100)
    pen.line([(8, 55), (36, 84), (92, 14)], 255, 19)
    return pen.image()


def disc(size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.oval(size / 2, size / 2, size / 2, size / 2)
    return pen.image()


def corners(radius: int) -> list[Image.Image]:
    """Top left, top right, bottom left, bottom right."""
    whole = disc(2 * radius)
    return [whole.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]
