"""A screen that begins with a headline, which may come with a tune and a fanfare."""

from euchre.cards import NONE, cards_in

from ...graphics.canvas import CENTRE, TITLE
from ...graphics.colours import FELT, GOLD, PAPER
from ...ui.flow import MARGIN
from ...ui.page import BODY, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...game.session import Session
    from ...graphics.canvas import Canvas
    from ...ui.flow import Flow


def our_side(session: "Session") -> int:
    """The side that results are told from, or NONE if the people who share the handheld are on several."""
    seats = cards_in(session.people if session.shared else 1 << session.viewer)
    sides = {seat % session.game.rules.sides for seat in seats}
    return sides.pop() if len(sides) == 1 else NONE


def paint_headline(canvas: "Canvas", x: int, y: int, width: int, _height: int, text: str, good: bool) -> None:
    canvas.text(text, TITLE, x, y, width, CENTRE, GOLD if good else PAPER, FELT)


class Announcing(Page):
    font = "title"
    centred = True
    fresh = False  # until it has been announced
    fanfare: "Iterator[int] | None" = None

    def has_a_brief_form(self) -> bool:
        """It has no headline."""
        return True

    def add_headline(self, flow: "Flow", key: str, good: bool) -> None:
        if not self.brief:
            flow.add(30 if flow.wide else 32, paint_headline, self.say("headline-" + key), good)

    def announce(self, tune: bytes, good: bool, big: bool) -> None:
        """Once the screen has been laid out."""
        scene, first = self.scene, self.scene.items[BODY]
        if self.fresh:
            self.fresh = False
            self.app.defer(self.app.sound, tune)
            if big and first:
                from .fanfare import fanfare

                self.fanfare = fanfare(scene, self.app.clock, MARGIN, first[1], scene.width - 2 * MARGIN, good)
