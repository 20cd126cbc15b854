"""Between puzzles: finds the next one, and prices its answers, so that Expert is gone before the table is laid."""

from euchre.cards import NONE

from ..coach.grades import judging
from ..coach.working import Working, revived
from ..drivers.keypad import BACK, UP
from ..ui.dialog import Dialog
from .kinds import OWN_MISTAKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.game import Game

    from ..app import App
    from .drill import Drill


def _begun(app: "App", kind: int) -> "Drill":
    """Its class is loaded apart, or the drill would keep this screen in the heap while it lasts."""
    from .drill import Drill
    from .order import due

    return Drill(kind, app.new_seed(), due(app.files, kind))


class NextPuzzle(Working, Dialog):
    app: "App"
    section = "practice/practice"
    rows, message = ("back",), "dealing"

    def __init__(self, app: "App", drill: "Drill | int") -> None:
        """A number begins a drill of that kind."""
        super().__init__(app)
        self._drill = _begun(app, drill) if isinstance(drill, int) else drill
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
        if not (yield from app.computers.preparing()):
            self.message = "no-expert"
            self.show()
            return
        game, mistake = None, b""
        while drill.mistakes and not game:
            mistake = drill.mistakes.pop()
            game = self._before(mistake)
            yield 0
        if game:
            costs = (yield from judging(app.computers, game.hand.view(game.score_before)))[1]
        elif drill.kind == OWN_MISTAKES:
            app.close()
            return
        else:
            mistake, (game, costs) = b"", (yield from self._fresh())
        drill.ask(game, costs, mistake)
        app.trail.pop()
        if drill.answer == NONE:
            drill.rewind()
        app.open("puzzle" if drill.answer == NONE else "verdict", drill)

    def _before(self, mistake: bytes) -> "Game | None":
        """None if the rules do not allow what was stored."""
        if session := revived(mistake[:-2]):
            session.use(session.hand.rewound(), session.log[:-1])
            return session.game
        return None

    def _fresh(self) -> "Generator[int, None, tuple[Game, dict[int, int]]]":
        from .search import searching

        return searching(self.app, self._drill)
