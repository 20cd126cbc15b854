"""Slow work behind a screen, such as Expert's grading, done a step at a time between keys.

The heap has no room for Expert beside the code that reads and writes files, so each is loaded only while it runs.
"""

from ..ui.screen import UNTIL_A_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..app import App
    from ..game.session import Session
    from .grades import Grade

_BETWEEN_NOTES_MS = 10


def revived(record: bytes) -> "Session | None":
    from ..game import past

    return past.revived(record)


class Working:
    """The first base of such a screen. The work is dropped with the screen."""

    app: "App"
    work: "Iterator[int] | None" = None  # yields the milliseconds to wait

    def busy(self) -> bool:
        return self.work is not None

    def tick(self) -> int:
        """The answer to a key is drawn first, and a tune is not made to stumble."""
        app = self.app
        if not self.work:
            return UNTIL_A_KEY
        if app.scene.dirty or app.deferred:
            return 0
        if app.hardware.beeper.tune and not self.animating():
            return _BETWEEN_NOTES_MS
        if not self.animating():
            app.loader.sweep()  # so that what this step keeps is not strewn among the last one's garbage
        for wait in self.work:
            return wait
        self.work = None
        app.computers.release()
        return 0

    def animating(self) -> bool:
        """Whether the work is only drawing for now."""
        return False

    def grading(
        self, session: "Session", places: list[int] | None = None
    ) -> "Generator[int, None, list[Grade] | None]":
        from .grades import grading

        return grading(self.app.computers, session, places)

    def grading_past(self, record: bytes) -> "Generator[int, None, list[Grade] | None]":
        """A hand that the rules do not allow has no grades."""
        session = revived(record)
        yield 0
        return (yield from self.grading(session)) if session else []

    def catching_up(self, graded: "dict[bytes, list[Grade]]") -> "Iterator[int]":
        """Grades the hands that were left before Expert had finished. `graded` has, by record, any that it need not."""
        wanted: list[bytes] = []

        def take_in() -> None:
            from . import marking

            wanted.append(marking.take_in(self.app.files, graded))
            graded.pop(record, None)

        record = b""
        while True:
            self.app.defer(take_in)
            yield 0
            record = wanted.pop()
            grades = (yield from self.grading_past(record)) if record else None
            if grades is None:
                return
            graded[record] = grades
