"""Those who sit at the table. They share one palette."""

import numpy as np
from numpy.typing import NDArray

from euchre_handheld.graphics import colours

from .pen import Pen, curve, mirrored
from .pictures import Rgb, rgb

_FELT, _INK, _PAPER, _NAVY = (rgb(colour) for colour in (colours.FELT, colours.INK, colours.PAPER, colours.NAVY))
_LIGHT, _TAN, _BROWN = (250, 212, 172), (216, 156, 108), (148, 96, 60)
_AUBURN, _GOLD, _ROSE, _SKY = (176, 68, 28), (236, 176, 40), (216, 72, 88), (104, 160, 224)
_SOLID = np.array([_FELT, _INK, _PAPER, _NAVY, _LIGHT, _TAN, _BROWN, _AUBURN, _GOLD, _ROSE, _SKY])
_EDGES = ((0, 1), (0, 2), (1, 2), (0, 5), (1, 6))  # pairs of those, which are also mixed half and half
PALETTE = np.vstack([_SOLID, [(_SOLID[one] + _SOLID[other]) // 2 for one, other in _EDGES]])  # the first is clear
_MIDDLE = 13


def _numbered(pen: Pen) -> NDArray[np.uint8]:
    distances = (np.asarray(pen.image())[:, :, None] - PALETTE) ** 2
    return np.array(distances.sum(3).argmin(2), np.uint8)


def _bust(pen: Pen, skin: Rgb, shirt: Rgb) -> None:
    pen.shape(mirrored(curve((13, 20), (20, 20), (24, 22), (25, 27)), _MIDDLE), shirt)
    pen.oval(_MIDDLE, 12.5, 7.5, 8.5, skin)


def _features(pen: Pen) -> None:
    for x in (10, 16):
        pen.oval(x, 12.5, 1, 1.2, _INK)
    pen.line(curve((10, 16.5), (11.5, 18.5), (14.5, 18.5), (16, 16.5)), _INK, 1)


def west() -> NDArray[np.uint8]:
    """A flat cap and a white moustache."""
    pen = Pen(26, 26, _FELT)
    _bust(pen, _LIGHT, _AUBURN)
    _features(pen)
    pen.shape(mirrored(curve((13, 14.5), (16, 13.5), (19, 16), (19, 18), (16, 17), (15, 17), (13, 16.5)), 13), _PAPER)
    pen.shape(curve((4, 9), (3, 0), (20, 0), (21, 6), (24, 7), (25, 9), (24, 9.5)), _SKY)
    pen.line([(4, 9), (24, 9)], _NAVY, 1.6)
    return _numbered(pen)


def north() -> NDArray[np.uint8]:
    """White hair in a bun, and spectacles."""
    pen = Pen(26, 26, _FELT)
    pen.oval(_MIDDLE, 3, 3.5, 3, _PAPER)
    pen.oval(_MIDDLE, 10, 9, 7.5, _PAPER)
    _bust(pen, _TAN, _SKY)
    pen.shape(mirrored(curve((13, 6), (16, 8), (19, 8), (21, 11), (22, 4), (16, 3), (13, 3)), _MIDDLE), _PAPER)
    for x in (9.5, 16.5):
        pen.oval(x, 12.5, 3.3, 3, _LIGHT, _INK)
    _features(pen)
    return _numbered(pen)


def east() -> NDArray[np.uint8]:
    """Full dark hair, a headband and earrings."""
    pen = Pen(26, 26, _FELT)
    pen.oval(_MIDDLE, 10, 11.5, 10, _INK)
    _bust(pen, _BROWN, _ROSE)
    pen.line(curve((5.5, 9), (8, 3), (18, 3), (20.5, 9)), _GOLD, 2.4)
    for x in (10, 16):
        pen.oval(x, 12.5, 1.9, 1.5, _PAPER)
        pen.oval(x * 2.7 - 22.1, 17, 1.5, 1.5, _GOLD)
    _features(pen)
    return _numbered(pen)


def person() -> NDArray[np.uint8]:
    """Anyone: a friend's seat has no face of ours."""
    pen = Pen(26, 26, _FELT)
    pen.shape(mirrored(curve((13, 17), (20, 17), (23, 21), (24, 27)), _MIDDLE), _PAPER)
    pen.oval(_MIDDLE, 9.5, 7.5, 7.5, _FELT)
    pen.oval(_MIDDLE, 9.5, 6.2, 6.2, _PAPER)
    return _numbered(pen)
