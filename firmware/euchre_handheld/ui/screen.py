"""What every screen has in common."""

from ..graphics.colours import FELT
from .texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .navigation import Navigator

UNTIL_A_KEY = 1000  # what tick() says when it has no work
NEVER = 999  # taller than any screen


class Screen:
    section = ""  # of the texts
    background = FELT
    font = ""  # besides small and bold: symbols, title or logo
    large_print_from = 0  # the least height at which this screen has room for large print
    focus = -1  # where the cursor is; kept while another screen is open on top

    def __init__(self, app: "Navigator") -> None:
        self.app = app
        self.scene = app.scene
        self.say = Words(app.settings.language, self.section, app.say) if self.section else app.say

    def advise(self, key: str, *values: object) -> str:
        """A text that names keys, or for someone who is tapping, its twin whose key ends in -tap."""
        return self.say(key + "-tap" if self.app.tapping else key, *values)

    def show(self) -> None:
        """Puts the whole screen in the scene."""
        raise NotImplementedError

    def refresh(self) -> None:
        """The player has changed between keys and taps, or a sheet over this screen has gone."""

    def hides_cursor(self) -> bool:
        """Whether someone who is tapping cannot see what OK would choose."""
        return False

    def press(self, key: int, fresh: bool) -> None:
        """`fresh` is false for the repeats of an arrow that is held."""

    def point(self, x: int, y: int) -> None:
        """A finger has come down. It may yet slide away, so this only moves the cursor."""

    def tap(self, x: int, y: int) -> None:
        pass

    def hurry(self) -> bool:
        """A tap or an OK came too soon to be a choice. Says whether the screen has answered it."""
        return False

    def tick(self) -> int:
        """Does a short piece of work, and says how many milliseconds until the next."""
        return UNTIL_A_KEY

    def busy(self) -> bool:
        """Whether the screen will change by itself."""
        return False
