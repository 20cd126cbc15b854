"""The court cards, the joker and the card back, in 15 colours that follow the suit's."""

import numpy as np
from numpy.typing import NDArray

from euchre_handheld.graphics import colours

from .pen import Pen, curve, mirrored

Rgb = tuple[int, int, int]


def rgb(colour: int) -> Rgb:
    red, green, blue = colours.RGB[colour * 3 : colour * 3 + 3]
    return red, green, blue


_PAPER, _INK, _ROBE = rgb(colours.PAPER), rgb(colours.INK), rgb(colours.RED)
_GOLD, _SKIN = (236, 176, 40), (250, 216, 176)
_MIDDLE = 18


def palette(robe: Rgb, greyed: bool = False) -> NDArray[np.int64]:
    """Sixteen colours, of which the first is the paper and is never drawn."""
    paper, ink, gold, skin, cloth = (np.array(colour) for colour in (_PAPER, _INK, _GOLD, _SKIN, robe))
    mixes = [(paper, paper), (ink, ink), (cloth, cloth), (gold, gold), (skin, skin), (paper, paper)]
    mixes += [(ink, paper), (ink, cloth), (ink, gold), (ink, skin), (cloth, paper), (cloth, gold), (gold, paper)]
    mixes += [((ink + paper) // 2, paper), ((ink + skin) // 2, skin)]
    mixes += [((cloth + paper) // 2, paper)]
    shades = np.array([(first + second) // 2 for first, second in mixes])
    if greyed:
        shades = shades * rgb(colours.GREY) // paper
    return shades.astype(np.int64)


def _numbered(pen: Pen) -> NDArray[np.uint8]:
    distances = (np.asarray(pen.image())[:, :, None] - palette(_ROBE)) ** 2
    return np.array(distances.sum(3).argmin(2), np.uint8)


def _shoulders(pen: Pen, top: float) -> None:
    pen.shape(mirrored(curve((18, top), (27, top), (34, top + 3), (35, 38.6)), _MIDDLE), _ROBE, _INK)


def _face(pen: Pen, y: float, width: float = 6.5) -> None:
    pen.oval(_MIDDLE, y, width, 7.5, _SKIN, _INK)
    for x in (15.5, 20.5):
        pen.oval(x, y - 0.5, 0.8, 1, _INK)


def _smile(pen: Pen, y: float, ink: Rgb = _INK, half: float = 2) -> None:
    pen.line(curve((18 - half, y), (17, y + half * 0.6), (19, y + half * 0.6), (18 + half, y)), ink, 0.9)


def king() -> NDArray[np.uint8]:
    pen = Pen(36, 38, _PAPER)
    _shoulders(pen, 26)
    pen.shape(mirrored([(18, 26), (27, 27), (24, 39), (18, 39)], _MIDDLE), _GOLD, _INK)
    pen.shape(mirrored(curve((24, 11), (28, 15), (28, 21), (26, 25)), _MIDDLE), _PAPER, _INK)
    _face(pen, 17)
    beard = [(18, 20), *curve((21, 20), (23, 21), (24, 19), (24.5, 18), (26, 26), (22, 31), (18, 34))]
    pen.shape(mirrored(beard, _MIDDLE), _PAPER, _INK)
    _smile(pen, 23)
    pen.shape(mirrored([(18, 1), (22, 7), (28, 2), (25.5, 12.5), (18, 12.5)], _MIDDLE), _GOLD, _INK)
    pen.oval(18, 9, 1.6, 1.6, _ROBE)
    return _numbered(pen)


def queen() -> NDArray[np.uint8]:
    pen = Pen(36, 38, _PAPER)
    pen.shape(mirrored(curve((18, 8), (29, 7), (26, 20), (30, 28), (28, 32), (22, 31), (18, 30)), _MIDDLE), _INK)
    _shoulders(pen, 29)
    pen.shape(mirrored([(18, 24), (20.5, 24), (21, 28), (25, 30), (18, 36)], _MIDDLE), _SKIN, _INK)
    pen.oval(18, 31, 1.5, 1.5, _GOLD)
    _face(pen, 18.5, 6)
    _smile(pen, 22, _ROBE, 1.8)
    pen.shape(mirrored([(18, 4), (21, 8), (25, 5), (23.5, 11.5), (18, 11)], _MIDDLE), _GOLD, _INK)
    for x, y in ((11, 4), (18, 2.6), (25, 4)):
        pen.oval(x, y, 1.7, 1.7, _ROBE)
    return _numbered(pen)


def jack() -> NDArray[np.uint8]:
    pen = Pen(36, 38, _PAPER)
    _shoulders(pen, 27)
    pen.line([(27, 29), (14, 40)], _GOLD, 3)
    pen.shape(mirrored(curve((24, 11), (27, 15), (28, 21), (26, 24)), _MIDDLE), _GOLD, _INK)
    pen.shape(mirrored([(18, 25), (25, 26), (22, 31), (18, 28)], _MIDDLE), _PAPER, _INK)
    _face(pen, 18.5)
    _smile(pen, 22)
    pen.shape(curve((22, 9), (24, 2), (30, 0), (35, 1), (33, 6), (28, 10), (22, 9)), _GOLD, _INK)
    pen.shape(
        curve((11, 14), (3, 11), (9, 4), (18, 5), (27, 5), (29, 10), (25, 13), (20, 11), (15, 12), (11, 14)),
        _ROBE,
        _INK,
    )
    return _numbered(pen)


def jester() -> NDArray[np.uint8]:
    pen = Pen(36, 43, _PAPER)
    pen.shape(mirrored([(18, 30), (25, 30), (33, 38), (24, 36), (23, 42), (18, 38)], _MIDDLE), _ROBE, _INK)
    _face(pen, 25.5, 7)
    _smile(pen, 28, _INK, 3.2)
    pen.shape(mirrored(curve((18, 4), (22, 8), (23, 14), (22, 19)), _MIDDLE), _GOLD, _INK)
    horn = curve((18, 20), (20, 7), (32, 6), (33, 18), (29, 14), (25, 16), (25, 21))
    pen.shape(horn, _ROBE, _INK)
    pen.shape([(36 - x, y) for x, y in horn], _INK, _INK)
    for x, y in ((3, 20), (18, 3), (33, 20)):
        pen.oval(x, y, 2.4, 2.4, _GOLD, _INK)
    return _numbered(pen)


def back() -> NDArray[np.uint8]:
    """An emblem on a clear ground; the firmware fills the ground, which is quicker than ink."""
    pen = Pen(28, 48, _ROBE)
    for x, y in [(14, 4), (14, 44), (4, 10), (24, 10), (4, 38), (24, 38)]:
        pen.shape([(x, y - 3.5), (x + 2.5, y), (x, y + 3.5), (x - 2.5, y)], _PAPER)
    for reach, ink in ((14, _GOLD), (11, _ROBE), (6, _PAPER)):
        pen.shape([(14, 24 - reach), (14 + reach * 0.75, 24), (14, 24 + reach), (14 - reach * 0.75, 24)], ink)
    numbers = _numbered(pen).astype(np.int64)
    return np.select([numbers == 2, numbers == 0], [0, 5], numbers).astype(np.uint8)
