"""Expert's answer, and the way to play the hand out."""

from ..coach.advice import Advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre.hand import Hand

    from ..app import App
    from ..game.session import Session
    from .question import Question


def _session_of(app: "App", question: "Question") -> "Session":
    from .question import session_of

    return session_of(app, question)


class Answer(Advice):
    rows = ("back", "play-it-out")

    def __init__(self, app: "App", question: "Question") -> None:
        session, self.question = _session_of(app, question), question
        super().__init__(app, session, session.view())

    def heading(self) -> str:
        return self.say("ask-title")

    def compared(self) -> list[int]:
        return [self.best] + self.view.legal

    def choose(self, row: str) -> None:
        self.app.answer(self.say("dealing"), 60_000)
        self.work = self._dealing()

    def _dealing(self) -> "Iterator[int]":
        from .fitting import fitting

        hand = yield from fitting(self.app, self.question, self.session)
        self._begin(hand)

    def _begin(self, hand: "Hand") -> None:
        from ..table.trials import begin_trial

        begin_trial(self.app, self.session, hand, self.sound_choices())
