"""What a screen may ask of the handheld: another screen, a sound, work for later."""

from ..graphics.canvas import SMALL
from ..graphics.colours import DARK, INK, PAPER
from .bars import BAR
from .paragraph import message, wrapped
from .runs import Runs
from .texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..drivers.hardware import Hardware
    from ..graphics.scene import Scene
    from ..store.settings import Settings

_GUARD_MS, _ANSWER_MS = 250, 3000


class Stop:
    """A screen on the way to the open one: enough to make it again."""

    picked: tuple[str, int] | None = None  # a row of its screen, and the value that a screen on top chose for it

    def __init__(self, name: str, arguments: tuple[object, ...] = (), sheet: bool = False) -> None:
        self.name, self.arguments = name, arguments
        self.sheet = sheet  # it lies over the screen before
        self.focus = -1


class Navigator:
    def __init__(self, hardware: "Hardware", scene: "Scene", settings: "Settings") -> None:
        self.hardware, self.clock = hardware, hardware.clock
        self.scene, self.settings = scene, settings
        self.trail = [Stop("")]  # the open screen is last
        self.runs = Runs(self.clock)
        self.tapping = not hardware.has_keys  # so that prompts speak of taps
        self.deferred: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        self.waited = 0  # between the making of this step's press and its hearing
        self._guarded_from = -1
        self._answered_at = self._answer_ms = 0
        self.use_language()

    def use_language(self) -> None:
        """That of the settings. One that is not installed gives way to the first that is."""
        settings = self.settings
        try:
            self.say = Words(settings.language, "ui/common")
        except OSError:
            from ..languages import installed

            settings.language = installed()[0]
            self.say = Words(settings.language, "ui/common")

    def sound(self, tune: bytes) -> None:
        if self.settings.sound:
            self.hardware.beeper.play(tune)

    def answer(self, text: str, ms: int = _ANSWER_MS) -> None:
        """Says why a press did nothing, over the top of the screen, until the next press or for that long."""
        scene = self.scene
        lines = wrapped(scene.canvas, text, scene.width - 4)
        height = max(BAR, 3 + len(lines) * scene.canvas.lines[SMALL])
        scene.put_toast(message(0, 0, scene.width, height, lines, INK, PAPER, DARK))
        self._answered_at, self._answer_ms = self.clock.now(), ms

    def defer(self, work: "Callable[..., object]", *arguments: object) -> None:
        """Does slow work, such as saving, once the screen has been drawn.

        A lambda would keep the code of its screen in the heap until then, beside that of the next.
        """
        self.deferred.append((work, arguments))

    def go(self, name: str, *arguments: object) -> None:
        """Opens a screen with nothing behind it."""
        self.trail = []
        self.open(name, *arguments)

    def open(self, name: str, *arguments: object) -> None:
        """Opens a screen on top. The one behind is dropped, and made again by close()."""
        self.trail.append(Stop(name, arguments))
        self.show()

    def open_sheet(self, name: str, *arguments: object) -> None:
        """Opens a menu over a part of the screen, which is kept as it is."""
        self.trail.append(Stop(name, arguments, True))
        self.show()

    def close(self) -> None:
        if len(self.trail) > 1:
            self.trail.pop()
            self.show()

    def show(self) -> None:
        """Makes the last stop of the trail the open screen."""
        raise NotImplementedError

    def guard(self) -> None:
        """Something new has come up, so a late or doubled tap or OK is not meant for it."""
        self._guarded_from = self.clock.now()
        self.runs.spend()

    def unguard(self) -> None:
        self._guarded_from = -1

    def guarded(self, ms: int = _GUARD_MS) -> bool:
        """A press counts from when it was made, not from when it was heard."""
        began = self._guarded_from
        return began >= 0 and self.clock.since(began) - self.waited < ms
