"""The simulator's window."""

import sys
from datetime import date
from itertools import count
from pathlib import Path

import pygame

from ..handheld import Handheld
from ..live import DAY_ZERO, Live
from .case import GROUND, Case
from .picture import save_png, surface
from .speaker import Speaker

_KEYS = {pygame.K_UP: "up", pygame.K_DOWN: "down", pygame.K_LEFT: "left", pygame.K_RIGHT: "right"}
_KEYS |= dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), "ok")
_KEYS |= dict.fromkeys((pygame.K_ESCAPE, pygame.K_BACKSPACE), "back")
_SCREENSHOT_KEYS = (pygame.K_s, pygame.K_F12)
_TYPED_KEYS = {pygame.K_BACKSPACE: "\b", pygame.K_SPACE: " "}
_CAPTION = "Euchre (arrows, Enter; S for a screenshot; Ctrl+V for a game code)"
_NO_CODE = "Euchre: what was pasted is not a game code"
_SLIDE = 12  # pixels: a press that moves further is no tap
_SHORTEST_TOUCH_MS = 45  # a trackpad's click can be quicker than any finger, which the panel's driver would drop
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
        pygame.display.set_caption(_CAPTION)
        self._clicked: str | None = None
        self._pressed: tuple[int, int] | None = None  # where the mouse went down on the glass
        self._pressed_at = 0
        self._shown: object = None
        self._case_drawn: tuple[object, pygame.Surface] = (None, pygame.Surface((0, 0)))
        self._look_at_calendar()

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while all(self.handle(event) for event in pygame.event.get()):
                self.frame(clock.tick(_FRAMES_A_SECOND))
        except KeyboardInterrupt:
            pass
        self._live.finish_move()  # so that a card on its way is saved
        pygame.quit()

    def placing(self) -> tuple[int, int, int]:
        """The zoom, a whole number so that pixels stay crisp, and the case's top left corner."""
        (room_x, room_y), (width, height) = pygame.display.get_window_size(), self._case.size
        zoom = max(1, min(room_x // width, room_y // height))
        return zoom, (room_x - width * zoom) // 2, (room_y - height * zoom) // 2

    def handle(self, event: pygame.Event) -> bool:
        """False once the window is to close."""
        if event.type == pygame.KEYDOWN:
            self._key_down(event.key, event.dict.get("mod", 0), event.dict.get("unicode", ""))
        elif event.type == pygame.KEYUP and event.key in _KEYS:
            self._live.key(_KEYS[event.key], False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(*self._on_case(*event.pos))
        elif event.type == pygame.MOUSEMOTION and self._pressed and self._board.touch:
            self._board.touch.press(*self._on_glass(*self._on_case(*event.pos)))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._lift(self._on_glass(*self._on_case(*event.pos)))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._live.release_all()
            self._lift(None)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None
        return event.type != pygame.QUIT

    def _key_down(self, key: int, modifiers: int, character: str) -> None:
        pygame.display.set_caption(_CAPTION)
        command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if (key == pygame.K_v and command) or (key == pygame.K_INSERT and modifiers & pygame.KMOD_SHIFT):
            if not self._live.paste(pygame.scrap.get_text()):
                pygame.display.set_caption(_NO_CODE)
            return
        character = _TYPED_KEYS.get(key, character if character.isprintable() and not command else "")
        if character and self._live.type(character):
            return
        if key in _KEYS:
            self._live.key(_KEYS[key], True)
        elif key in _SCREENSHOT_KEYS:
            self._screenshot()

    def _on_case(self, x: int, y: int) -> tuple[int, int]:
        zoom, left, top = self.placing()
        return (x - left) // zoom, (y - top) // zoom

    def _on_glass(self, x: int, y: int) -> tuple[int, int]:
        """The nearest pixel to a point of the case."""
        screen = self._case.screen
        return min(max(x - screen.x, 0), screen.width - 1), min(max(y - screen.y, 0), screen.height - 1)

    def _press(self, x: int, y: int) -> None:
        self._clicked = self._case.key_at(x, y)
        if self._clicked:
            self._live.key(self._clicked, True)
        elif self._case.screen.collidepoint(x, y):
            self._pressed, self._pressed_at = self._on_glass(x, y), self._board.time.ms
            (self._board.touch.press if self._board.touch else self._live.point)(*self._pressed)

    def _lift(self, spot: tuple[int, int] | None) -> None:
        clicked, pressed, self._clicked, self._pressed = self._clicked, self._pressed, None, None
        if clicked:
            self._live.key(clicked, False)
        elif pressed and self._board.touch:
            self._live.advance(max(0, self._pressed_at + _SHORTEST_TOUCH_MS - self._board.time.ms))
            self._board.touch.lift()
        elif pressed and spot and max(abs(spot[0] - pressed[0]), abs(spot[1] - pressed[1])) <= _SLIDE:
            self._live.handheld.tap(*pressed)

    def _look_at_calendar(self) -> None:
        self._live.set_day((date.today() - date(*DAY_ZERO)).days)

    def _screenshot(self) -> None:
        path = next(path for number in count(1) if not (path := Path(f"euchre-{number:03d}.png")).exists())
        try:
            save_png(self._board.panel, path)
        except OSError as error:
            print(f"Cannot save {path.resolve()}: {error.strerror}.", file=sys.stderr)
        else:
            print(f"Saved {path.resolve()}", file=sys.stderr)

    def frame(self, ms: int) -> None:
        self._look_at_calendar()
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
