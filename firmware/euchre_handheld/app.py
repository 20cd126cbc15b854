"""Hands keys and time to the open screen. Nothing here blocks: step() does a little and returns."""

import os

from .drivers.hardware import ASLEEP, DIM
from .drivers.keypad import NO_KEY, REPEAT
from .drivers.memory import borrow, collect
from .game.computers import Computers
from .game.session import Session
from .store.files import Files
from .store.settings import Settings
from .table.play import TableScreen
from .ui.screen import Screen
from .ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .drivers.hardware import Hardware
    from .graphics.scene import Scene

DIM_AFTER_MS, SLEEP_AFTER_MS = 60_000, 180_000
_POLL_MS = 10
_TIME_TO_TIDY_MS = 100  # a pause this long hides a collection of garbage


def _random_seed() -> int:
    return int.from_bytes(os.urandom(4), "big") >> 2


class App:
    def __init__(self, hardware: "Hardware", scene: "Scene", folder: str, new_seed: "Callable[[], int] | None") -> None:
        self.hardware = hardware
        self.clock = hardware.clock
        self.scene = scene
        self.files = Files(folder)
        self.settings = Settings()
        self.session: Session | None = None
        self.computers = Computers(self.files, scene.strip)
        self.new_seed = new_seed or _random_seed
        self.use_language()
        self.screen = Screen(self)
        self.trail: list[tuple[str, tuple[object, ...], int]] = []  # name, arguments and focus; the open one last
        self.running = self.dims = True
        self._deferred: list[Callable[[], object]] = []
        self._last_key = self.clock.now()
        self._untidy = False

    def use_language(self) -> None:
        self.say = Words(self.settings.language, "common")

    def sound(self, tune: bytes) -> None:
        if self.settings.sound:
            self.hardware.beeper.play(tune)

    def defer(self, work: "Callable[[], object]") -> None:
        """Does slow work, such as saving, once the screen has been drawn."""
        self._deferred.append(work)

    def go(self, name: str, *arguments: object) -> None:
        """Opens a screen with nothing behind it."""
        self.trail = []
        self.open(name, *arguments)

    def open(self, name: str, *arguments: object) -> None:
        """Opens a screen on top. The one behind is dropped, and made again by close()."""
        if self.trail:
            self.trail[-1] = self.trail[-1][:2] + (self.screen.focus,)
        self.trail.append((name, arguments, -1))
        self._show()

    def close(self) -> None:
        if len(self.trail) > 1:
            self.trail.pop()
            self._show()

    def _show(self) -> None:
        name, arguments, focus = self.trail[-1]
        self.computers.release()
        kind: Any = TableScreen if name == "table" else borrow("screens." + name.replace("-", "_")).SCREEN
        self.scene.clear(kind.background)
        self.scene.canvas.use_font(kind.font)
        self.screen = kind(self, *arguments)
        self.screen.focus = focus
        self.screen.show()

    def step(self, tap: tuple[int, int] | None = None) -> int:
        """Returns how many milliseconds may pass before the next step, if no key comes."""
        try:
            return self._step(tap)
        except Exception as error:
            if self.trail and self.trail[-1][0] == "crash":
                raise  # not even the message works, so stop at the REPL rather than loop
            self.recover(error)
            return 0

    def recover(self, error: Exception) -> None:
        self.screen, self._deferred = Screen(self), []
        self.trail = [("crash", (), -1)]
        self.scene.clear(0)
        collect()
        borrow("store.crashlog").log(self.files, error)
        self._show()

    def _step(self, tap: tuple[int, int] | None) -> int:
        hardware = self.hardware
        key = hardware.keypad.poll()
        if tap or key != NO_KEY:
            self._take(key, tap)
        elif self.files.notices and not self.screen.busy() and self.trail[-1][0] != "notice":
            self.open("notice", self.files.notices.pop(0))
        wait = self.screen.tick()
        hardware.beeper.tick()
        if self.scene.dirty:
            self.scene.flush()
            wait, self._untidy = 0, True
        while self._deferred:
            hardware.keypad.wait_until_still()
            self._deferred.pop(0)()
        if hardware.keypad.taken != hardware.keypad.added:
            return min(wait, 1)
        if wait >= _TIME_TO_TIDY_MS:
            self._idle()
        return min(wait, _POLL_MS)

    def _take(self, key: int, tap: tuple[int, int] | None) -> None:
        self._last_key = self.clock.now()
        if self.hardware.brightness < 0:
            self.hardware.light(self.settings.brightness)
            self.hardware.keypad.held = NO_KEY  # the waking key does nothing else, even if held
        elif tap:
            self.screen.tap(*tap)
        else:
            self.screen.press(key % REPEAT, key < REPEAT)

    def _idle(self) -> None:
        idle, hardware = self.clock.since(self._last_key), self.hardware
        if self._untidy and not hardware.beeper.tune:  # just after drawing: the finger is still on the key
            self._untidy = False
            collect()
        brightness = ASLEEP if idle >= SLEEP_AFTER_MS else DIM
        if (
            self.dims
            and idle >= DIM_AFTER_MS
            and brightness < hardware.brightness
            and (hardware.backlight or brightness == ASLEEP)
        ):
            hardware.light(brightness)

    def run(self) -> None:
        """The board's main loop. Ctrl-C is no Exception, so it always gets out to the REPL."""
        keypad, sleep = self.hardware.keypad, self.clock.sleep
        try:
            while self.running:
                added = keypad.added
                wait = self.step()
                while wait > 0 and keypad.added == added:
                    sleep(1)
                    wait -= 1
        finally:
            self.hardware.release()
