"""The result of a hand, and why it scored."""

from euchre.cards import NONE
from euchre.points import MISTAKE

from ...drivers import beeper
from ...drivers.keypad import UP
from ...graphics.canvas import BOLD, CENTRE
from ...ui.bars import BAR
from ...ui.flow import SPACE
from .result import Result
from .tricks import add_tricks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...app import App
    from ...ui.flow import Flow

_MARCH = b"\x31\x3c\x42\x3c\x52\x3c\x62\x5a\x52\x3c\x62\xc8"
_EUCHRE = b"\x62\x50\x42\x50\x62\x50\x83\xc8"
_BIG = ("march", "loner", "euchre", "stopped", "euchred", "their-march", "their-loner")


class HandResult(Result):
    section = "table/results"
    across = ((1, 1, 3), (2, 3))

    def __init__(self, app: "App", fresh: bool = False, found: tuple[int, ...] | None = None) -> None:
        """`found` is how many mistakes and surprises Review has to show, once known. () if the count would mislead."""
        super().__init__(app, fresh)
        self.rows = ("next", "review", "all-hands") + ("again",) * (not self.session.linked) + ("pause",)
        self._keep(found)

    def _keep(self, found: tuple[int, ...] | None) -> None:
        self._found = found
        self.app.trail[-1].arguments = (False, found)

    def show(self) -> None:
        if not self.session.recorded:
            self.app.defer(self._enter)  # first, so that no power cut leaves a hand in the history and unrated
            self.app.defer(self._record)
        super().show()
        kind, good = self._news
        tune = _MARCH if kind in _BIG[:2] else _EUCHRE if kind in _BIG[2:4] else beeper.HAND_WON
        if not good:
            tune = beeper.HAND_LOST if self.session.hand.table.maker != NONE else b""
        self.announce(tune, good, kind in _BIG)

    def _record(self) -> None:
        from ...game import ledger

        ledger.record(self.app.files, self.session)

    def _enter(self) -> None:
        from ...coach import rated_games

        rated_games.enter(self.app.files, self.session)

    def going_over(self) -> "Iterator[int]":
        graded = {}
        if self._found is None:
            grades = yield from self.grading(self.session)
            if grades is None:
                return
            yield 0
            self._keep((sum(cost >= MISTAKE for _, _, cost, _ in grades), self._surprises()))
            self.show()
            yield 0
            if not self.session.scored_log:
                graded[self._as_recorded()] = grades
        yield from self.catching_up(graded)

    def _surprises(self) -> int:
        from ...coach.surprises import surprises

        return len(surprises(self.session))

    def _as_recorded(self) -> bytes:
        from ...store.history import record_of

        return record_of(self.session)

    def label(self, row: str) -> str:
        if row == "review" and self._found:
            mistakes, surprises = self._found
            kind = "mistakes" if mistakes > 1 else "mistake" if mistakes else "surprise" if surprises else "nothing"
            return self.say("review-" + kind, mistakes)
        return self.say("see-result" if row == "next" and not self.session.in_progress() else row)

    def lay_out(self, flow: "Flow") -> None:
        from .story import news_of, told

        session, settings, space = self.session, self.app.settings, 0 if flow.wide else 6
        call, points, remark = told(session, self.app.say, settings.language)
        self._news = news_of(session)
        self.add_headline(flow, *self._news)
        flow.text(call, align=CENTRE, space=space if points else SPACE)
        if points:
            flow.space(space)
            add_tricks(flow, self.say, session, settings.four_colours)
            flow.text(points, BOLD, CENTRE, space=space + 2)
            flow.text(remark, align=CENTRE, space=0)

    def press(self, key: int, fresh: bool) -> None:
        if key == UP and fresh and not self.focus:
            self.leave()
        else:
            super().press(key, fresh)

    def tap(self, x: int, y: int) -> None:
        if y < BAR:
            self.leave()
        else:
            super().tap(x, y)

    def missed(self) -> None:
        self.app.answer(self.say("tap-next", self.label("next")))

    def leave(self) -> None:
        self.app.open("pause", self.session)

    def choose(self, row: str) -> None:
        app, session = self.app, self.session
        if row == "next":
            from ...game import ledger

            if not session.recorded:  # the flash was full, and this is the last chance
                ledger.record(app.files, session)
            ledger.close_hand(session)
            app.defer(session.save, app.files)
            app.go("game-result" if session.finished else "table", True)
        elif row == "again":
            from ...game.going_back import replay

            replay(session)
            session.cards_shown = True
            app.go("table", True)
            app.defer(app.answer, self.say("replaying"))
        else:
            session.cards_shown |= row != "pause"
            app.open(row, session)
