"""The result of a hand, and why it scored."""

from euchre.actions import REDEAL
from euchre.cards import NONE
from euchre.points import MISTAKE

from ...drivers import beeper
from ...drivers.keypad import UP
from ...graphics.canvas import CENTRE
from ...graphics.cardface import SUIT_SIGNS
from ...graphics.colours import MINT
from ...ui.bars import footer, on_menu
from ...ui.menu import FOOTER, HEAD
from ...ui.names import is_you, line_up, seat_name, side_name, sides_in_order
from ...ui.paragraph import LINE, paragraph, wrapped
from .result import Result
from .score_cards import SCORE_CARDS_HEIGHT, score_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...app import App

_MARCH = b"\x31\x3c\x42\x3c\x52\x3c\x62\x5a\x52\x3c\x62\xc8"
_EUCHRE = b"\x62\x50\x42\x50\x62\x50\x83\xc8"
_BIG = ("march", "loner", "euchre", "stopped", "euchred", "their-march", "their-loner")


class HandResult(Result):
    section = "table/results"

    def __init__(self, app: "App", fresh: bool = False, found: tuple[int, int] | None = None) -> None:
        """`found` is how many mistakes and surprises Review has to show, once that is known."""
        super().__init__(app, fresh)
        self.rows = ("next", "review", "all-hands") + ("again",) * self.session.may_replay()
        self._keep(found)

    def _keep(self, found: tuple[int, int] | None) -> None:
        self._found = found
        self.app.trail[-1].arguments = (False, found)

    def show(self) -> None:
        self.head_height = 140 + LINE * (self.session.game.rules.seats == 3)
        if not self.session.recorded:
            self.app.defer(self._enter)  # first, so that no power cut leaves a hand in the history and unrated
            self.app.defer(self._record)
        super().show()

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
        if row == "review" and self._found and sum(self._found):
            return self.say("review-stops", sum(self._found))
        return self.say("see-result" if row == "next" and not self.session.in_progress() else row)

    def refresh(self) -> None:
        note = self.say(self.rows[self.focus] + "-note") if self.focus and not self.app.tapping else ""
        verdict = ""
        if self._found:
            mistakes, surprises = self._found
            kind = "mistakes" if mistakes > 1 else "mistake" if mistakes else "surprise" if surprises else "nothing"
            verdict = self.say("found-" + kind, mistakes)
        self.scene.put(FOOTER, footer(self.app, note or verdict, not note))

    def _story(self) -> tuple[str, bool, str]:
        """The headline's key, whether it is good news, and why."""
        session, say, table = self.session, self.say, self.session.hand.table
        if table.maker == NONE:
            kind = "redeal" if table.bids[-1] == REDEAL else "thrown-in"
            who = "-you" if kind == "redeal" and is_you(session, table.turn) else ""
            return kind, False, say(kind + who, seat_name(say, session, table.turn))
        taken, maker = table.makers_tricks(), table.maker
        # Among several people, the news is told from the side that it is good for.
        making = taken >= 3 if session.shared else table.allies(session.viewer, maker)
        if taken < 3:
            kind, why = "euchred" if making else "euchre", "euchred" if table.lone_defender == NONE else "euchred-alone"
        elif taken < 5:
            kind, why = "stopped" if table.alone and not making else "made" if making else "theirs", "made"
        else:
            why = "loner" if table.alone else "march"
            kind = why if making else "their-" + why
        made_by = "made-by-you" if is_you(session, maker) else "made-by"
        lines = [
            say(made_by, SUIT_SIGNS[table.trump], seat_name(say, session, maker)) + say("made-alone") * table.alone
        ]
        if table.rules.seats == 3:
            lines.append(line_up(say, session))
        lines += [say("tricks", taken), say("not-scored" if session.scored_log else why, max(table.points()))]
        return kind, kind == "stopped" or making == (taken >= 3), "\n".join(lines)

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        session, game = self.session, self.session.game
        kind, good, why = self._story()
        lines = wrapped(self.scene.canvas, why, width)
        spare = max(0, height - 30 - LINE * len(lines) - SCORE_CARDS_HEIGHT) // 4
        tune = _MARCH if kind in _BIG[:2] else _EUCHRE if kind in _BIG[2:4] else beeper.HAND_WON
        if not good:
            tune = beeper.HAND_LOST if session.hand.table.maker != NONE else b""
        self.announce(kind, good, kind in _BIG, tune, x, y + spare - 2, width)
        self.scene.put(HEAD + 1, paragraph(lines, x, y + 30 + 2 * spare, width, CENTRE, MINT))
        sides, before, after = sides_in_order(session), session.score(), game.score()
        y, room = y + 30 + 3 * spare + LINE * len(lines), (width + 8) // len(sides)
        for place, side in enumerate(sides):
            name = side_name(self.app.say, session, side)
            cards = score_cards(
                x - 4 + place * room, y, room, name, place, game.rules.target, before[side], after[side]
            )
            self.scene.put(HEAD + 2 + place, cards)

    def press(self, key: int, fresh: bool) -> None:
        if key == UP and fresh and not self.focus:
            self.leave()
        else:
            super().press(key, fresh)

    def tap(self, x: int, y: int) -> None:
        if on_menu(self.app, x, y):
            self.leave()
        else:
            super().tap(x, y)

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
            app.go("table", True)
        else:
            app.open(row, session)
