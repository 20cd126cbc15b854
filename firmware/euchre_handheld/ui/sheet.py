"""Buttons that rise from the foot of the screen, and the cursor that goes through them in reading order."""

from ..drivers.keypad import BACK, DOWN, OK, RIGHT
from ..graphics.canvas import BOLD
from ..graphics.colours import DARK
from ..graphics.items import fill
from .buttons import GAP, PADDING, button, nearest, spread
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.items import Box

GROUND, CAPTION, ROWS = 1, 2, 3  # slots. ROWS is the first of one for each choice
_SNUG, _SNUG_WIDTHS = ("back", "earlier"), (64, 36)  # these keep their width and their place, beside whatever else


class Sheet(Screen):
    """A row is one choice, named by the key of its label."""

    rows: "tuple[str, ...]" = ()
    across: "tuple[tuple[int, ...], ...]" = ((4,), (4,))  # the most buttons in each line: upright, then wide

    def choose(self, row: str) -> None:
        self.app.open(row)

    def label(self, row: str) -> str:
        return self.say(row)

    def leave(self) -> None:
        self.app.close()

    def dock(self, choices: "tuple[str, ...]", first: int = 0) -> int:
        """Takes the choices, finds places for those from `first` on, and returns where they begin."""
        scene = self.scene
        wide, room = scene.width > scene.height, scene.width - 2 * GAP
        self.choices, self._labels = choices, [self.label(row) for row in choices]
        across = self.across[wide]
        lines: list[list[int]] = [[]]  # the widths that the buttons need
        for at in range(first, len(choices)):
            least = _SNUG_WIDTHS[_SNUG.index(choices[at])] if choices[at] in _SNUG else 0
            need = max(least, scene.canvas.measure(self._labels[at], BOLD) + PADDING)
            line = lines[-1]
            if len(line) == across[min(len(lines), len(across)) - 1] or sum(line) + GAP * len(line) + need > room:
                lines.append([])
            lines[-1].append(need)
        self.boxes: list[Box | None] = [None] * first  # None for a choice that is not in sight
        if first == len(choices):
            return scene.height
        pitch = GAP + (26 if wide else 30)
        y = top = scene.height - pitch * len(lines)
        for line in lines:
            x = GAP
            while line and choices[len(self.boxes)] in _SNUG:
                self.boxes.append((x, y, line[0], pitch - GAP))
                x += line.pop(0) + GAP
            self.boxes += spread(line, (x, y, scene.width - GAP - x, pitch - GAP)) if line else []
            y += pitch
        return top - GAP

    def put_rows(self, top: int) -> None:
        scene = self.scene
        scene.put(GROUND, fill(0, top, scene.width, scene.height - top, DARK) if top < scene.height else None)
        for index in range(len(self.choices)):
            self.put_row(index)

    def put_row(self, index: int) -> None:
        box = self.boxes[index]
        self.scene.put(ROWS + index, button(box, self._labels[index], index == self.focus, DARK) if box else None)

    def press(self, key: int, fresh: bool) -> None:
        if key == BACK:
            self.leave()
        elif key == OK:
            self.open_row(self.choices[self.focus])
        else:
            index = self.focus + (1 if key in (DOWN, RIGHT) else -1)
            if fresh or 0 <= index < len(self.choices):  # a held key stops at the end
                self.focus_on(index % len(self.choices))

    def point(self, x: int, y: int) -> None:
        index = nearest(self.boxes, x, y)
        if index >= 0:
            self.focus_on(index)

    def tap(self, x: int, y: int) -> None:
        index = nearest(self.boxes, x, y)
        if index >= 0:
            self.focus_on(index)
            self.open_row(self.choices[index])
        else:
            self.missed()

    def missed(self) -> None:
        """A tap was on no choice."""
        self.leave()

    def open_row(self, row: str) -> None:
        if row == "back":
            self.leave()
        else:
            self.choose(row)

    def focus_on(self, index: int) -> None:
        before, self.focus = self.focus, index
        if before >= 0:
            self.put_row(before)
        self.put_row(index)
        self.refresh()
