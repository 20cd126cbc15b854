"""What the pause menus share: Resume first, and a line of words over the buttons."""

from ..drivers.hardware import LOW_CHARGE
from ..graphics.canvas import SMALL
from ..graphics.colours import DARK, FELT, MINT, PAPER
from ..ui.bars import BAR, TITLE_BAR, title
from ..ui.paragraph import message, wrapped
from ..ui.sheet import CAPTION, ROWS, Sheet
from .slots import WORDS


class PauseSheet(Sheet):
    section = "table/pause"
    across: "tuple[tuple[int, ...], ...]" = ((1, 2), (1, 3))

    def note(self, row: str) -> str:
        """While the row has the cursor."""
        return ""

    def show(self) -> None:
        scene = self.scene
        self._buttons_top, self._low = self.dock(self.rows) + 2, 0 <= self.app.hardware.charge() <= LOW_CHARGE
        self._top = self._buttons_top - scene.canvas.lines[SMALL] - 4
        if words := scene.first and scene.items[WORDS]:  # the table's, which are not left half covered
            self._top = min(self._top, words[1])
        self.focus = self.focus if 0 <= self.focus < len(self.rows) else 0
        self.put_rows(self._top)
        self.refresh()
        if not scene.first:  # it has the screen to itself
            lines = wrapped(scene.canvas, self.say("saved"), scene.width - 24)
            scene.put(TITLE_BAR, title(scene.width, self.say("title")))
            scene.put(
                ROWS + len(self.rows), message(10, BAR, scene.width - 20, self._top - BAR, lines, PAPER, FELT, FELT)
            )

    def refresh(self) -> None:
        note = self.say("battery-low") if self._low and not self.focus else self.note(self.rows[self.focus])
        self.scene.put(
            CAPTION,
            message(
                0,
                self._top + 2,
                self.scene.width,
                self._buttons_top - self._top - 2,
                [note or self.say("title")],
                MINT,
                DARK,
                DARK,
            ),
        )

    def open_row(self, row: str) -> None:
        super().open_row("back" if row == "resume" else row)
