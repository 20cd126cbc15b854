"""The drawn handheld: where its screen and keys are, in panel pixels, and how it looks at any zoom."""

import pygame
from pygame import Rect

from ..board import Board

GROUND, _SHELL, _BEZEL = (24, 26, 30), (58, 62, 72), (10, 10, 12)
_KEY, _KEY_DOWN, _SIGN = (92, 98, 112), (248, 204, 72), (232, 234, 238)
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_WORDS = {"ok": "OK", "back": "Back", "select": "Sel"}
_CORNERS = {"up": (-1, -1), "down": (-1, 1), "right": (1, -1), "ok": (1, 1)}
_MARGIN, _KEY_SIZE, _PITCH = 18, 34, 37
_SQUARE_SIDE = 320
_SMOOTHING = 2


class Case:
    def __init__(self, board: Board) -> None:
        self.screen = Rect((0, 0), board.panel.size())
        square = board.wiring["controller"] == "st7365p"
        self._glass = Rect(_MARGIN, _MARGIN, *((_SQUARE_SIDE,) * 2 if square else self.screen.size))
        self._labels = board.labels
        self.size = (self._glass.right + _MARGIN, self._glass.bottom + _MARGIN)
        if not board.keys:
            places = {}
        elif board.keyboard:
            places = self._keyboard()
        elif sorted(board.keys) == sorted(_CORNERS):
            places = self._corner_keys()
        else:
            places = self._pad()
        self.screen.center = self._glass.center
        self.keys = {name: place for name, place in places.items() if name in board.keys}

    def _pad(self) -> dict[str, Rect]:
        glass = self._glass
        if glass.width < glass.height:
            x, y = glass.centerx, glass.bottom + 70
            self.size = (self.size[0], glass.bottom + 138)
            extras = {"back": _key(x + 92, y + _PITCH), "select": _key(x - 92, y + _PITCH)}
        else:
            x, y = glass.right + 74, glass.centery - 20
            self.size = (glass.right + 146, self.size[1])
            extras = {"back": _key(x + _PITCH, y + 100), "select": _key(x - _PITCH, y + 100)}
        return _cross(x, y) | {"ok": _key(x, y)} | extras

    def _corner_keys(self) -> dict[str, Rect]:
        self._glass.x += _PITCH + 8
        glass = self._glass
        self.size = (glass.right + glass.left, self.size[1])
        reach = (glass.width // 2 + 33, glass.height // 2 - 40)
        return {
            name: _key(glass.centerx + x * reach[0], glass.centery + y * reach[1]) for name, (x, y) in _CORNERS.items()
        }

    def _keyboard(self) -> dict[str, Rect]:
        glass = self._glass
        y = glass.bottom + 70
        self.size = (self.size[0], glass.bottom + 138)
        wide = {"back": _key(glass.right - 40, y - 22), "ok": _key(glass.right - 40, y + 22)}
        return _cross(glass.left + 60, y) | {name: key.inflate(40, 0) for name, key in wide.items()}

    def key_at(self, x: int, y: int) -> str | None:
        return next((name for name, box in self.keys.items() if box.collidepoint(x, y)), None)

    def draw(self, zoom: int, down: set[str]) -> pygame.Surface:
        scale = zoom * _SMOOTHING
        sheet = pygame.Surface((self.size[0] * scale, self.size[1] * scale))
        sheet.fill(GROUND)

        def box(colour: tuple[int, int, int], rect: Rect, radius: int) -> Rect:
            return pygame.draw.rect(sheet, colour, [side * scale for side in rect], border_radius=radius * scale)

        box(_SHELL, Rect((0, 0), self.size).inflate(-6, -6), 20)
        box(_BEZEL, self._glass.inflate(12, 12), 6)
        box((0, 0, 0), self._glass, 0)
        font = pygame.font.Font(None, 17 * scale)
        for name, rect in self.keys.items():
            word = self._labels.get(name) or _WORDS.get(name)
            centre = pygame.Vector2(box(_KEY_DOWN if name in down else _KEY, rect, 17 if word else 8).center)
            if word:
                label = font.render(word, True, _SIGN)
                sheet.blit(label, label.get_rect(center=centre))
            else:
                tip = pygame.Vector2(_ARROWS[name]) * 7 * scale
                pygame.draw.polygon(sheet, _SIGN, [centre + tip.rotate(angle) for angle in (0, 120, 240)])
        return pygame.transform.smoothscale(sheet, (self.size[0] * zoom, self.size[1] * zoom))


def _key(x: int, y: int) -> Rect:
    return Rect(x - _KEY_SIZE // 2, y - _KEY_SIZE // 2, _KEY_SIZE, _KEY_SIZE)


def _cross(x: int, y: int) -> dict[str, Rect]:
    return {name: _key(x + across * _PITCH, y + down * _PITCH) for name, (across, down) in _ARROWS.items()}
