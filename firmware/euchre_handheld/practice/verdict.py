"""What Expert makes of a puzzle's answer."""

from euchre.cards import NONE
from euchre.points import EVEN

from ..coach.advice import Advice
from ..store.saved_game import BY_CHOICE
from .kinds import OWN_MISTAKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .drill import Drill


class Verdict(Advice):
    most = 2

    def __init__(self, app: "App", drill: "Drill") -> None:
        super().__init__(app, drill.session, drill.session.view(), drill.answer)
        self._drill, self._chosen = drill, drill.mistake[-3] & ~BY_CHOICE if drill.mistake else NONE  # in the game
        self.rows = ("back", "done" if drill.kind == OWN_MISTAKES and not drill.mistakes else "next-puzzle")

    def heading(self) -> str:
        drill = self._drill
        return self.say(
            "correct" if drill.costs[drill.answer] < EVEN else "close-enough" if drill.is_right() else "not-quite"
        )

    def aside(self) -> str:
        return self.price or self.say("so-far", self._drill.right, self._drill.asked)

    def first_focus(self) -> int:
        return 1

    def expected(self) -> list[int]:
        return self.view.legal if self._chosen in (NONE, self.best) else [self._chosen]

    def compared(self) -> list[int]:
        return super().compared() + [self._chosen] * (self._chosen != NONE)

    def remark(self) -> str:
        from ..coach.wording import action_text

        if self._chosen in (NONE, self.taken):
            return self.say("same-in-your-game") * (self._chosen != NONE)
        return self.say("in-your-game", action_text(self.say, self.view.table, self.view.seat, self._chosen))

    def leave(self) -> None:
        self._drill.leave_puzzle(self.app)
        self.app.close()

    def choose(self, row: str) -> None:
        self.leave()
        if row == "next-puzzle":
            self.app.open(row, self._drill)
