"""What lies behind a pause menu that has the screen to itself."""

from ..graphics.colours import FELT, PAPER
from ..ui.bars import BAR, TITLE_BAR, title
from ..ui.paragraph import message, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.screen import Screen


def put_backdrop(menu: "Screen", slot: int, bottom: int) -> None:
    scene = menu.scene
    lines = wrapped(scene.canvas, menu.say("saved"), scene.width - 24)
    scene.put(TITLE_BAR, title(scene.width, menu.say("title")))
    scene.put(slot, message(10, BAR, scene.width - 20, bottom - BAR, lines, PAPER, FELT, FELT))
