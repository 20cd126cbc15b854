"""The drawn handheld: where its screen and keys are, in panel pixels, and how it looks at any zoom."""

import pygame
from pygame import Rect

GROUND, _SHELL, _BEZEL = (24, 26, 30), (58, 62, 72), (10, 10, 12)
_KEY, _KEY_DOWN, _SIGN = (92, 98, 112), (248, 204, 72), (232, 234, 238)
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_MARGIN, _KEY_SIZE, _PITCH = 18, 34, 37
_SMOOTHING = 2


class Case:
    def __init__(self, screen: tuple[int, int], keys: list[str]) -> None:
        self.screen = Rect(_MARGIN, _MARGIN, *screen)
        if screen[0] < screen[1]:
            centre = (self.screen.centerx, self.screen.bottom + 70)
            self.size = (screen[0] + 2 * _MARGIN, self.screen.bottom + 138)
            back = (centre[0] + 92, centre[1] + _PITCH)
        else:
            centre = (self.screen.right + 74, self.screen.centery - 20)
            self.size = (self.screen.right + 146, screen[1] + 2 * _MARGIN)
            back = (centre[0] + _PITCH, centre[1] + 100)
        places = {name: (centre[0] + x * _PITCH, centre[1] + y * _PITCH) for name, (x, y) in _ARROWS.items()}
        places |= {"ok": centre, "back": back}
        half = _KEY_SIZE // 2
        self.keys = {
            name: Rect(x - half, y - half, _KEY_SIZE, _KEY_SIZE) for name, (x, y) in places.items() if name in keys
        }

    def key_at(self, x: int, y: int) -> str | None:
        return next((name for name, box in self.keys.items() if box.collidepoint(x, y)), None)

    def draw(self, zoom: int, down: set[str]) -> pygame.Surface:
        scale = zoom * _SMOOTHING
        sheet = pygame.Surface((self.size[0] * scale, self.size[1] * scale))
        sheet.fill(GROUND)

        def box(colour: tuple[int, int, int], rect: Rect, radius: int) -> Rect:
            return pygame.draw.rect(sheet, colour, [side * scale for side in rect], border_radius=radius * scale)

        box(_SHELL, Rect((0, 0), self.size).inflate(-6, -6), 20)
        box(_BEZEL, self.screen.inflate(12, 12), 6)
        font = pygame.font.Font(None, 17 * scale)
        for name, rect in self.keys.items():
            centre = pygame.Vector2(box(_KEY_DOWN if name in down else _KEY, rect, 8 if name in _ARROWS else 17).center)
            if name in _ARROWS:
                tip = pygame.Vector2(_ARROWS[name]) * 7 * scale
                pygame.draw.polygon(sheet, _SIGN, [centre + tip.rotate(angle) for angle in (0, 120, 240)])
            else:
                label = font.render("OK" if name == "ok" else "Back", True, _SIGN)
                sheet.blit(label, label.get_rect(center=centre))
        return pygame.transform.smoothscale(sheet, (self.size[0] * zoom, self.size[1] * zoom))
