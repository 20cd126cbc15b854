"""Skill and luck in one person's game: what was given up, the worst moment, and how the cards ran."""

from euchre.points import MISTAKE

from ..coach.wording import points
from ..coach.working import Working, revived
from ..graphics.canvas import BOLD, CENTRE
from ..store.rating import HANDS, IN_BIDDING, IN_PLAY, MARKS_SIZE, MISTAKES, WORST, WORST_AT, WORST_DEAL
from ..ui.names import sides_in_order
from ..ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..app import App
    from ..coach.grades import Grade
    from ..ui.flow import Flow


def _with_hand(marks: list[int], record: bytes, grades: "list[Grade]") -> list[int]:
    from ..coach.marking import with_hand

    return with_hand(marks, record, grades)


class Skill(Working, Page):
    app: "App"
    section = "review/past-games"

    def __init__(self, app: "App", number: int, marks: list[int] | None = None, luck: list[int] | None = None) -> None:
        """`marks` and `luck`, which is the points of the deals, are empty until they have been worked out."""
        super().__init__(app)
        self._number, self.marks, self.luck = number, marks or [], luck or []
        app.trail[-1].arguments = (number, self.marks, self.luck)
        self._read()
        self._status = ""
        if self._hands:
            self.work = self._working()

    def _read(self) -> None:
        from ..store import history

        self._hands = history.records(self.app.files, self._number)
        self._deals = [history.PastHand(record).deal for record in self._hands]

    def _working(self) -> "Iterator[int]":
        if not self.marks:
            yield from self.catching_up({})
            self.marks += self._rated() or (yield from self._marking())
            self._status = "" if self.marks else "no-expert"
            self.show()
            yield 0
        if not self.luck:
            self.luck += yield from self._dealing_again()
            self.show()

    def _rated(self) -> list[int]:
        """The rating's marks, if it has the whole game."""
        from ..coach.rated_games import marks_of_game

        return marks_of_game(self.app.files, self._number, self._hands)

    def _marking(self) -> "Generator[int, None, list[int]]":
        marks = [0] * MARKS_SIZE
        for record in self._hands:
            grades = yield from self.grading_past(record)
            if grades is None:
                return []
            marks = _with_hand(marks, record, grades)
            yield 0
        return marks

    def _dealing_again(self) -> "Generator[int, None, list[int]]":
        """The player's side comes first, and last is how the cards ran."""
        from .luck import playing_out, run_of_the_cards

        totals: list[int] = []
        for session in filter(None, map(revived, self._hands)):
            scored = yield from playing_out(self.app.computers, session)
            scored = [scored[side] for side in sides_in_order(session)]
            self.app.computers.release()  # or the next hand's reader would lie beside Normal
            yield 0
            totals = [sum(pair) for pair in zip(totals, scored)] or scored
        return totals and totals + [run_of_the_cards(totals, len(self._hands))]

    def heading(self) -> str:
        return self.say("skill-title")

    def show(self) -> None:
        self.rows = ("back", "hands") + ("worst",) * (self._worst() >= 0)
        super().show()

    def first_focus(self) -> int:
        return 1

    def lay_out(self, flow: "Flow") -> None:
        say, luck = self.say, self.luck
        if self.marks:
            self._add_marks(flow)
        else:
            flow.text(say(self._status or ("thinking" if self._hands else "empty")), align=CENTRE)
        if luck:
            flow.text(say("ran" + str(luck[-1])) + " " + say("deals", *luck[:1] + [max(luck[1:-1])]), align=CENTRE)

    def _add_marks(self, flow: "Flow") -> None:
        from ..ui.figures import add_figures

        say, marks = self.say, self.marks
        bidding, play = marks[IN_BIDDING], marks[IN_PLAY]
        flow.text(say("you-made" + str(min(marks[MISTAKES], 2)), marks[MISTAKES]), BOLD, CENTRE)
        values = [points(say, bidding), points(say, play), points(say, bidding + play, marks[HANDS])]
        rows = [[say(key), value] for key, value in zip(("in-bidding", "in-play", "a-hand"), values)]
        add_figures(flow, [say("given-up"), say("points")], rows)

    def _worst(self) -> int:
        """The place of its hand, or -1."""
        marks = self.marks
        return self._deals.index(marks[WORST_DEAL]) if marks and marks[WORST] >= MISTAKE else -1

    def choose(self, row: str) -> None:
        if row == "hands":
            self.app.open("past-hands", self._number)
        elif session := revived(self._hands[self._worst()]):
            self.app.open("review", session, self.marks[WORST_AT] + 1)
