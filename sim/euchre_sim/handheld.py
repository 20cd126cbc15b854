"""The firmware on a simulated board, on virtual time."""

import sys

from euchre_handheld import loading
from euchre_handheld.boot.power_on import power_on
from euchre_handheld.ui.runs import OK_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.view import View
    from euchre_handheld.store.settings import Settings, Values

    from .board import Board

if sys.implementation.name != "micropython":
    from .freeing import Freeing

    loading.use(Freeing())

_HOLD_MS, _RELEASE_MS = 40, 50
_LONGEST_WAIT_MS = 120_000
TAP = "tap:"  # and X,Y, in place of a key's name


def spot_of(key: str) -> tuple[int, int] | None:
    """Where `tap:X,Y` touches, or None for any other key."""
    if not key.startswith(TAP):
        return None
    x, y = key[len(TAP) :].split(",")
    return int(x), int(y)


class Handheld:
    def __init__(
        self,
        board: "Board",
        folder: str,
        seed: int | None = None,
        defaults: "Values | None" = None,
        on_error: "Callable[[Exception], None] | None" = None,
        settings: "Settings | None" = None,
        board_file: str = "",
    ) -> None:
        """Powers on. `seed` is that of new games."""
        self.board, self.time = board, board.time
        new_seed = None if seed is None else lambda: seed
        self.app = power_on(
            board.wiring,
            board,
            board.time,
            folder,
            board_file=board_file,
            new_seed=new_seed,
            defaults=defaults,
            settings=settings,
            on_error=on_error,
        )

    def doubt_the_panel(self) -> None:
        """Offers Fix the Picture, which needs a board file to change. That is put beside the folder of saves."""
        import json

        self.app.hardware.board_file = path = self.app.files.folder[:-1] + "-board.json"
        self.board.panel.forgiving = True
        with open(path, "w") as file:
            json.dump(self.board.wiring, file)

    def screen(self) -> str:
        return self.app.trail[-1].name

    def view(self) -> "View | None":
        """The player's view, if the table is waiting for the player's action."""
        prompt = getattr(self.app.screen, "prompt", None)
        return prompt.view if prompt else None

    def run(self, ms: int) -> None:
        end = self.time.ms + ms
        while self.time.ms < end:
            wait = self.app.step()
            self.time.ms += min(wait, max(0, end - self.time.ms))

    def ready(self) -> bool:
        """Whether the game is waiting for a key."""
        app = self.app
        waiting_notice = app.files.notices and self.screen() != "notice"
        return not (app.screen.busy() or app.guarded() or app.scene.dirty or app.deferred or waiting_notice)

    def settle(self) -> None:
        end = self.time.ms + _LONGEST_WAIT_MS
        while not self.ready():
            wait = self.app.step()
            self.time.ms += wait
            if self.time.ms > end:
                raise RuntimeError("the game never became ready for a key")

    def press(self, key: str) -> None:
        self.board.hold(key, True)
        self.run(_HOLD_MS)
        self.board.hold(key, False)
        self.run(_RELEASE_MS)

    def tap(self, x: int, y: int) -> None:
        """On the board's touch panel. Without one, it goes to the game directly, as a click in a window does."""
        touch = self.board.touch
        if touch:
            touch.press(x, y)
            self.run(_HOLD_MS)
            touch.lift()
            self.run(_RELEASE_MS)
        else:
            self.app.step((x, y))

    def keys(self, keys: str) -> None:
        """Presses each key, or makes each tap, when the game is ready for it and it would not pass for a repeat."""
        self.settle()
        for key in keys.split():
            if spot := spot_of(key):
                self.run(self.app.runs.spent_for(*spot))
                self.tap(*spot)
            else:
                self.run(self.app.runs.spent_for(OK_KEY, OK_KEY) if key in ("ok", "select") else 0)
                self.press(key)
            self.settle()

    def play_code(self, code: str, explaining: bool = True) -> None:
        """Starts a code's game, asking first if another is in progress. Raises ValueError for a bad code.

        Unless `explaining`, its house rules get no screen of their own.
        """
        from euchre import gamecode
        from euchre_handheld.table.new_game import offer_code, offer_game

        rules, seed = gamecode.decode(code)
        session = self.app.session
        if (
            session
            and not session.finished
            and (session.game.rules.numbers(), session.game.seed) == (rules.numbers(), seed)
        ):
            return
        self.app.go("menu")
        if explaining:
            offer_code(self.app, rules, seed)
        else:
            offer_game(self.app, 0, rules, seed)
        self.app.step()
