"""Expert's answer, and the way to play the hand out."""

from ..coach.advice import Advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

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
        """The page is cleared, since a tight heap has no room for its code beside Normal's."""
        if self.doing != "dealing":
            self.work, self.doing, self.reason, self.price = self._dealing(), "dealing", "", ""
            self.show()

    def _dealing(self) -> "Iterator[int]":
        self._begin((yield from self._fitting()))

    def _fitting(self) -> "Generator[int, None, Hand]":
        from .fitting import fitting

        return fitting(self.app, self.question, self.session)

    def _begin(self, hand: "Hand") -> None:
        from ..table.trials import begin_trial

        begin_trial(self.app, self.session, hand, self.sound_choices())
