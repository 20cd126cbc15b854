"""The player's seat, the bids so far and the score. Only what is possible can be picked."""

from euchre.rules import Rules

from ..ui.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.picker import Option
    from .question import Question

_MOST_SCORES = 11  # a side that needs this many points plays as one that needs more does


class AskSeat(Picker):
    app: "App"
    section = "ask/ask"
    docked = 2

    def __init__(self, app: "App", question: "Question") -> None:
        super().__init__(app)
        self.question, self.rules = question, Rules.numbered(question["game"], question["house_rules"])
        self._lowest, scores = max(0, self.rules.target - _MOST_SCORES), ("score0", "score1", "score2")
        for row in ("seat", "round") + scores:
            question.setdefault(row, 0)
        self.rows = ("seat", "round") + scores[: self.rules.sides * bool(self.rules.target)] + ("back", "answer")

    def aside(self) -> str:
        return self.say("step-of-three", 3) if self.pages == 1 else super().aside()

    def label(self, row: str) -> str:
        if row.startswith("score") and self.rules.seats == 3:
            return self.say("score-of-seat", self.say(("you", "seat1", "seat3")[int(row[5])]))
        return super().label(row)

    def options(self, row: str) -> "list[Option]":
        if row == "seat":
            names = [self.say("seat-in-turn" + seat) for seat in ("0123" if self.rules.seats == 4 else "023")]
        elif row == "round":
            names = [self.say("bids-so-far" + number) for number in "01"]
        else:
            names = [str(points) for points in range(self._lowest, self.rules.target) if row.startswith("score")]
            names[: bool(self._lowest)] = ["0-" + name for name in names[: bool(self._lowest)]]
        return [(name, "") for name in names]

    def picked(self, row: str) -> int:
        return max(0, self.question[row] - self._lowest * row.startswith("score"))

    def pick(self, row: str, option: int) -> None:
        self.question[row] = option and option + self._lowest * row.startswith("score")

    def choose(self, row: str) -> None:
        if row == "answer":
            self.app.open(row, self.question)
        else:
            super().choose(row)
