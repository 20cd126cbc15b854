"""Lets the owner of a board that comes with either of two panels find the settings that suit this one.

A wrong picture may be mirrored or unreadable. So OK, or a tap almost anywhere, tries the next, and only the button at
the very foot keeps one. The answer goes into the board file, where an upgrade and a backup keep it like any change.
"""

import json
import os

from ..drivers.setup import restart_panel
from ..graphics.canvas import BOLD, CENTRE
from ..graphics.cardface import EDGED, HEIGHT, WIDTH, card_item
from ..graphics.colours import MINT
from ..ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..drivers.ports import Wiring
    from ..ui.flow import Flow

_INVERTED, _OTHER_CONTROLLER, _OTHER_ORDER, _VARIANTS = 1, 2, 4, 8  # the likeliest differences come first
_ACE_OF_HEARTS = 17


def varied(wiring: "Wiring", variant: int) -> "Wiring":
    """The two controllers usually differ in their order of colours too."""
    wiring = dict(wiring)
    wiring["invert"] = wiring["invert"] != bool(variant & _INVERTED)
    if variant & _OTHER_CONTROLLER:
        wiring["controller"] = "st7789" if wiring["controller"] == "ili9341" else "ili9341"
    if bool(variant & _OTHER_CONTROLLER) != bool(variant & _OTHER_ORDER):
        wiring["colour_order"] = "rgb" if wiring["colour_order"] == "bgr" else "bgr"
    return wiring


class Picture(Page):
    app: "App"
    section = "options/picture"
    font = "symbols"
    rows = ("try-another", "keep")
    across, centred = ((1,), (1,)), True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        with open(app.hardware.board_file) as file:
            self._wiring, self._variant = json.load(file), 0

    def aside(self) -> str:
        return self.say("page", self._variant + 1, _VARIANTS)

    def lay_out(self, flow: "Flow") -> None:
        flow.put(card_item(_ACE_OF_HEARTS, (self.scene.width - WIDTH) // 2, flow.y, 0, EDGED))
        flow.y += HEIGHT
        flow.text(self.say("question"), BOLD, CENTRE)
        flow.text(self.advise("if-not"), align=CENTRE, ink=MINT, space=0)

    def missed(self) -> None:
        self.choose(self.rows[0])

    def choose(self, row: str) -> None:
        if row == "keep":
            self._keep()
        else:
            self._try((self._variant + 1) % _VARIANTS)

    def leave(self) -> None:
        """The question is asked again at the next power-on, if it was never answered."""
        self._try(0)
        super().leave()

    def _try(self, variant: int) -> None:
        app, self._variant = self.app, variant
        restart_panel(app.hardware.panel, varied(self._wiring, variant))
        self.show()
        self.scene.repaint()
        app.runs.spend()

    def _keep(self) -> None:
        path, wiring = self.app.hardware.board_file, varied(self._wiring, self._variant)
        wiring["ask_panel"] = False
        try:
            with open(path + ".new", "w") as file:
                json.dump(wiring, file)
            getattr(os, "replace", os.rename)(path + ".new", path)
        except OSError:
            self.app.files.notify("cannot-save")
        self.app.close()
