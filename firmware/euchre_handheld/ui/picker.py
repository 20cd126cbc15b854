"""Rows that have a value. OK or a tap shows a row's choices, and LEFT and RIGHT step through them."""

from ..drivers import keypad
from ..graphics.canvas import LEFT
from ..graphics.colours import MINT
from .menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow
    from .navigation import Navigator

    Option = tuple[str, str]  # one of a row's values, and a note on it


class Picker(Menu):
    def options(self, row: str) -> "list[Option]":
        """Empty for a row that has no value."""
        raise NotImplementedError

    def picked(self, row: str) -> int:
        raise NotImplementedError

    def pick(self, row: str, option: int) -> None:
        raise NotImplementedError

    def about(self, row: str) -> str:
        """Said above its choices."""
        return ""

    def show(self) -> None:
        if not self.app.trail[-1].picked:
            super().show()

    def tick(self) -> int:
        """Takes in what was picked. Doing that within show() would overflow a Pico's stack."""
        stop = self.app.trail[-1]
        if stop.picked:
            (row, option), stop.picked = stop.picked, None
            self.pick(row, option)
            self.changed(row)
        return super().tick()

    def value(self, row: str) -> str:
        options = self.options(row)
        return options[self.picked(row)][0] if options else ""

    def aligned(self, in_a_grid: bool) -> int:
        return LEFT

    def press(self, key: int, fresh: bool) -> None:
        row = self.choices[self.focus]
        if key in (keypad.LEFT, keypad.RIGHT) and row in self.rows[: -self.docked] and self.options(row):
            self.pick(row, (self.picked(row) + (1 if key == keypad.RIGHT else -1)) % len(self.options(row)))
            self.changed(row)
        else:
            super().press(key, fresh)

    def changed(self, row: str) -> None:
        self.show()

    def choose(self, row: str) -> None:
        if options := self.options(row):
            self.app.open("choice", row, self.label(row), self.about(row), options, self.picked(row))
        else:
            super().choose(row)


class Choice(Menu):
    """A row's values. Each is a row here, named by its place."""

    columns = (1, 1)

    def __init__(self, app: "Navigator", row: str, name: str, about: str, options: "list[Option]", picked: int) -> None:
        super().__init__(app)
        self._row, self._name, self._about, self._options, self._picked = row, name, about, options, picked
        self.rows = tuple(str(at) for at in range(len(options))) + ("back",)
        if not any(note for _, note in options):
            self.columns = (1 + (len(options) > 6), min(3, len(options)))

    def heading(self) -> str:
        return self._name

    def first_focus(self) -> int:
        return self._picked

    def lay_out(self, flow: "Flow") -> None:
        flow.text(self._about, ink=MINT)
        self.add_tiles(flow)

    def label(self, row: str) -> str:
        return self._options[int(row)][0] + " ✓" * (int(row) == self._picked) if row.isdigit() else super().label(row)

    def note(self, row: str) -> str:
        return self._options[int(row)][1]

    def choose(self, row: str) -> None:
        self.app.trail[-2].picked = (self._row, int(row))  # a callback would keep that screen's code in the heap
        self.app.close()
