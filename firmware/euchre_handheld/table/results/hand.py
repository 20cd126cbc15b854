"""The result of a hand, and why it scored."""

from euchre.cards import NONE
from euchre.points import MISTAKE

from ...drivers import beeper
from ...drivers.keypad import UP
from ...graphics.canvas import BOLD, CENTRE
from ...ui import deeds
from ...ui.bars import BAR
from ...ui.names import seat_name, side_name, sides_in_order
from ...ui.texts import Words
from .result import Result
from .tricks import add_tricks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...app import App
    from ...ui.flow import Flow

_MARCH = b"\x31\x3c\x42\x3c\x52\x3c\x62\x5a\x52\x3c\x62\xc8"
_EUCHRE = b"\x62\x50\x42\x50\x62\x50\x83\xc8"
_BY_HOUSE_RULE = ("euchred-loner", "lone-defence", "super-euchre")
_BIG = ("march", "loner", "euchre", "stopped", "euchred", "their-march", "their-loner")


class HandResult(Result):
    section = "table/results"
    across = ((1, 1, 3), (2, 3))

    def __init__(self, app: "App", fresh: bool = False, found: tuple[int, int] | None = None) -> None:
        """`found` is how many mistakes and surprises Review has to show, once that is known."""
        super().__init__(app, fresh)
        self.rows = ("next", "review", "all-hands") + ("again",) * self.session.may_replay() + ("pause",)
        self.docked = len(self.rows)
        self._keep(found)

    def _keep(self, found: tuple[int, int] | None) -> None:
        self._found = found
        self.app.trail[-1].arguments = (False, found)

    def show(self) -> None:
        if not self.session.recorded:
            self.app.defer(self._enter)  # first, so that no power cut leaves a hand in the history and unrated
            self.app.defer(self._record)
        super().show()
        kind, good = self._news()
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
        if not self._found:
            grades = yield from self.grading(self.session)
            if grades is None:
                return
            yield 0
            self._keep((sum(cost >= MISTAKE for _, _, cost in grades), self._surprises()))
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

    def _news(self) -> tuple[str, bool]:
        """The headline's key, and whether it is good. Among rivals it is told from the side that it is good for."""
        session, table = self.session, self.session.hand.table
        outcome, ours = table.outcome(), session.our_side()
        if table.maker == NONE:
            return outcome, False
        made = table.points()[table.maker % table.rules.sides] > 0
        making = made if ours == NONE else table.allies(ours, table.maker)
        if not made:
            kind = "euchred" if making else "euchre"
        elif outcome == "made":
            kind = "stopped" if table.alone and not making else "made" if making else "theirs"
        else:
            kind = "their-" * (not making) + outcome
        return kind, kind == "stopped" or making == made

    def lay_out(self, flow: "Flow") -> None:
        session, table, say = self.session, self.session.hand.table, self.say
        kind, good = self._news()
        self.add_headline(flow, kind, good)
        if table.maker == NONE:
            key = "same-dealer" if kind == "thrown-in" and table.rules.deals else kind
            flow.text(say(key, seat_name(say, session, table.turn)), align=CENTRE)
            return
        ours, space = not session.shared and table.allies(session.viewer, table.maker), 0 if flow.wide else 6
        deeds_say = Words(self.app.settings.language, deeds.SECTION)
        flow.text(
            deeds.outcome(deeds_say, table, seat_name(say, session, table.maker), ours), align=CENTRE, space=space
        )
        flow.space(space)
        add_tricks(flow, say, session, self.app.settings.four_colours)
        flow.text(self._points(), BOLD, CENTRE, space=space + 2)
        if table.outcome() in _BY_HOUSE_RULE:
            flow.text(say(table.outcome()), align=CENTRE, space=0)
        elif session.in_progress() and 0 < table.rules.target <= max(session.game.score()):
            flow.text(say("tied"), align=CENTRE, space=0)

    def _points(self) -> str:
        session, say, points = self.session, self.say, self.session.hand.table.points()
        if session.scored_log:
            return say("not-scored")
        sides, amount = [side for side in sides_in_order(session) if points[side]], max(points)
        names, worth = (
            [side_name(say, session, side) for side in sides],
            say("point" if amount == 1 else "points", amount),
        )
        if len(sides) == 1 and not session.shared and len(points) == 2:
            return say("to-us" if sides[0] == session.our_side() else "to-them", worth)
        names = [say("to-you") if name == say("you") else name for name in names]
        return say("to-both" if len(sides) > 1 else "to", worth, *names)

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
            session.replay()
            session.cards_shown = True
            app.go("table", True)
            app.defer(app.answer, self.say("replaying"))
        else:
            session.cards_shown |= row != "pause"
            app.open(row, session)
