"""A whole screen that lays itself out: a title, things to read, and a sheet of buttons.

What does not fit goes on further pages, so nothing is ever cut off, in any language or size of print.
"""

from ..drivers.hardware import LOW_CHARGE
from ..drivers.keypad import DOWN, LEFT, RIGHT, UP
from ..graphics.canvas import BOLD, SMALL
from .bars import BAR, TITLE_BAR, title
from .flow import Flow
from .sheet import CAPTION, ROWS, Sheet

BODY, _BODY_SLOTS = ROWS + 14, 19
LEEWAY = 3  # above and below the body
_GAUGE_WIDTH = 25


class Page(Sheet):
    """Its rows are buttons at the foot."""

    top = BAR
    centred = False  # a page lies in the middle of its room, and not at the top
    brief = False  # set for a second try, if the first took more than a page
    page, pages = 0, 1
    choices: "tuple[str, ...]" = ()

    def heading(self) -> str:
        return self.say("title")

    def aside(self) -> str:
        """Beside the heading."""
        return self.say("page", self.page + 1, self.pages) if self.pages > 1 else ""

    def lay_out(self, flow: Flow) -> None:
        raise NotImplementedError

    def has_a_brief_form(self) -> bool:
        return False

    def label(self, row: str) -> str:
        if row == "back" and self.pages > 1:  # beside Next, Back would be read as the page before
            return self.say("close")
        return self.say("done" if row == "later" and self._closes() else row)

    def _closes(self) -> bool:
        """Whether turning the page leaves the screen."""
        return self.page == self.pages - 1 and "back" in self.rows

    def show(self) -> None:
        scene, known = self.scene, self.choices[self.focus] if self.choices and self.focus >= 0 else ""
        flow = self.paged()
        if known in self.choices:
            self.focus = self.choices.index(known)
        elif not 0 <= self.focus < len(self.choices):
            self.focus = self.first_focus()
        if not known and self.turn_to_focus():
            flow = self.paged()
        ends = [y + height for _, y, _, height, _, _ in flow.items] + [flow.y] * (flow.page == flow.wanted)
        drop = max(0, flow.bottom - max(ends)) // 2 if self.centred and ends else 0
        self.place_tiles(flow.wanted, drop)
        if self.pages > 1 and not self.page:
            self.boxes[-2] = None
            self.focus += self.focus == len(self.choices) - 2
        self.put_rows(flow.bottom + LEEWAY)
        scene.empty(ROWS + len(self.choices), BODY - ROWS - len(self.choices))
        for slot, (x, y, width, height, paint, details) in enumerate(flow.items):
            scene.put(BODY + slot, (x, y + drop, width, height, paint, details))
        scene.empty(BODY + len(flow.items), _BODY_SLOTS - len(flow.items))
        self.put_title()
        self.refresh()

    def turn_to_focus(self) -> bool:
        """Says whether the focus was on another page."""
        return False

    def clear_tiles(self) -> None:
        """Only a menu has any."""

    def place_tiles(self, page: int, drop: int) -> None:
        """Those of that page, lowered by `drop`."""

    def first_button(self) -> int:
        return 0

    def first_focus(self) -> int:
        """On pages that are only read, OK reads on."""
        return len(self.choices) - 1 if self.pages > 1 and self.rows[0] == "back" else 0

    def paged(self) -> Flow:
        flow = self.flowed(self.page)
        if flow.page and self.has_a_brief_form() and not self.brief:
            self.brief = True
            flow = self.flowed(self.page)
        while flow.page + 1 != self.pages or self.page > flow.page:  # the buttons that turn pages take room too
            self.pages = flow.page + 1
            self.page = min(self.page, flow.page)
            if self._dock() != flow.bottom or flow.wanted != self.page:
                flow = self.flowed(self.page)
        return flow

    def _dock(self) -> int:
        choices = self.rows + ("earlier", "later") * (self.pages > 1)
        return self.dock(choices, self.first_button()) - LEEWAY

    def flowed(self, page: int) -> Flow:
        flow = Flow(self.scene, self.top + LEEWAY, self._dock(), page)
        self.clear_tiles()
        self.lay_out(flow)
        return flow

    def put_title(self) -> None:
        charge = self.put_gauge()
        spared = _GAUGE_WIDTH * (charge >= 0)
        heading, aside, canvas = self.heading(), self.aside(), self.scene.canvas
        for other in (self.say("battery-low") * (0 <= charge <= LOW_CHARGE), self.app.hardware.legend * (not aside)):
            if (
                other
                and canvas.measure(heading + "    ", BOLD) + canvas.measure(other, SMALL) + spared
                < self.scene.width - 10
            ):
                aside = other
                break
        self.scene.put(TITLE_BAR, title(self.scene.width, heading, aside, spared))

    def put_gauge(self) -> int:
        """Returns the battery's percentage, or -1."""
        charge = self.app.hardware.charge()
        if charge >= 0:
            from .gauge import gauge

            self.scene.put(CAPTION, gauge(self.scene.width, charge, charge <= LOW_CHARGE))
        return charge

    def press(self, key: int, fresh: bool) -> None:
        if key in (LEFT, RIGHT) and self.pages > 1:
            if 0 <= self.page + (1 if key == RIGHT else -1) < self.pages:
                self.turn(1 if key == RIGHT else -1)
        else:
            super().press(key, fresh)
            if key in (UP, DOWN) and self.choices[self.focus] == "earlier" and not self.page:  # which is not shown
                super().press(key, True)

    def missed(self) -> None:
        """A tap on the words reads on."""
        if self.page < self.pages - 1:
            self.turn(1)
        else:
            self.app.answer(self.say("tap-a-button"))

    def open_row(self, row: str) -> None:
        if row == "back" or (row == "later" and self._closes()):
            self.leave()
        elif row in ("earlier", "later"):
            self.turn(1 if row == "later" else -1)
        else:
            self.choose(row)

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self.scene.empty(BODY, _BODY_SLOTS)  # its items may hold code that laying out loads again
        self.show()
        self.app.runs.spend(0)
