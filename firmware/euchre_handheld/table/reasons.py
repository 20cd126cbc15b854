"""The coach's reasons in words."""

from euchre import coach
from euchre.cards import NONE

from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

WIDTH = 228  # in the small font, every reason wraps to two lines this wide


def reason_text(language: int, view: "View", action: int, instead_of: int = NONE) -> str:
    """Why to take the action. A correction passes the action that was taken as `instead_of`."""
    key, values = coach.reason(view, action, instead_of)
    return Words(language, "coach")(key, *values)
