"""What every screen has in common."""

from ..graphics.colours import FELT
from .texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

UNTIL_A_KEY = 1000  # what tick() says when it has no work
_GUARD_MS = 250


class Screen:
    section = ""  # of the texts
    background = FELT
    font = ""  # besides small and bold: symbols, title or logo
    focus = -1  # where the cursor is; kept while another screen is open on top

    def __init__(self, app: "App") -> None:
        self.app = app
        self.scene = app.scene
        self.say = Words(app.settings.language, self.section, app.say) if self.section else app.say
        self._guarded_from = -1

    def show(self) -> None:
        """Puts the whole screen in the scene."""
        raise NotImplementedError

    def press(self, key: int, fresh: bool) -> None:
        raise NotImplementedError

    def tap(self, x: int, y: int) -> None:
        raise NotImplementedError

    def tick(self) -> int:
        """Does a short piece of work, and says how many milliseconds until the next."""
        return UNTIL_A_KEY

    def busy(self) -> bool:
        """Whether OK would not yet confirm anything. A press counts from when it was made, not heard."""
        app = self.app
        return self._guarded_from >= 0 and app.clock.since(self._guarded_from) - app.hardware.keypad.waited < _GUARD_MS

    def guard(self) -> None:
        """Ignores OK for a moment, so that one meant to hurry the cards confirms nothing."""
        self._guarded_from = self.app.clock.now()
