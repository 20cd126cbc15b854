"""Which games the statistics count, and the way to erase them."""

from ..ui.picker import Picker
from .counted import FILTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.picker import Option


class Filter(Picker):
    app: "App"
    section = "review/statistics"
    rows = ("game", "level", "assisted", "back", "reset")
    docked, columns = 2, (1, 1)

    def __init__(self, app: "App", shown: dict[str, int]) -> None:
        super().__init__(app)
        self._shown = shown

    def heading(self) -> str:
        return self.say("filter-title")

    def options(self, row: str) -> "list[Option]":
        keys = [row + str(at) for at in range(dict(FILTERS).get(row, 0))]
        return [(self.say(key), "") for key in keys + ["all-" + row] * bool(keys)]

    def picked(self, row: str) -> int:
        return self._shown[row]

    def pick(self, row: str, option: int) -> None:
        self._shown[row] = option

    def choose(self, row: str) -> None:
        if row == "reset":
            from .erasing import offer_to_erase

            offer_to_erase(self.app)
        else:
            super().choose(row)
