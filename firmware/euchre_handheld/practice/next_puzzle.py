"""Between puzzles: finds the next one, and its answer, so that Expert is gone before the table is laid."""

from euchre.points import MISTAKE
from euchre.rules import Rules

from ..coach.grades import judging
from ..coach.working import Working, revived
from ..drivers.keypad import BACK, UP
from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.game import Game
    from euchre.view import View

    from ..app import App
    from .drill import Drill

_FIRST_FIVE_RULES = 32  # with these, no cards change hands but the up card, so a puzzle can be read off the table


class NextPuzzle(Working, Dialog):
    app: "App"
    section = "practice/practice"
    rows, message = ("back",), "dealing"

    def __init__(self, app: "App", drill: "Drill") -> None:
        super().__init__(app)
        self._drill = drill
        self.work = self._working()

    def press(self, key: int, fresh: bool) -> None:
        """OK and the arrows may be meant to hurry."""
        if key in (UP, BACK) or not self.work:
            self.leave()

    def first_focus(self) -> int:
        return -1

    def missed(self) -> None:
        pass

    def _working(self) -> "Iterator[int]":
        app, drill = self.app, self._drill
        while True:
            if not (yield from app.computers.preparing()):
                self.message = "no-expert"
                self.show()
                return
            game, mistake = None, b""
            while drill.mistakes and not game:
                mistake = drill.mistakes.pop()
                game = self._before(mistake)
            if drill.kind != "mistakes":
                game = yield from self._fresh()
            if not game:
                app.close()
                return
            view = game.hand.view(game.score_before)
            best, costs, _ = yield from judging(app.computers, view)
            if mistake or all(cost >= MISTAKE for action, cost in costs.items() if action != best):
                break
        yield 0
        drill.ask(game, best, costs, self._reason(view, best), mistake)
        app.trail.pop()
        app.open("puzzle", drill)

    def _reason(self, view: "View", best: int) -> str:
        from ..coach.reasons import reason_text

        return reason_text(self.app.settings.language, view, best)

    def _before(self, mistake: bytes) -> "Game | None":
        """None if the rules do not allow what was stored."""
        if session := revived(mistake):
            session.use(session.hand.rewound(), session.log[:-1])
            return session.game
        return None

    def _fresh(self) -> "Generator[int, None, Game]":
        from .search import searching

        app, drill = self.app, self._drill
        rules = Rules.numbered(app.settings.game, app.settings.house_rules % _FIRST_FIVE_RULES)
        game = yield from searching(app.computers, rules, drill.seed, drill.number, drill.kind == "bids")
        drill.searched_from, drill.number = drill.number, game.number + 1
        return game
