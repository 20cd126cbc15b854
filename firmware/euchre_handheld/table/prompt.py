"""Something at the table that waits for the player, with the small buttons beside the hand."""

from euchre.actions import GO_UNDER, REDEAL
from euchre.cards import NONE

from ..drivers.keypad import DOWN, UP
from ..graphics.colours import FELT, INK, PAPER
from ..ui.buttons import button, nearest
from ..ui.paragraph import message
from ..ui.texts import Words
from .slots import TOOLS, WORDS
from .tools import HINT, MENU, MORE, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from .felt import Felt


def name_of(tool: int) -> str:
    """The key of its label."""
    if tool in (REDEAL, GO_UNDER):
        return "redeal" if tool == REDEAL else "go-under"
    return ("hint", "claim", "undo", "more", "menu")[tool - HINT]


class Prompt:
    """By itself it has nothing to choose, and waits for OK or a tap."""

    view: "View | None" = None
    claim: "list[int] | None" = None  # the cards in an order that takes every trick left, if that is on offer
    focus = 0
    tool = NONE  # the place of the button that has the cursor
    marked = False  # the cursor is on something that was asked for, so it shows to a finger too
    may_be_hurried = True

    def __init__(self, felt: "Felt", status: str = "") -> None:
        self.felt, self.status = felt, status
        self.tools = [NONE, NONE if status else MORE, MENU]
        self.note: list[str] = []  # lines to show in place of the status
        self._drawn_tool = NONE
        self._drawn_tools: list[int] = []

    def offer(self, first: int) -> None:
        self.tools[:2] = first, UNDO if self.felt.session.may_undo() else NONE
        self.may_be_hurried = False

    def choice(self) -> int:
        return NONE

    def point_at(self, action: int) -> None:
        self.marked, self.tool = True, NONE

    def step(self, key: int) -> bool:
        """Moves the cursor among the choices. False if that would leave them, up or down."""
        return key not in (UP, DOWN)

    def aim(self, x: int, y: int) -> None:
        """A finger has come down."""

    def touch(self, x: int, y: int) -> bool:
        """Answers a tap that is on no small button, and says whether it confirms the choice."""
        return True

    def put_choices(self) -> None:
        pass

    def advice(self) -> str:
        return self.status

    def action(self) -> int:
        if self.tool == NONE or self.tools[self.tool] == MORE:
            return self.choice()
        return self.tools[self.tool]

    def move(self, key: int, fresh: bool) -> bool:
        """False if the cursor would leave by the top."""
        if self.tool == NONE and self.step(key):
            return True
        places = [NONE] + [at for at, tool in enumerate(self.tools) if tool not in (NONE, MORE)]
        at = places.index(self.tool)
        if key == DOWN:
            self.tool = places[min(at + fresh, len(places) - 1)]
        elif at:
            self.tool = places[at - 1] if key == UP else NONE
        return key == DOWN or at > 0

    def tap(self, x: int, y: int, lifted: bool) -> bool:
        """Says whether the tap confirms action()."""
        layout = self.felt.layout
        at = nearest([box if tool != NONE else None for tool, box in zip(self.tools, layout.tools)], x, y)
        beside = at >= 0 and x >= layout.tools[0][0] - 3 and y >= layout.tools[0][1] - 1  # and not on the hand
        self.tool = at if beside else NONE
        if not (beside or lifted):
            self.aim(x, y)
        return lifted and (beside or self.touch(x, y))

    def draw(self) -> None:
        felt = self.felt
        self.put_choices()
        tool = NONE if self.tool == NONE else self.tools[self.tool]
        if self.note:
            (x, y, width, height), lines = felt.words_box(), self.note
            tall = min(height, felt.line * len(lines) + 6)
            felt.scene.put(WORDS, message(x, y + height - tall, width, tall, lines, INK, PAPER, FELT))
        elif tool in (NONE, MENU) or felt.app.tapping:
            advice = self.advice()
            if advice != felt.status or not felt.scene.items[WORDS]:
                felt.put_status(advice)
        else:
            helped = tool in (HINT, UNDO) and felt.session.help_would_tell()
            say = Words(felt.app.settings.language, "table/tools")
            felt.put_status(say(name_of(tool)) + say("as-helped") * helped)
        if self._drawn_tool != self.tool or self._drawn_tools != self.tools:
            self._drawn_tool, self._drawn_tools = self.tool, self.tools
            for at, each in enumerate(self.tools):
                focused = at == self.tool or (each == MORE and self.tool == NONE)
                shown = None if each == NONE else button(felt.layout.tools[at], felt.say(name_of(each)), focused)
                felt.scene.put(TOOLS + at, shown)
