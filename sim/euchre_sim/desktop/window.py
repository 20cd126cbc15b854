"""The simulator's window."""

import sys
from itertools import count
from pathlib import Path

import pygame

from ..handheld import Handheld
from ..live import Live
from .case import GROUND, Case
from .picture import save_png, surface
from .speaker import Speaker

_KEYS = {pygame.K_UP: "up", pygame.K_DOWN: "down", pygame.K_LEFT: "left", pygame.K_RIGHT: "right"}
_KEYS |= dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), "ok")
_KEYS |= dict.fromkeys((pygame.K_ESCAPE, pygame.K_BACKSPACE), "back")
_SCREENSHOT_KEYS = (pygame.K_s, pygame.K_F12)
_FRAMES_A_SECOND = 100
_FULL_LIGHT = 40000  # the default brightness, which shows the true colours


class Window:
    def __init__(self, handheld: Handheld) -> None:
        pygame.display.init()
        pygame.font.init()
        self._live, self._board = Live(handheld), handheld.board
        self._case = Case(self._board)
        self._speaker = Speaker()
        width, height = self._case.size
        zoom = max(1, min(3, (pygame.display.get_desktop_sizes()[0][1] - 80) // height))
        pygame.display.set_mode((width * zoom, height * zoom), pygame.RESIZABLE)
        pygame.display.set_caption("Euchre (arrows, Enter; S for a screenshot)")
        self._clicked: str | None = None
        self._shown: object = None
        self._case_drawn: tuple[object, pygame.Surface] = (None, pygame.Surface((0, 0)))

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while all(self.handle(event) for event in pygame.event.get()):
                self.frame(clock.tick(_FRAMES_A_SECOND))
        except KeyboardInterrupt:
            pass
        self._live.handheld.settle()  # so that a card on its way is saved
        pygame.quit()

    def placing(self) -> tuple[int, int, int]:
        """The zoom, a whole number so that pixels stay crisp, and the case's top left corner."""
        (room_x, room_y), (width, height) = pygame.display.get_window_size(), self._case.size
        zoom = max(1, min(room_x // width, room_y // height))
        return zoom, (room_x - width * zoom) // 2, (room_y - height * zoom) // 2

    def handle(self, event: pygame.Event) -> bool:
        """False once the window is to close."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _KEYS:
            self._live.key(_KEYS[event.key], event.type == pygame.KEYDOWN)
        elif event.type == pygame.KEYDOWN and event.key in _SCREENSHOT_KEYS:
            self._screenshot()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(*event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._clicked:
            self._live.key(self._clicked, False)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._live.release_all()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None
        return event.type != pygame.QUIT

    def _click(self, x: int, y: int) -> None:
        zoom, left, top = self.placing()
        x, y, screen = (x - left) // zoom, (y - top) // zoom, self._case.screen
        self._clicked = self._case.key_at(x, y)
        if self._clicked:
            self._live.key(self._clicked, True)
        elif screen.collidepoint(x, y):
            self._live.handheld.tap(x - screen.x, y - screen.y)

    def _screenshot(self) -> None:
        path = next(path for number in count(1) if not (path := Path(f"euchre-{number:03d}.png")).exists())
        try:
            save_png(self._board.panel, path)
        except OSError as error:
            print(f"Cannot save {path.resolve()}: {error.strerror}.", file=sys.stderr)
        else:
            print(f"Saved {path.resolve()}", file=sys.stderr)

    def frame(self, ms: int) -> None:
        self._live.advance(ms)
        board, (zoom, left, top) = self._board, self.placing()
        self._speaker.sound(board.tone())
        look = (zoom, sorted(self._live.down))
        window = pygame.display.get_surface()
        if not window or self._shown == (look, board.panel.writes, board.light()):
            return
        self._shown = (look, board.panel.writes, board.light())
        if self._case_drawn[0] != look:
            self._case_drawn = (look, self._case.draw(zoom, self._live.down))
        glass = surface(board.panel)
        glass.fill([round(255 * min(1, board.light() / _FULL_LIGHT) ** 0.3)] * 3, special_flags=pygame.BLEND_MULT)
        window.fill(GROUND)
        window.blit(self._case_drawn[1], (left, top))
        screen = self._case.screen
        window.blit(pygame.transform.scale_by(glass, zoom), (left + screen.x * zoom, top + screen.y * zoom))
        pygame.display.flip()
