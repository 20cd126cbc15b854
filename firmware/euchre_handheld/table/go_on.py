"""A prompt with nothing to choose, for a table that has something to read."""

from euchre.cards import NONE

from ..drivers.keypad import UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View


class GoOn:
    """Waits for OK or a tap."""

    focus = 0

    def __init__(self, view: "View") -> None:
        self.view = view
        self.claim: list[int] = []

    def move(self, key: int, _fresh: bool) -> bool:
        return key != UP

    def aim(self, _slot: int, _x: int) -> bool:
        return True

    def point_at(self, _action: int) -> None:
        pass

    def action(self) -> int:
        return NONE

    def draw(self) -> None:
        pass
